import { useState } from 'react';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { fieldStack } from '../../../blocks/kit/forms/field.css';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useText } from '../../../i18n';
import { request } from '../../../services/contract/endpoint';
import { unpublishCanvas, type CanvasSummary } from '../../../services/contract/content/publishing';
import { scheduleUnpublishing } from '../../../services/contract/content/schedules';
import { forbidden } from '../../environment/forbidden';
import { canvasAt } from '../draft/place';
import { PageUses } from './page-uses';
import { NOW, TimingFields, wireDateOf } from './timing-fields';
import { useCanvases, type CanvasDialogProps } from './use-canvases';
import { useConfirmedChange } from './use-confirmed-change';
import { usePlaceNames } from './use-place-names';
import { useSchedulesOf, useScheduleText } from './use-schedules';

/** Says what buyers get once a canvas is no longer published. */
export function EffectOnBuyers({ canvas }: { canvas: CanvasSummary }) {
  const t = useText();
  const { canvases } = useCanvases();
  const markets = usePlaceNames().served(canvas, canvases);
  const fallsBack = canvas.marketCode && canvasAt({ ...canvas, marketCode: '' }, canvases)?.published;
  return markets && t(fallsBack ? 'editor.unpublish.fallsBack' : 'editor.unpublish.gone', { markets });
}

export function UnpublishDialog({ canvas, onClose }: CanvasDialogProps) {
  const t = useText();
  const { seen, change } = useConfirmedChange(canvas);
  const [timing, setTiming] = useState(NOW);
  const { canvasId, version } = seen;
  const { others } = useSchedulesOf(canvas);
  const scheduleText = useScheduleText();

  function confirm() {
    if (!timing.isLater) return change(request(unpublishCanvas, { canvasId, baseVersion: version }));
    const time = wireDateOf(timing.start);
    if (!time) throw forbidden(t('editor.schedule.needsTime'));
    return change(request(scheduleUnpublishing, { canvasId, time }));
  }

  return (
    <ConfirmDialog
      danger
      title={t('editor.unpublish.title', { name: canvas.name })}
      confirmLabel={t(timing.isLater ? 'editor.schedule' : 'editor.unpublish')}
      onConfirm={confirm}
      onClose={onClose}
    >
      <div className={fieldStack}>
        <p>
          <EffectOnBuyers canvas={canvas} /> {t('editor.unpublish.kept')}
        </p>
        <PageUses canvas={canvas} />
        {others.length > 0 && <Callout tone="warning">{others.map(scheduleText).join(' ')}</Callout>}
        <TimingFields timing={timing} onChange={setTiming} startLabel={t('editor.schedule.unpublishAt')} />
      </div>
    </ConfirmDialog>
  );
}
