import { useEffect, useMemo, type ReactNode } from 'react';
import { Toaster, useToast } from '../../../blocks/kit/ui/toast';
import { useLanguage, useText } from '../../../i18n';
import {
  ApiError,
  createEnvironment,
  EnvironmentProvider,
  languageAtom,
  marketAtom,
  sessionAtom,
  showLoginAtom,
  useAtomValue,
  useEnvironment,
} from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { isRead } from '../../../services/contract/is-read';

/**
 * Draws its children as a visitor of one market sees them, whoever is signed in. They get a store and a cache of their
 * own, so no price that the buyer has loaded can reach them, and their calls can change nothing.
 */
export function AsVisitor({ market, children }: { market: string; children: ReactNode }) {
  const outer = useEnvironment();
  const language = useLanguage();
  const t = useText();
  const toast = useToast();
  const readOnly = t('draftPreview.readOnly');
  const ownMarket = useAtomValue(marketAtom).marketCode;
  const marketCode = market || ownMarket;

  const environment = useMemo(() => {
    const { transport, clock, settings, location, portal } = outer;
    const inner = createEnvironment({
      clock,
      settings,
      location,
      portal,
      async transport(call, caller) {
        if (isRead(call)) return transport(call, caller);
        throw new ApiError({ kind: 'refused', code: Code.forbidden, errorData: {} }, readOnly);
      },
    });
    inner.store.set(languageAtom, language);
    inner.store.set(marketAtom, { marketCode });
    return inner;
  }, [outer, language, marketCode, readOnly]);

  // The login dialog belongs to the shell. A buyer who is signed in has no use for it, and is told why instead.
  useEffect(() => {
    const { store } = environment;
    return store.sub(showLoginAtom, () => {
      if (!store.get(showLoginAtom)) return;
      store.set(showLoginAtom, false);
      if (outer.store.get(sessionAtom)) toast.info(t('draftPreview.asVisitor'));
      else outer.store.set(showLoginAtom, true);
    });
  }, [environment, outer, toast, t]);

  return (
    <EnvironmentProvider key={`${language} ${marketCode}`} environment={environment}>
      {children}
      <Toaster />
    </EnvironmentProvider>
  );
}
