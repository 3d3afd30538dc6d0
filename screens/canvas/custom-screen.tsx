import { visuallyHidden } from '../../blocks/kit/text.css';
import { useText } from '../../i18n';
import { useQuery } from '../../services/client';
import { CanvasType } from '../../services/contract/canvas';
import { NotFound } from '../routing/screen-states';
import { useDocumentTitle } from '../use-document-title';
import { PageCanvas } from './page-canvas';
import { useCanvas, type CanvasQuery } from './use-canvas';

function CustomPage(query: Omit<CanvasQuery, 'type'>) {
  const t = useText();
  const canvas = useCanvas({ type: CanvasType.custom, ...query });
  const title = canvas.data && (canvas.data.name || t('canvas.page'));
  useDocumentTitle(title);
  return (
    <>
      {title && <h1 className={visuallyHidden}>{title}</h1>}
      <PageCanvas canvas={canvas} page={{ kind: 'custom' }} />
    </>
  );
}

export default function CustomScreen() {
  const query = useQuery();
  const id = query.id('id');
  const canvasId = query.id('canvasId');
  // Some servers pick a custom page by `customId`, and others by `shopId`.
  if (id) return <CustomPage key={`page ${id}`} customId={id} shopId={id} />;
  return canvasId ? <CustomPage key={`canvas ${canvasId}`} canvasId={canvasId} /> : <NotFound />;
}
