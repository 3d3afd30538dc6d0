import { and, count, desc, eq, inArray, notInArray } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import { AFTER_SALE_DECISIONS } from '../../../contract/staff/trade';
import { AfterSaleTab } from '../../../contract/trade/after-sale';
import { OPEN_STATES } from '../../../contract/trade/claim-states';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { onlyRow } from '../../platform/queries/only-row';
import { pageWindow, type Paging } from '../../platform/queries/paging';
import { claimLines, claims, type ClaimStep } from '../../schema/trade/after-sale';
import { orderLines, orders } from '../../schema/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import { presentSnapshot } from '../lines/line-snapshot';
import { loadOrderViewers, presentCurrency } from '../orders/amounts';
import { carrierName } from '../orders/carriers';
import { loadShopsAndBuyers } from '../orders/shop-and-buyer';
import type { ClaimWithOrder } from './find';
import { presentRefundParts } from './present-refund';
import { reasonOf } from './reasons';
import { nextAfterSaleState, REFUSING_DECISIONS } from './states';
import type { Account } from '../../schema/people/accounts';
import { ownedBy } from '../../people/companies/ownership';

const STEP_TITLES: Record<ClaimStep['event'], string> = {
  apply: 'claim.step.apply',
  withdraw: 'claim.step.withdraw',
  appeal: 'claim.step.appeal',
  sendGoods: 'claim.step.sendGoods',
  approve: 'claim.step.approve',
  reject: 'claim.step.reject',
  acceptGoods: 'claim.step.acceptGoods',
  refuseGoods: 'claim.step.refuseGoods',
  refundPaid: 'claim.step.refundPaid',
  refundFailed: 'claim.step.refundFailed',
  closeRest: 'claim.step.closeRest',
  overtaken: 'claim.step.overtaken',
  setOff: 'claim.step.setOff',
};

const BUYER_STEPS: ClaimStep['event'][] = ['apply', 'withdraw', 'appeal', 'sendGoods'];

/** Builds every field of each claim. The endpoint's schema drops what its caller may not see. */
export async function presentClaims(listed: ClaimWithOrder[], reader: Viewer) {
  const viewerOf = await loadOrderViewers(reader);
  const shopAndBuyerOf = await loadShopsAndBuyers(listed.map(({ order }) => order));
  const claimed = await db()
    .select({ units: claimLines, line: orderLines })
    .from(claimLines)
    .innerJoin(orderLines, eq(orderLines.id, claimLines.orderLineId))
    .where(
      inIds(
        claimLines.claimId,
        listed.map(({ claim }) => claim.id),
      ),
    )
    .orderBy(orderLines.id);
  const linesByClaim = groupBy(claimed, ({ units }) => units.claimId);

  return listed.map(({ claim, order }) => {
    const viewer = viewerOf(order);
    const { shop, buyer } = shopAndBuyerOf(order);
    const shopName = viewer.translate(shop.name);
    const [application] = claim.history;
    const lines = linesByClaim.get(claim.id) ?? [];
    const claimedUnits = lines.map(({ units }) => units);
    return {
      ...buyer,
      ...presentCurrency(viewer.market),
      afterId: claim.id,
      afterFormid: claim.code,
      orderId: order.id,
      orderFormid: order.code,
      orderState: order.state,
      afterType: claim.type,
      afterState: claim.state,
      goodsState: Number(claim.received),
      price: viewer.major(claim.amount),
      setOff: viewer.major(claim.setOff),
      ...presentRefundParts(claimedUnits, claim.received, order, viewer),
      skus: lines.map(({ line, units: { quantity, paid } }) => ({
        ...presentSnapshot(
          { ...line, quantity, allocations: quantity === line.quantity ? line.allocations : [] },
          viewer,
        ),
        shopId: shop.id,
        afterState: claim.state,
        actualPrice: viewer.major(paid),
      })),
      shopId: shop.id,
      shopName,
      shopLogo: shop.logo,
      shopPhone: shop.phone,
      createTime: toWireDate(claim.createdAt),
      returnReason: viewer.translate(reasonOf(claim)),
      explain: application?.note,
      images: application?.images,
      reason: claim.history.findLast(({ event }) => REFUSING_DECISIONS.some((refusal) => refusal === event))
        ?.note,
      returnAdress: viewer.translate(shop.address),
      returnPerson: shopName,
      returnPhone: shop.phone,
      express: claim.carrierId,
      expressName: carrierName(claim.carrierId, viewer.language),
      deliverFormid: claim.trackingNumber,
      afterHistory: claim.history.toReversed().map(({ event, at, note, images }) => ({
        title: viewer.formatMessage(STEP_TITLES[event]),
        name: BUYER_STEPS.includes(event) ? buyer.buyerName : shopName,
        time: toWireDate(at),
        image: images.join(','),
        note,
      })),
      decisions: AFTER_SALE_DECISIONS.filter((decision) => nextAfterSaleState(claim, decision)),
    };
  });
}

/** Returns one page of claims, newest first. Without `account`, it lists every buyer's claims. */
export async function pageOfClaims(
  params: Paging & { state?: number | undefined },
  viewer: Viewer,
  account?: Account,
) {
  const wanted = and(
    account && ownedBy(orders, account),
    params.state === AfterSaleTab.done ? notInArray(claims.state, OPEN_STATES) : undefined,
    params.state === AfterSaleTab.inProgress ? inArray(claims.state, OPEN_STATES) : undefined,
  );
  const ofOrder = eq(orders.id, claims.orderId);
  const { limit, offset } = pageWindow(params);
  const listed = await db()
    .select({ claim: claims, order: orders })
    .from(claims)
    .innerJoin(orders, ofOrder)
    .where(wanted)
    .orderBy(desc(claims.createdAt), desc(claims.id))
    .limit(limit)
    .offset(offset);
  const { total } = onlyRow(
    await db().select({ total: count() }).from(claims).innerJoin(orders, ofOrder).where(wanted),
  );
  return { total, list: await presentClaims(listed, viewer) };
}
