import { desc, type SQL } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import { MAX_LISTED_LINES, OrderState } from '../../../contract/trade/orders';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { pageWindow, type Paging } from '../../platform/queries/paging';
import { groups } from '../../schema/trade/groups';
import { orders, type Order } from '../../schema/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import { membersOf, timeLeft } from '../../trade/groups/find';
import { loadOrderViewers, payableOf, presentCurrency } from '../../trade/orders/amounts';
import { carrierName } from '../../trade/orders/carriers';
import { quotationCode } from '../../trade/orders/codes';
import { loadShopsAndBuyers } from '../../trade/orders/shop-and-buyer';
import { hasPendingReceipt, isPartShipped, isUnpaid } from '../../trade/orders/states';
import { allBankAccounts, millisecondsTo, presentTransfer } from '../../trade/payment/bills';
import { paymentMethodOf } from '../../trade/payment/methods';
import { payDeadlineOf } from '../../trade/payment/pay-deadline';
import { presentTax } from '../../catalogue/tax/terms';
import { linesPresenter } from './order-lines';

/** Loads the groups of these orders, and returns a function that presents one order's. */
async function groupsPresenter(listed: Order[]) {
  const groupIds = listed.flatMap((order) => order.groupId ?? []);
  const rows = groupIds.length > 0 ? await db().select().from(groups).where(inIds(groups.id, groupIds)) : [];
  const members = await membersOf(groupIds);

  return (order: Order) => {
    const group = rows.find(({ id }) => id === order.groupId);
    if (!group) return undefined;
    const personList = members.get(group.id) ?? [];
    const { id: collageId, state, size } = group;
    const people = Math.max(0, size - personList.length);
    return {
      expiresAt: group.expiresAt,
      shopGroupWorkId: group.campaignId,
      collageId,
      collageDetail: { collageId, state, person: size, people, time: timeLeft(group), personList },
    };
  };
}

function deadlineOf(order: Order, groupEnd: Date | null | undefined) {
  if (order.state === OrderState.pendingGroup) return groupEnd;
  return isUnpaid(order) ? payDeadlineOf(order, groupEnd) : order.deadline;
}

/**
 * Builds every field of each order in a fixed number of queries. The endpoint's schema drops what its caller
 * may not see.
 */
export async function presentOrders(listed: Order[], reader: Viewer, maxLines?: number) {
  const viewerOf = await loadOrderViewers(reader);
  const shopAndBuyerOf = await loadShopsAndBuyers(listed);
  const presentLines = await linesPresenter(listed, maxLines);
  const presentGroup = await groupsPresenter(listed);
  const banks = await allBankAccounts();

  return listed.map((order) => {
    const viewer = viewerOf(order);
    const { shop, buyer } = shopAndBuyerOf(order);
    const { claimPending, ...lines } = presentLines(order, viewer);
    const group = presentGroup(order);
    const deadline = claimPending ? null : deadlineOf(order, group?.expiresAt);
    const payable = viewer.major(payableOf(order));
    return {
      ...buyer,
      ...lines,
      ...group,
      ...presentCurrency(viewer.market),
      orderId: order.id,
      companyId: order.companyId,
      orderFormid: order.code,
      state: order.state,
      closeReason: order.closeReason,
      remark: order.remark,
      quotationId: order.quotationId,
      quotationCode: order.quotationId ? quotationCode(order.quotationId) : '',
      purchaseOrderNumber: order.purchaseOrderNumber,
      shopId: shop.id,
      shopName: viewer.translate(shop.name),
      shopLogo: shop.logo,
      chargePersonPhone: shop.phone,

      orderPrice: viewer.major(order.goods + order.freight),
      logisticsPrice: viewer.major(order.freight),
      discountPrice: viewer.major(order.discount),
      price: payable,
      payable,
      tax: presentTax(order.tax, order.taxTerms, viewer),
      paymentState: Number(order.paidAt !== null),
      paymentMode: order.paymentMethod && viewer.formatMessage(paymentMethodOf(order).label),
      termsDays: order.termsDays,
      transactionId: order.transactionId,
      transfer: presentTransfer(order, order.code, banks),
      receiptPending: hasPendingReceipt(order),
      refundState: order.refundState,

      ...order.address,
      receiveName: order.address.consignee,
      receivePhone: order.address.phone,
      receiveAdress: order.address.location,
      address: order.address.street,
      exWorks: order.exWorks,
      partShipped: isPartShipped(order),
      express: carrierName(order.carrierId, viewer.language),
      deliverFormid: order.trackingNumber,

      createTime: toWireDate(order.createdAt),
      paymentTime: toWireDate(order.paidAt),
      dileveryTime: toWireDate(order.shippedAt),
      receiveTime: toWireDate(order.receivedAt),
      closeTime: toWireDate(order.closedAt),
      deadline: toWireDate(deadline),
      time: millisecondsTo(deadline),
    };
  });
}

/** Returns one page of orders, newest first. */
export async function pageOfOrders(wanted: SQL | undefined, paging: Paging, viewer: Viewer) {
  const { limit, offset } = pageWindow(paging);
  const rows = await db()
    .select()
    .from(orders)
    .where(wanted)
    .orderBy(desc(orders.createdAt), desc(orders.id))
    .limit(limit)
    .offset(offset);
  return {
    total: await db().$count(orders, wanted),
    list: await presentOrders(rows, viewer, MAX_LISTED_LINES),
  };
}
