import { useSetAtom } from 'jotai';
import { useEffect } from 'react';
import { showLoginAtom, useAtom } from '../../../services/client';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import { DialogFailure } from '../../shared/loading/dialog-failure';
import { modeAtom } from './mode';

const loginDialog = lazyView(() => import('./login-dialog'));

/** Shows the login dialog while `showLoginAtom` is true. The dialog's code loads only then. */
export function LoginLayer() {
  const [shown, setShown] = useAtom(showLoginAtom);
  const setMode = useSetAtom(modeAtom);
  useEffect(() => {
    if (!shown) setMode('login');
  }, [shown, setMode]);

  const onClose = () => setShown(false);
  return (
    shown && (
      <Lazy
        view={loginDialog}
        props={{ onClose }}
        failure={(_retry, error) => <DialogFailure error={error} onClose={onClose} />}
      />
    )
  );
}
