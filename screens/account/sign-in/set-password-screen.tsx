import { useLocation } from 'wouter';
import { Column } from '../../../blocks/kit/ui/column';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useQuery } from '../../../services/client';
import { LoginType } from '../../../services/contract/people/accounts';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { NewPasswordForm, type Credentials } from './new-password-form';
import * as css from './set-password.css';
import { useSignIn } from './use-sign-in';

/** Where an invitation leads. It signs the person in, and goes on to the route in `next`. */
export default function SetPasswordScreen() {
  const t = useText();
  const query = useQuery();
  const signIn = useSignIn();
  const [, navigate] = useLocation();
  useDocumentTitle(t('signIn.setPassword.title'));

  async function enter(credentials: Credentials) {
    await signIn({ type: LoginType.login, ...credentials });
    navigate(query.text('next') || paths.home(), { replace: true });
  }

  return (
    <Column>
      <div className={css.card}>
        <SectionHeading as="h1" title={t('signIn.setPassword.title')} />
        <p className={css.intro}>{t('signIn.setPassword.intro')}</p>
        <NewPasswordForm typedEmail={query.text('email') ?? ''} onSet={enter} />
      </div>
    </Column>
  );
}
