import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import * as api from '../../../contract/trade/after-sale';
import { OrderState } from '../../../contract/trade/orders';
import { db, now, transaction } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { onlyRow } from '../../platform/queries/only-row';
import type { Account } from '../../schema/people/accounts';
import { claimLines, claims, type Claim } from '../../schema/trade/after-sale';
import type { Order } from '../../schema/trade/orders';
import { ownPictures } from '../../people/uploads/own-uploads';
import { refundFor, takeUnits } from '../../catalogue/totals/refunds';
import { lineKeyOf } from '../lines/custom-lines';
import { wantedLines } from '../lines/wanted-lines';
import { lockOrder } from '../locks';
import { findOwnOrder, linesOf } from '../orders/find';
import { wrongOrderState } from '../orders/update';
import { acceptsClaims, claimableUnits, loadLineClaims, unclaimedPart } from './order-claims';
import { announce } from '../../platform/events';
import { namesOfOrder } from '../orders/announce-order';

/** Checks the units that a buyer claims against the order, and works out their refund. */
export async function quoteClaim(order: Order, { skus, goodsState }: ParamsOf<typeof api.getRefundQuote>) {
  if (!acceptsClaims(order)) throw wrongOrderState(order);
  const ordered = new Map((await linesOf([order])).map((line) => [lineKeyOf(line), line]));
  const claimsOn = await loadLineClaims([order.id]);
  const lines = wantedLines(skus).map(({ skuId, quantity }) => {
    const line = found(ordered.get(skuId), 'order.noSuchLine');
    const limit = claimableUnits(order, line, claimsOn(line));
    if (limit === 0) throw new Refusal(Code.afterSaleStateForbids, 'claim.exists');
    if (quantity > limit) throw new Refusal(Code.parameterInvalid, 'claim.tooManyUnits', { limit });
    return { orderLineId: line.id, ...takeUnits(unclaimedPart(line, claimsOn(line)), quantity) };
  });
  const received = goodsState === api.GoodsState.received && order.state !== OrderState.pendingShipment;
  return { lines, received, refund: refundFor(lines, received) };
}

export const createClaim = (sent: ParamsOf<typeof api.submitAfterSale>, account: Account): Promise<Claim> =>
  transaction(async () => {
    const order = await lockOrder(await findOwnOrder(account, sent.orderId, 'claim'));
    const { lines, received, refund } = await quoteClaim(order, sent);
    if (sent.afterType === api.AfterSaleType.returnAndRefund && order.state === OrderState.pendingShipment) {
      throw new Refusal(Code.afterSaleStateForbids, 'claim.nothingToReturn');
    }
    const images = await ownPictures(account.id, sent.image, api.MAX_AFTER_SALE_PICTURES);
    const earlierClaims = await db().$count(claims, eq(claims.orderId, order.id));
    const claim = onlyRow(
      await db()
        .insert(claims)
        .values({
          code: `${order.code}-R${earlierClaims + 1}`,
          orderId: order.id,
          type: sent.afterType,
          state: api.AfterSaleState.underReview,
          received,
          amount: refund.total,
          reason: sent.returnReason,
          history: [{ event: 'apply', at: now().getTime(), note: sent.explain ?? '', images }],
          createdAt: now(),
        })
        .returning(),
    );
    await db()
      .insert(claimLines)
      .values(lines.map((line) => ({ ...line, claimId: claim.id })));
    await announce({ type: 'claim.opened', data: { ...namesOfOrder(order), afterId: claim.id } });
    return claim;
  });
