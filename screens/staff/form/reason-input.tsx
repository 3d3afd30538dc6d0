import { useText } from '../../../i18n';
import { TextInput } from './inputs';
import type { Slot } from './slot';

/** Why a buyer is refused something. */
export function ReasonInput({ slot }: { slot: Slot<string> }) {
  const t = useText();
  return <TextInput required rows={3} label={t('staff.reason')} hint={t('staff.reason.hint')} slot={slot} />;
}
