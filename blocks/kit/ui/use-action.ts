import { useSetAtom } from 'jotai';
import { useState } from 'react';
import { sessionAtom, showLoginAtom, useAtomValue } from '../../../services/client';
import { useToast } from './toast';

/** Wraps a button's action that needs a login. A visitor gets the login dialog, and an error is shown as a toast. */
export function useAction(action: () => Promise<unknown>): { busy: boolean; onClick: () => void } {
  const session = useAtomValue(sessionAtom);
  const showLogin = useSetAtom(showLoginAtom);
  const toast = useToast();
  const [busy, setBusy] = useState(false);

  function onClick() {
    if (!session) return showLogin(true);
    setBusy(true);
    void action()
      .catch(toast.error)
      .finally(() => setBusy(false));
  }
  return { busy, onClick };
}
