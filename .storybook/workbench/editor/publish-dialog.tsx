import { CalendarClock, CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Dialog, DialogActions } from '../../../blocks/kit/forms/dialog';
import { fieldStack } from '../../../blocks/kit/forms/field.css';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { isRefusal } from '../../../services/client';
import { CanvasType } from '../../../services/contract/content/canvas';
import type { Origin } from '../draft/draft';
import { addressOf, isNewPage } from '../draft/place';
import { useDraft } from '../draft/use-draft';
import { useInspection } from '../block-state/use-inspection';
import { FindingList } from '../problems/finding-list';
import { SignInPrompt } from '../staff/sign-in-prompt';
import { useStaff } from '../staff/use-staff';
import { useAsyncAction } from '../ui/use-async-action';
import { ConflictChoices } from '../publish/conflict-choices';
import { PageFields } from '../publish/page-fields';
import { PublishEffects } from '../publish/publish-effects';
import { useCanvases } from '../publish/use-canvases';
import { usePlaceNames } from '../publish/use-place-names';
import { useDraftStatus, usePublish, useSchedule } from '../publish/use-publish';
import { NOW, TimingFields, timingOf, wireDateOf } from '../publish/timing-fields';
import { useSchedulesOf, useScheduleText } from '../publish/use-schedules';
import { VersionChanges } from '../publish/version-changes';
import { useIsPublished } from './use-is-published';

function Published() {
  const t = useText();
  const { place } = useDraftStatus();
  const { hasVersions, canvases } = useCanvases();
  const markets = usePlaceNames().served(place, canvases);
  const hasAddress = place.type !== CanvasType.section && !isNewPage(place);
  return (
    <div role="status">
      <StateMessage compact icon={CircleCheck} title={t('editor.publish.done')}>
        <p>{hasVersions && markets && t('editor.publish.liveIn', { markets })}</p>
        {hasAddress && (
          <a href={addressOf(place)} target="_blank" rel="noreferrer" className={textLink}>
            {addressOf(place)}
          </a>
        )}
      </StateMessage>
    </div>
  );
}

function Scheduled() {
  const t = useText();
  const scheduleText = useScheduleText();
  const { place, shared } = useDraft().draft;
  const { own } = useSchedulesOf(place, shared?.draftId);
  return (
    <div role="status">
      <StateMessage compact icon={CalendarClock} title={t('editor.schedule.done')}>
        {own && scheduleText(own)}
      </StateMessage>
    </div>
  );
}

type Outcome = 'published' | 'scheduled';

function PublishForm({ onDone }: { onDone: (outcome: Outcome) => void }) {
  const t = useText();
  const { draft, update } = useDraft();
  const { blocks, warnings } = useInspection();
  const { place, current, base, conflict } = useDraftStatus();
  const publish = usePublish();
  const { attempt, busy, failure, error } = useAsyncAction();
  const isPublished = useIsPublished();
  const { name } = draft;
  const schedule = useSchedule();
  const scheduleText = useScheduleText();
  const { hasVersions } = useCanvases();
  const { own, others } = useSchedulesOf(place, draft.shared?.draftId);
  const [timing, setTiming] = useState(() => (own && !own.failure ? timingOf(own) : NOW));

  const publishOver = (canvas: Origin | undefined) =>
    attempt(async () => {
      await (timing.isLater ? schedule(canvas, timing) : publish(canvas));
      onDone(timing.isLater ? 'scheduled' : 'published');
    });

  const timingFields = (
    <TimingFields
      timing={timing}
      onChange={setTiming}
      startLabel={t('editor.schedule.publishAt')}
      endLabel={t('editor.schedule.endAt')}
    />
  );

  // The server may have published the page although no answer came.
  if (failure && !isRefusal(error) && !timing.isLater && isPublished && current?.published)
    return <Published />;

  if (conflict && !busy) {
    return (
      <ConflictChoices conflict={conflict} current={current} failure={failure} onPublishOver={publishOver}>
        {current && <VersionChanges canvas={current} page={draft} />}
        {current && timingFields}
      </ConflictChoices>
    );
  }

  const needsShop = place.type === CanvasType.store && !place.shopId;
  const missingInput =
    (!name.trim() && t('editor.publish.needsName')) || (needsShop && t('editor.publish.needsShop'));
  return (
    <>
      <div className={fieldStack}>
        <PageFields page={draft} onChange={update} />
        {missingInput ? (
          <Callout tone="warning">{missingInput}</Callout>
        ) : (
          <PublishEffects place={place} replaced={base ? undefined : current} isLater={timing.isLater} />
        )}
        {others.length > 0 && <Callout tone="warning">{others.map(scheduleText).join(' ')}</Callout>}
        {hasVersions && <VersionChanges canvas={current} page={draft} />}
        {timingFields}
        {blocks.length === 0 && <Callout tone="warning">{t('editor.publish.empty')}</Callout>}
        {warnings > 0 && <p className={muted}>{t('editor.publish.warnings', { count: warnings })}</p>}
        {failure}
      </div>
      <DialogActions>
        <Button
          disabled={Boolean(missingInput) || (timing.isLater && !wireDateOf(timing.start))}
          busy={busy}
          onClick={() => publishOver(base ?? current)}
        >
          {t(timing.isLater ? 'editor.schedule' : 'editor.publish.confirm')}
        </Button>
      </DialogActions>
    </>
  );
}

export function PublishDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { errors } = useInspection();
  const { isSignedIn } = useStaff();
  const { hasVersions, listing } = useCanvases();
  const [outcome, setOutcome] = useState<Outcome>();

  function step() {
    if (outcome) return outcome === 'published' ? <Published /> : <Scheduled />;
    if (errors > 0) {
      return (
        <div className={fieldStack}>
          <Callout tone="danger" role="alert">
            {t('editor.publish.blocked', { count: errors })}
          </Callout>
          <FindingList errors onGo={onClose} />
        </div>
      );
    }
    if (!isSignedIn) return <SignInPrompt reason={t('editor.publish.signIn')} />;
    const form = <PublishForm onDone={setOutcome} />;
    return hasVersions ? (
      <Loaded compact state={listing}>
        {() => form}
      </Loaded>
    ) : (
      form
    );
  }

  return (
    <Dialog title={t('editor.publish.title')} onClose={onClose}>
      {step()}
    </Dialog>
  );
}
