import { visuallyHidden } from '../../blocks/kit/text.css';
import { useText } from '../../i18n';
import { useSiteText } from '../../services/client';
import { CanvasType } from '../../services/contract/canvas';
import { useDocumentTitle } from '../use-document-title';
import { PageCanvas } from './page-canvas';
import { useCanvas } from './use-canvas';

export default function HomeScreen() {
  const t = useText();
  const { name } = useSiteText();
  const canvas = useCanvas({ type: CanvasType.home });
  useDocumentTitle(t('canvas.home'));
  return (
    <>
      <h1 className={visuallyHidden}>{name}</h1>
      <PageCanvas canvas={canvas} page={{ kind: 'home' }} />
    </>
  );
}
