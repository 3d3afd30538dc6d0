import { LogIn, LogOut } from 'lucide-react';
import { IconButton } from '../../../blocks/kit/ui/button';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { useText } from '../../../i18n';
import { useAtom } from '../../../services/client';
import { SignInPrompt } from './sign-in-prompt';
import { isSigningInAtom, useStaff } from './use-staff';

export function AccountButton() {
  const t = useText();
  const { isSignedIn, signOut, askToSignIn } = useStaff();
  return isSignedIn ? (
    <IconButton size="sm" icon={LogOut} label={t('editor.staff.signOut')} onClick={signOut} />
  ) : (
    <IconButton size="sm" icon={LogIn} label={t('editor.staff.title')} onClick={askToSignIn} />
  );
}

export function SignInDialog() {
  const t = useText();
  const [isOpen, setOpen] = useAtom(isSigningInAtom);
  if (!isOpen) return null;
  return (
    <Dialog title={t('editor.staff.title')} size="sm" onClose={() => setOpen(false)}>
      <SignInPrompt reason={t('editor.staff.reason')} onDone={() => setOpen(false)} />
    </Dialog>
  );
}
