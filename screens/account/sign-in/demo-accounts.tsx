import { useState } from 'react';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useEnvironment, useMarkets } from '../../../services/client';
import { LoginType } from '../../../services/contract/people/accounts';
import * as css from './login-dialog.css';
import { useSignIn } from './use-sign-in';

const ROLES = {
  approved: 'signIn.demo.approved',
  pending: 'signIn.demo.pending',
  rejected: 'signIn.demo.rejected',
  staff: 'signIn.demo.staff',
  requester: 'signIn.demo.requester',
  approver: 'signIn.demo.approver',
  accounts: 'signIn.demo.accounts',
};

/** One press signs in as any of the demo mall's accounts. */
export function DemoAccounts() {
  const t = useText();
  const { demo } = useEnvironment().settings;
  const markets = useMarkets();
  const signIn = useSignIn();
  const toast = useToast();
  const [busyWith, setBusyWith] = useState('');
  if (!demo) return null;

  const enter = async (email: string) => {
    if (busyWith) return;
    setBusyWith(email);
    await signIn({ type: LoginType.login, email, password: demo.password }).catch(toast.error);
    setBusyWith('');
  };

  return (
    <section className={css.demo}>
      <h3>{t('signIn.demo')}</h3>
      <div className={css.demoAccounts}>
        {demo.accounts.map(({ email, role, market }) => {
          const marketName = markets.find(({ marketCode }) => marketCode === market)?.marketName ?? market;
          return (
            <button
              key={email}
              type="button"
              aria-busy={email === busyWith}
              aria-disabled={busyWith !== ''}
              className={css.demoAccount}
              onClick={() => void enter(email)}
            >
              <strong>{t(ROLES[role], { market: marketName })}</strong> <span className={muted}>{email}</span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
