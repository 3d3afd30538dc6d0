import { useAtom, useSetAtom } from 'jotai';
import { useEffect, useEffectEvent } from 'react';
import { useToast } from '../../blocks/kit/toast';
import { useText } from '../../i18n';
import { showLoginAtom } from '../../services/client';
import { Lazy } from '../routing/lazy';
import { lazyView } from '../routing/lazy-view';
import { modeAtom } from './mode';

const loginDialog = lazyView(() => import('./login-dialog'));

/** Says that the dialog could not be fetched, and closes it so that the next press tries again. */
function Unavailable({ onClose }: { onClose: () => void }) {
  const t = useText();
  const toast = useToast();
  const giveUp = useEffectEvent(() => {
    toast.error(t('error.network'));
    onClose();
  });
  useEffect(() => giveUp(), []);
  return null;
}

/** Shows the login dialog for as long as the shared flag is set. Its code is fetched only then. */
export function LoginLayer() {
  const [shown, setShown] = useAtom(showLoginAtom);
  const setMode = useSetAtom(modeAtom);
  useEffect(() => {
    if (!shown) setMode('login');
  }, [shown, setMode]);

  const onClose = () => setShown(false);
  return (
    shown && <Lazy view={loginDialog} props={{ onClose }} failure={() => <Unavailable onClose={onClose} />} />
  );
}
