import { OrderState } from '../../../contract/trade/orders';
import { db, now } from '../../platform/context';
import { DAY, later, MINUTE } from '../../platform/durations';
import { found } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { writeRows } from '../../platform/queries/bulk-write';
import { insertRow } from '../../platform/queries/insert-row';
import { heldCoupons } from '../../schema/catalogue/coupons';
import { checkouts, orderLines, orders, type Checkout, type Order } from '../../schema/trade/orders';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { copyOfAddress } from '../../people/addresses/addresses';
import { ownerOf } from '../../people/companies/ownership';
import { eligibleSubtotal } from '../../catalogue/totals/coupon-savings';
import { putOnAccount } from '../credit/put-on-account';
import { startOrJoinGroup, type GroupRequest } from '../groups/start-or-join';
import { orderCode } from '../orders/codes';
import { takeStock } from '../orders/stock';
import { sendCheckoutConfirmation } from '../payment/confirmation';
import { isOffered, snapshotOfGoods, type PlacedShop, type Placement } from './placement';
import { announceOrder } from '../orders/announce-order';
import { assertWithinLimit } from './order-limit';

export interface OrderDetails {
  idempotencyKey?: string | undefined;
  cartDigest?: string | undefined;
  quotationId?: number | undefined;
  purchaseOrderNumber?: string | undefined;
  remark?: (shopId: number) => string | undefined;
  group?: GroupRequest | undefined;
  /** An approver has agreed to it, so the requester's limit does not apply. */
  isApproved?: boolean;
  /** Left out, the orders go on account if the buyer's company has terms. */
  onAccount?: boolean | undefined;
}

async function insertLines(orderId: number, { lines }: PlacedShop): Promise<void> {
  const rows = lines.map((line) => ({
    ...snapshotOfGoods(line.goods),
    orderId,
    paid: line.paid,
    freightShare: line.freightShare,
    tax: line.tax,
    freightTax: line.freightTax,
    platformShare: line.platformCoupon,
  }));
  await writeRows(orderLines, rows);
}

async function spendCoupons({ coupon, shops }: Placement): Promise<void> {
  const ids = [coupon, ...shops.map((shop) => shop.coupon)].flatMap((spent) => spent?.held.id ?? []);
  if (ids.length > 0) await db().update(heldCoupons).set({ usedAt: now() }).where(inIds(heldCoupons.id, ids));
}

/** Writes a settlement as orders. The buyer, the group and the skus must have been locked before it was made. */
export async function placeOrders(
  settled: Placement,
  details: OrderDetails,
  viewer: SignedInViewer,
): Promise<Checkout> {
  const { account, market } = viewer;
  if (!details.isApproved) assertWithinLimit(settled.breakdown.payable, viewer);
  const address = copyOfAddress(found(settled.address, 'address.notFound'));
  const { idempotencyKey, cartDigest, purchaseOrderNumber, group } = details;
  const goods = settled.shops.flatMap((shop) => shop.lines.map((line) => line.goods));
  const createdAt = now();

  await takeStock(goods.map(snapshotOfGoods));
  await spendCoupons(settled);
  const groupId = group && (await startOrJoinGroup(group, found(goods.find(isOffered)), account.id));
  const checkout = await insertRow(checkouts, {
    ...ownerOf(account),
    idempotencyKey,
    cartDigest,
    platformCouponId: settled.coupon?.held.id,
    platformThreshold: settled.coupon?.threshold,
    createdAt,
  });

  const placed: Order[] = [];
  for (const [index, settledShop] of settled.shops.entries()) {
    const { basket, lines, breakdown, coupon } = settledShop;
    const minutesToPay = (basket.daysToPay * DAY) / MINUTE;
    const order = await insertRow(orders, {
      code: orderCode(checkout, index, settled.shops.length),
      checkoutId: checkout.id,
      ...ownerOf(account),
      shopId: basket.shop.id,
      marketId: market.id,
      groupId,
      quotationId: details.quotationId,
      state: OrderState.pendingPayment,
      minutesToPay,
      deadline: later(createdAt, minutesToPay * MINUTE),
      goods: breakdown.goods - breakdown.promotion,
      freight: breakdown.freight,
      discount: breakdown.shopCoupon + breakdown.platformCoupon,
      tax: breakdown.tax,
      taxTerms: settled.taxTerms,
      shopCouponId: coupon?.held.id,
      platformEligible: settled.coupon && eligibleSubtotal(settled.coupon, lines),
      address,
      exWorks: !basket.delivery,
      remark: details.remark?.(basket.shop.id),
      purchaseOrderNumber,
      createdAt,
    });
    await insertLines(order.id, settledShop);
    await announceOrder('order.placed', order);
    placed.push(order);
  }
  if (!(await putOnAccount(placed, market, details.onAccount)))
    await sendCheckoutConfirmation(placed, market);
  return checkout;
}
