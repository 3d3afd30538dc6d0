import { useSetAtom } from 'jotai';
import { UserRound } from 'lucide-react';
import { browsing } from 'virtual:catalogues';
import { useText } from '../../../i18n';
import { sessionAtom, useAtomValue, useSiteText } from '../../../services/client';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import { openLoginAtom } from '../../account/sign-in/mode';
import { Brand } from './brand';
import { phoneBrand } from './header.css';
import { LanguageSwitch, MarketSwitch } from './switches';
import * as css from './top-bar.css';

const accountMenu = lazyView(() => import('./account-menu'), [browsing]);

function VisitorLinks() {
  const t = useText();
  const openLogin = useSetAtom(openLoginAtom);
  return (
    <>
      <button type="button" className={css.strong} onClick={() => openLogin('login')}>
        <UserRound size={15} />
        {t('shell.logIn')}
      </button>
      <button type="button" className={css.register} onClick={() => openLogin('register')}>
        {t('shell.register')}
      </button>
    </>
  );
}

export function TopBar() {
  const t = useText();
  const signedIn = useAtomValue(sessionAtom) !== null;
  const { tagline } = useSiteText();
  const failure = (retry: () => void) => (
    <button type="button" className={css.strong} onClick={retry}>
      {t('shell.account')}
    </button>
  );
  return (
    <div className={css.bar}>
      <div className={css.row}>
        <Brand className={phoneBrand} />
        <p className={css.tagline}>{tagline}</p>
        <MarketSwitch />
        <LanguageSwitch />
        <div className={css.account}>
          {signedIn ? <Lazy view={accountMenu} props={{}} failure={failure} /> : <VisitorLinks />}
        </div>
      </div>
    </div>
  );
}
