import { useState } from 'react';
import { claimableLines } from '../../../services/client/other-server/claims';
import { AfterSaleType, GoodsState } from '../../../services/contract/trade/after-sale';
import { OrderState, type OrderDetail } from '../../../services/contract/trade/orders';
import { useFulfilment } from '../shipments/use-fulfilment';

/** A valid combination of the protocol's `afterType` and `goodsState`. */
interface ClaimCase {
  label: string;
  afterType: number;
  goodsState: number;
  ifShipped?: number;
}

const { refundOnly, returnAndRefund } = AfterSaleType;
const { received, notReceived } = GoodsState;

const RETURN = { label: 'afterSale.type.return', afterType: returnAndRefund, goodsState: received };
const KEEP = { label: 'afterSale.case.keep', afterType: refundOnly, goodsState: received };
const NOT_RECEIVED = { label: 'afterSale.case.notReceived', afterType: refundOnly, goodsState: notReceived };

/** On a part-shipped order, goods that were not received may have shipped or not. */
const LOST = { ...NOT_RECEIVED, label: 'shipments.case.lost', ifShipped: 1 };
const CANCEL = { ...NOT_RECEIVED, label: 'shipments.case.cancel' };

const UNSHIPPED: number[] = [OrderState.pendingGroup, OrderState.pendingShipment];

function casesOf({ state, partShipped }: OrderDetail): [ClaimCase, ...ClaimCase[]] {
  if (partShipped) return [RETURN, KEEP, LOST, CANCEL];
  return UNSHIPPED.includes(state) ? [NOT_RECEIVED] : [RETURN, KEEP, NOT_RECEIVED];
}

/** Holds the buyer's choice among the cases that the order allows, and gives the lines that the chosen one may claim. */
export function useClaimCase(order: OrderDetail) {
  const [picked, choose] = useState<ClaimCase>();
  const cases = casesOf(order);
  // The order may have shipped since the choice was made.
  const chosen = cases.find((each) => each === picked) ?? cases[0];

  const progress = useFulfilment(order).data?.skus;
  const claimable = claimableLines(order);
  if (!order.partShipped || !progress) return { cases, chosen, choose, lines: claimable };
  const limits = new Map(
    progress.map((line) => [
      line.skuId,
      chosen === CANCEL ? line.claimableOutstanding : line.claimableShipped,
    ]),
  );
  const lines = claimable
    .map((line) => ({ ...line, claimableNumber: limits.get(line.skuId) ?? 0 }))
    .filter(({ claimableNumber }) => claimableNumber > 0);
  return { cases, chosen, choose, lines };
}
