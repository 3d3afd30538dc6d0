import { TextAreaField } from '../../../blocks/kit/forms/field';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import { MAX_NOTE_LENGTH } from '../../../services/contract/trade/approvals';
import type { ApprovalNeed } from './use-approval-need';

/** Says that a purchase needs approval, and takes a note for the approver. */
export function ApprovalNote({ need: { limit, note, setNote } }: { need: ApprovalNeed }) {
  const t = useText();
  const money = useMoney();
  return (
    <>
      <Callout>
        {limit > 0
          ? t('approval.aboveLimit', { limit: money(limit, { short: true }) })
          : t('approval.always')}{' '}
        {t('approval.notHeld')}
      </Callout>
      <TextAreaField
        rows={2}
        label={t('approval.note')}
        error={
          note.trim().length > MAX_NOTE_LENGTH ? t('signIn.tooLong', { max: MAX_NOTE_LENGTH }) : undefined
        }
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
    </>
  );
}
