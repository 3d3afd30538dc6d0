import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import * as api from '../../../contract/trade/after-sale';
import { db, now, transaction } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { announce } from '../../platform/events';
import { writeRows } from '../../platform/queries/bulk-write';
import { onlyRow } from '../../platform/queries/only-row';
import type { Account } from '../../schema/people/accounts';
import { claimLines, claims, type Claim } from '../../schema/trade/after-sale';
import type { Order } from '../../schema/trade/orders';
import { ownPictures } from '../../people/uploads/own-uploads';
import { takeTogether } from '../../catalogue/totals/part-tax';
import { refundFor, type PaidUnits } from '../../catalogue/totals/refunds';
import { lineKeyOf } from '../lines/custom-lines';
import { wantedLines } from '../lines/wanted-lines';
import { lockOrder } from '../locks';
import { namesOfOrder } from '../orders/announce-order';
import { findOwnOrder } from '../orders/find';
import { isPartShipped } from '../orders/states';
import { wrongOrderState } from '../orders/update';
import { standingsOf } from './line-standings';
import { acceptsClaims, claimableUnits } from './order-claims';

type ClaimedUnits = ParamsOf<typeof api.getRefundQuote>;

/** A claim is either about shipped units or about outstanding ones. Only a part-shipped order has both. */
function isBeforeShipment(order: Order, { goodsState, ifShipped }: ClaimedUnits): boolean {
  if (!isPartShipped(order)) return !order.shippedAt;
  return goodsState === api.GoodsState.notReceived && !ifShipped;
}

/** Checks the units that a buyer claims against the order, and works out their refund. */
export async function quoteClaim(order: Order, sent: ClaimedUnits) {
  if (!acceptsClaims(order)) throw wrongOrderState(order);
  const beforeShipment = isBeforeShipment(order, sent);
  const ordered = new Map((await standingsOf(order)).map((standing) => [lineKeyOf(standing.line), standing]));
  const wanted = wantedLines(sent.skus).map(({ skuId, quantity }) => {
    const standing = found(ordered.get(skuId), 'order.noSuchLine');
    if (claimableUnits(order, standing.line, standing.claims) === 0) {
      const holder = standing.claims.findLast(({ state }) => state !== api.AfterSaleState.closed);
      throw new Refusal(Code.afterSaleStateForbids, 'claim.exists', {}, { afterId: holder?.claimId });
    }
    const claimable = beforeShipment ? standing.claimableOutstanding : standing.claimableShipped;
    const limit = claimable.quantity;
    if (limit === 0) {
      throw new Refusal(
        Code.afterSaleStateForbids,
        beforeShipment ? 'claim.notOutstanding' : 'claim.notShipped',
      );
    }
    if (quantity > limit) throw new Refusal(Code.parameterInvalid, 'claim.tooManyUnits', { limit });
    return { orderLineId: standing.line.id, from: claimable, quantity };
  });
  const received = sent.goodsState === api.GoodsState.received && !beforeShipment;
  const lines = takeTogether(wanted, order.taxTerms, { withFreight: !received }).map(
    ({ orderLineId, units }) => ({ orderLineId, ...units }),
  );
  return { lines, received, beforeShipment, refund: refundFor(lines, received) };
}

/** Writes a claim for these units of a locked order. */
export async function insertClaim(
  order: Order,
  lines: (PaidUnits & { orderLineId: number })[],
  details: Pick<Claim, 'type' | 'state' | 'received' | 'beforeShipment' | 'reason' | 'history'>,
): Promise<Claim> {
  const earlierClaims = await db().$count(claims, eq(claims.orderId, order.id));
  const claim = onlyRow(
    await db()
      .insert(claims)
      .values({
        ...details,
        code: `${order.code}-R${earlierClaims + 1}`,
        orderId: order.id,
        amount: refundFor(lines, details.received).total,
        createdAt: now(),
      })
      .returning(),
  );
  await writeRows(
    claimLines,
    lines.map((line) => ({ ...line, claimId: claim.id })),
  );
  return claim;
}

export const createClaim = (sent: ParamsOf<typeof api.submitAfterSale>, account: Account): Promise<Claim> =>
  transaction(async () => {
    const order = await lockOrder(await findOwnOrder(account, sent.orderId, 'claim'));
    const { lines, received, beforeShipment } = await quoteClaim(order, sent);
    if (sent.afterType === api.AfterSaleType.returnAndRefund && beforeShipment) {
      throw new Refusal(Code.afterSaleStateForbids, 'claim.nothingToReturn');
    }
    const images = await ownPictures(account.id, sent.image, api.MAX_AFTER_SALE_PICTURES);
    const claim = await insertClaim(order, lines, {
      type: sent.afterType,
      state: api.AfterSaleState.underReview,
      received,
      beforeShipment,
      reason: sent.returnReason,
      history: [{ event: 'apply', at: now().getTime(), note: sent.explain ?? '', images }],
    });
    await announce({ type: 'claim.opened', data: { ...namesOfOrder(order), afterId: claim.id } });
    return claim;
  });
