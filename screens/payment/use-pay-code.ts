// The QR code of a whole checkout comes only once, in the reply to `order/submit`.
import { atom, useAtomValue, useSetAtom } from 'jotai';
import * as z from 'zod/mini';
import { useApi } from '../../services/client';
import { readStoredJson, writeStored } from '../../services/client/browser-storage';
import { request } from '../../services/contract/endpoint';
import { getPayUrl, PayTarget, type Pay } from '../../services/contract/payment';
import type { PayTargetKey } from './outcomes';

const STORAGE_KEY = 'payCode';

const payCode = z.object({
  orderId: z.number(),
  url: z.string(),
  mode: z.optional(z.number()),
  money: z.optional(z.number()),
});
type PayCode = z.output<typeof payCode>;

const latestAtom = atom<PayCode | undefined>(undefined);

/** The code survives a reload. Its amount does not: no price is left in storage. */
export function useKeepPayCode(): (pay: Pay, mode: number) => void {
  const setLatest = useSetAtom(latestAtom);
  return ({ orderId, url, money }, mode) => {
    if (!url) return;
    setLatest({ orderId, url, mode, money });
    writeStored('sessionStorage', STORAGE_KEY, JSON.stringify({ orderId, url, mode }));
  };
}

export function usePayCode({ orderId, type }: PayTargetKey) {
  const latest = useAtomValue(latestAtom) ?? readStoredJson('sessionStorage', STORAGE_KEY, payCode);
  const isOrder = type === PayTarget.order;
  const { data, error, loading, refresh } = useApi(isOrder ? request(getPayUrl, { orderId }) : undefined);
  const code: PayCode | undefined = isOrder ? data : latest;
  return { code: code?.orderId === orderId || isOrder ? code : undefined, error, loading, refresh };
}
