import { useSetAtom } from 'jotai';
import { Lock } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { ErrorMessage, StateMessage } from '../../../blocks/kit/ui/state-message';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { Pausable, sessionAtom, showLoginAtom, useAtomValue, useUser } from '../../../services/client';
import { useDocumentTitle } from '../document/use-document-title';
import { ScreenLoading } from './screen-states';

function SignInPrompt({ prompt }: { prompt: string | undefined }) {
  const t = useText();
  const toast = useToast();
  const showLogin = useSetAtom(showLoginAtom);
  const request = prompt ?? t('shell.signInFirst');
  useDocumentTitle(request);

  const ask = useEffectEvent(() => {
    toast.warning(request);
    showLogin(true);
  });
  useEffect(() => ask(), []);

  const action = <Button onClick={() => showLogin(true)}>{t('shell.logIn')}</Button>;
  return <StateMessage icon={Lock} titleAs="h1" title={prompt ?? t('shell.signInToSee')} action={action} />;
}

/** The user that the screen was drawn for. `userId` is 0 until the account has loaded. */
interface Owner {
  token: string;
  userId: number;
  /** This goes up when a different user signs in, which remounts the screen. */
  generation: number;
}

function nextOwner(owner: Owner | undefined, token: string | undefined, userId: number): Owner | undefined {
  if (!token) return owner;
  if (!owner) return { token, userId, generation: 0 };
  if (token === owner.token) return userId && !owner.userId ? { ...owner, userId } : owner;
  if (!userId && owner.userId) return owner;
  return {
    token,
    userId,
    generation: userId && userId === owner.userId ? owner.generation : owner.generation + 1,
  };
}

interface SignInGateProps {
  path: string;
  /** This message for visitors replaces the default one. */
  prompt?: string;
  children: ReactNode;
}

/**
 * Draws its children for a signed-in viewer. When the session ends they are hidden and paused, not unmounted, so
 * the same user finds their form as they left it. A different user gets a fresh screen.
 */
export function SignInGate({ path, prompt, children }: SignInGateProps) {
  const token = useAtomValue(sessionAtom)?.token;
  const user = useUser();
  const [known, setKnown] = useState<Owner>();
  const owner = nextOwner(known, token, user.data?.buyerUserId ?? 0);
  if (owner !== known) setKnown(owner);

  const paused = token !== owner?.token;
  return (
    <>
      {!token && <SignInPrompt key={path} prompt={prompt} />}
      {token &&
        paused &&
        (user.error ? <ErrorMessage error={user.error} onRetry={user.refresh} /> : <ScreenLoading />)}
      {owner && (
        <div key={owner.generation} hidden={paused}>
          <Pausable value={paused ? 'paused' : 'running'}>{children}</Pausable>
        </div>
      )}
    </>
  );
}
