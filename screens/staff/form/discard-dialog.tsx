import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { useText } from '../../../i18n';

/** Asks before a form with unsaved changes is closed. */
export function DiscardDialog(props: { onConfirm: () => void; onClose: () => void }) {
  const t = useText();
  return (
    <ConfirmDialog danger title={t('staff.form.leave')} confirmLabel={t('staff.form.discard')} {...props} />
  );
}
