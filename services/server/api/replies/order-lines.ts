import { and, count, eq, inArray, lte, or, sql } from 'drizzle-orm';
import { AfterSaleState } from '../../../contract/trade/after-sale';
import { OWED_STATES, PENDING_STATES } from '../../../contract/trade/claim-states';
import { OrderState, RefundState } from '../../../contract/trade/orders';
import { groupBy, idsOf } from '../../platform/collections';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { products } from '../../schema/catalogue/products';
import { reviews } from '../../schema/content/reviews';
import { claimLines, claims } from '../../schema/trade/after-sale';
import { orderLines, type Order, type OrderLine } from '../../schema/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import {
  acceptsClaims,
  amountClaimed,
  amountSetOff,
  claimableUnits,
  loadLineClaims,
  refundedUnits,
  type LineClaim,
} from '../../trade/after-sale/order-claims';
import { presentSnapshot } from '../../trade/lines/line-snapshot';
import { payableOf } from '../../trade/orders/amounts';

function presentLineClaims(order: Order, line: OrderLine, lineClaims: LineClaim[]) {
  const listed = lineClaims.map(({ claimId, state, quantity }) => ({
    afterId: claimId,
    afterState: state,
    number: quantity,
  }));
  const claimableNumber = claimableUnits(order, line, lineClaims);
  return {
    claims: listed,
    claimableNumber,
    ifAfter: Number(claimableNumber > 0),
    afterId: listed.at(-1)?.afterId,
    afterState: listed.at(-1)?.afterState,
    refundedNumber: refundedUnits(lineClaims),
  };
}

/**
 * Loads each order's first `maxLines` lines, and its claimed ones, from which its refunds are worked out. Every
 * row also carries its order's totals over all lines.
 */
function loadLines(listed: Order[], maxLines: number) {
  const ofOrder = sql`partition by ${orderLines.orderId}`;
  const placed = db()
    .select({
      lineId: orderLines.id,
      place: sql<number>`row_number() over (${ofOrder} order by ${orderLines.id})`
        .mapWith(Number)
        .as('place'),
      lineCount: sql`${count()} over (${ofOrder})`.mapWith(Number).as('line_count'),
      unreviewed: sql`${count(orderLines.skuId)} over (${ofOrder}) - ${count(reviews.id)} over (${ofOrder})`
        .mapWith(Number)
        .as('unreviewed'),
      beforeBundles: sql`sum(${orderLines.unitPrice} * ${orderLines.quantity}) over (${ofOrder})`
        .mapWith(Number)
        .as('before_bundles'),
    })
    .from(orderLines)
    .leftJoin(reviews, eq(reviews.orderLineId, orderLines.id))
    .where(inIds(orderLines.orderId, idsOf(listed)))
    .as('placed');
  const claimed = db()
    .select({ id: claimLines.orderLineId })
    .from(claimLines)
    .innerJoin(claims, and(eq(claims.id, claimLines.claimId), inIds(claims.orderId, idsOf(listed))));
  const { place, lineCount, unreviewed, beforeBundles } = placed;
  return db()
    .select({
      line: orderLines,
      onSale: products.onSale,
      reviewId: reviews.id,
      addedAt: reviews.addedAt,
      totals: { lineCount, unreviewed, beforeBundles },
    })
    .from(placed)
    .innerJoin(orderLines, eq(orderLines.id, placed.lineId))
    .leftJoin(products, eq(products.id, orderLines.productId))
    .leftJoin(reviews, eq(reviews.orderLineId, orderLines.id))
    .where(maxLines === Infinity ? undefined : or(lte(place, maxLines), inArray(placed.lineId, claimed)))
    .orderBy(orderLines.id);
}

/** Loads the lines of these orders with their reviews and claims, and returns a function that presents one order's. */
export async function linesPresenter(listed: Order[], maxLines = Infinity) {
  const rowsByOrder = groupBy(await loadLines(listed, maxLines), ({ line }) => line.orderId);
  const claimsOn = await loadLineClaims(idsOf(listed));

  return (order: Order, viewer: Viewer) => {
    const own = rowsByOrder.get(order.id) ?? [];
    const { lineCount = 0, unreviewed = 0, beforeBundles = 0 } = own[0]?.totals ?? {};
    const ownClaims = own.flatMap(({ line }) => claimsOn(line)).toSorted((a, b) => a.claimId - b.claimId);
    // A line that was not loaded has no claim.
    const hasClaimable =
      (own.length < lineCount && acceptsClaims(order)) ||
      own.some(({ line }) => claimableUnits(order, line, claimsOn(line)) > 0);
    const refundOnClosing = (state: RefundState) => (order.refundState === state ? payableOf(order) : 0);
    return {
      lineCount,
      afterState: String(ownClaims.at(-1)?.state ?? ''),
      claimStates: [...new Set(ownClaims.map(({ state }) => state))],
      claimPending: ownClaims.some(({ state }) => PENDING_STATES.includes(state)),
      ifAfter: Number(hasClaimable),
      ifNotComment: Number(order.state === OrderState.done && unreviewed > 0),
      bundleSaving: viewer.major(beforeBundles - order.goods),
      setOff: viewer.major(amountSetOff(ownClaims)),
      refundDue: viewer.major(refundOnClosing(RefundState.due) + amountClaimed(ownClaims, OWED_STATES)),
      refundPaid: viewer.major(
        refundOnClosing(RefundState.paid) + amountClaimed(ownClaims, [AfterSaleState.refunded]),
      ),
      skus: own.slice(0, maxLines).map(({ line, onSale, reviewId, addedAt }) => ({
        ...presentSnapshot(line, viewer),
        ...presentLineClaims(order, line, claimsOn(line)),
        shopId: order.shopId,
        shelveState: Number(onSale),
        commentId: reviewId,
        ifAdd: Number(addedAt !== null),
        actualPrice: viewer.major(line.paid),
      })),
    };
  };
}
