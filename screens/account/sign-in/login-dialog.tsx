import { useState } from 'react';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useAtom } from '../../../services/client';
import { CutPasteWarning } from '../../shared/forms/cut-paste-warning';
import * as css from './login-dialog.css';
import { LoginForm } from './login-form';
import { modeAtom, type Mode } from './mode';
import { RegisterForm } from './register-form';
import { ResetForm } from './reset-form';

// Each mode is a form of its own, so switching clears what was typed and stops the countdown.
const MODES = {
  login: {
    Form: LoginForm,
    title: 'signIn.login.title',
    intro: 'signIn.login.intro',
    other: 'register',
    link: 'signIn.toRegister',
  },
  register: {
    Form: RegisterForm,
    title: 'signIn.register.title',
    intro: 'signIn.register.intro',
    other: 'login',
    link: 'signIn.toLogin',
  },
  reset: {
    Form: ResetForm,
    title: 'signIn.reset.title',
    intro: 'signIn.reset.intro',
    other: 'login',
    link: 'signIn.toLogin',
  },
} as const;

/**
 * Keeps the focus in the field while a button is pressed. Blurring it would show its error, which would move the
 * button away between press and release.
 */
function keepFocusOnPress(inside: HTMLElement | null) {
  const dialog = inside?.closest('dialog');
  function keep(event: MouseEvent) {
    const pressed = event.target instanceof Element && event.target.closest('button, label, [type=checkbox]');
    if (pressed) event.preventDefault();
  }
  dialog?.addEventListener('mousedown', keep);
  return () => dialog?.removeEventListener('mousedown', keep);
}

export default function LoginDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const [mode, setMode] = useAtom(modeAtom);
  const { Form, title, intro, other, link } = MODES[mode];
  const [typedEmail, setTypedEmail] = useState('');

  function switchTo(next: Mode, email: string) {
    setTypedEmail(email);
    setMode(next);
  }

  return (
    <Dialog key={mode} title={t(title)} modal={false} className={css.dialog} onClose={onClose}>
      <p ref={keepFocusOnPress} className={css.intro}>
        {t(intro)}{' '}
        <button
          type="button"
          className={textLink}
          onClick={() => switchTo(other, mode === 'reset' ? typedEmail : '')}
        >
          {t(link)}
        </button>
      </p>
      <Form typedEmail={typedEmail} onSwitch={switchTo} />
      <CutPasteWarning />
    </Dialog>
  );
}
