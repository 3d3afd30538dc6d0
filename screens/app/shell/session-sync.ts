import { useStore } from 'jotai';
import { useEffect, useEffectEvent } from 'react';
import { useToast } from '../../../blocks/kit/ui/toast';
import { marketAtom, refusal, sessionAtom, usePersist, useMarket, useUser } from '../../../services/client';
import { TOKEN_INVALID, TOKEN_MISSING } from '../../../services/contract/envelope';

/**
 * Keeps the stored audit status, market and profile in sync with the server. As a hook of the shell, it would draw
 * the whole header again for each reply.
 */
export function SessionSync(): null {
  const store = useStore();
  const toast = useToast();
  const { data: user, error } = useUser();
  const market = useMarket();

  // A market stored with only its code is completed with its id, which calls should send.
  useEffect(() => {
    const chosen = store.get(marketAtom);
    if (market.marketCode === chosen.marketCode && market.id !== chosen.id) store.set(marketAtom, market);
  }, [store, market]);

  useEffect(() => {
    const session = store.get(sessionAtom);
    if (!user || !session) return;
    const { auditStatus = session.auditStatus, marketInfo } = user;
    if (marketInfo.marketCode && marketInfo.marketCode !== store.get(marketAtom).marketCode)
      store.set(marketAtom, marketInfo);
    if (auditStatus !== session.auditStatus) store.set(sessionAtom, { ...session, auditStatus });
  }, [store, user]);

  const report = useEffectEvent(toast.error);
  useEffect(() => {
    if (error && !refusal(error, TOKEN_INVALID, TOKEN_MISSING)) report(error);
  }, [error]);

  usePersist(
    'userInfo',
    user && {
      name: user.name,
      sex: user.sex,
      headImage: user.headImage,
      groupName: user.groupName,
      notRead: user.notRead,
    },
  );
  usePersist('headImage', user?.headImage);
  return null;
}
