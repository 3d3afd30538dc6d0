import { ConfirmDialog } from '../../../blocks/kit/confirm-dialog';
import { useText } from '../../../i18n';
import { request } from '../../../services/contract/endpoint';
import { unpublishCanvas } from '../../../services/contract/publishing';
import { canvasAt } from '../document/place';
import { useCanvases, useChange, type CanvasDialogProps } from './use-canvases';
import { usePlaceNames } from './use-place-names';

export function UnpublishDialog({ canvas, onClose }: CanvasDialogProps) {
  const t = useText();
  const change = useChange();
  const { canvases } = useCanvases();
  const markets = usePlaceNames().served(canvas, canvases);
  const fallsBack = canvas.marketCode && canvasAt({ ...canvas, marketCode: '' }, canvases)?.published;

  return (
    <ConfirmDialog
      danger
      title={t('editor.unpublish.title', { name: canvas.name })}
      confirmLabel={t('editor.unpublish')}
      onConfirm={() =>
        change(request(unpublishCanvas, { canvasId: canvas.canvasId, baseVersion: canvas.version }))
      }
      onClose={onClose}
    >
      {markets && t(fallsBack ? 'editor.unpublish.fallsBack' : 'editor.unpublish.gone', { markets })}{' '}
      {t('editor.unpublish.kept')}
    </ConfirmDialog>
  );
}
