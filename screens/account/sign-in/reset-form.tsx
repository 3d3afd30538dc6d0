import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import type { ModeProps } from './mode';
import { NewPasswordForm, type Credentials } from './new-password-form';

export function ResetForm({ typedEmail, onSwitch }: ModeProps) {
  const t = useText();
  const toast = useToast();

  function backToLogin({ email }: Credentials) {
    toast.success(t('signIn.reset.done'));
    onSwitch('login', email);
  }

  return <NewPasswordForm typedEmail={typedEmail} onSet={backToLogin} />;
}
