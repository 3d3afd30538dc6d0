// This module remembers two things that only the reply to `order/submit` contains: the checkout's QR code, and
// whether its total differs from the one shown.
import { atom, useSetAtom } from 'jotai';
import * as z from 'zod/mini';
import { readStoredJson, writeStored } from '../../../services/client/storage/browser-storage';
import { useAtomValue } from '../../../services/client';
import { PaymentMode, type Pay } from '../../../services/contract/trade/payment';
import { PayTarget } from '../../../services/contract/trade/pay-target';
import type { PayTargetKey } from './outcomes';
import type { WalletMode } from './payment-methods';

const STORAGE_KEY = 'payCode';

const storedPlacedOrder = z.object({
  orderId: z.number(),
  url: z.string(),
  mode: z.literal([PaymentMode.weChat, PaymentMode.alipay]),
  totalDiffers: z.optional(z.boolean()),
});

/** The amounts do not survive a reload, because prices are never written to storage. */
type PlacedOrder = z.output<typeof storedPlacedOrder> & { amounts?: { charged: number; shown: number } };

const latestAtom = atom<PlacedOrder | undefined>(undefined);

export function useSavePlacedOrder(): (pay: Pay, mode: WalletMode, shownTotal: number) => void {
  const setLatest = useSetAtom(latestAtom);
  return ({ orderId, url, money }, mode, shown) => {
    const stored = { orderId, url, mode, totalDiffers: money > 0 && money !== shown };
    setLatest({ ...stored, amounts: { charged: money, shown } });
    writeStored('sessionStorage', STORAGE_KEY, JSON.stringify(stored));
  };
}

/** Returns undefined unless this tab has just placed that checkout. */
export function usePlacedOrder({ orderId, type }: PayTargetKey): PlacedOrder | undefined {
  const latest = useAtomValue(latestAtom) ?? readStoredJson('sessionStorage', STORAGE_KEY, storedPlacedOrder);
  return type === PayTarget.checkout && latest?.orderId === orderId ? latest : undefined;
}
