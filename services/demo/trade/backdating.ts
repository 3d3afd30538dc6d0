// Demo orders are placed through the server's own functions, with the clock set back, so they are as consistent
// as real ones.
import { eq } from 'drizzle-orm';
import { onlyRow } from '../../server/platform/queries/only-row';
import { accounts } from '../../server/schema/people/accounts';
import { viewerFor, type SignedInViewer } from '../../server/people/accounts/viewer';
import { placeOrders, type OrderDetails } from '../../server/trade/checkout/place-orders';
import { settle } from '../../server/trade/checkout/settle';
import { currentMall, db, now, withMall } from '../../server/platform/context';
import { DAY, later } from '../../server/platform/durations';
import type { Order } from '../../server/schema/trade/orders';
import { billOfCheckout } from '../../server/trade/payment/bills';
import type { DemoProduct } from '../catalogue/products';

export type Items = [product: DemoProduct, quantity: number][];

/** Runs inside the open transaction, with the clock set back and no mail going out. */
export function daysAgo<Result>(days: number, work: () => Promise<Result>): Promise<Result> {
  const then = later(now(), -days * DAY);
  return withMall({ ...currentMall(), database: db(), clock: () => then, discardsJobs: true }, work);
}

export async function viewerOf(accountId: number) {
  const account = onlyRow(await db().select().from(accounts).where(eq(accounts.id, accountId)));
  return viewerFor(account, { language: account.language });
}

/** To the buyer's usual address, with each shop's best coupon. */
export const settleItems = (items: Items, viewer: SignedInViewer, group?: OrderDetails['group']) =>
  settle(
    {
      lines: items.map(([product, quantity]) => ({ skuId: product.skus[0].id, quantity })),
      addressId: undefined,
      platformCoupon: 0,
      shopCoupon: () => undefined,
      group,
    },
    viewer,
  );

/** Orders from one shop. */
export async function order(accountId: number, items: Items, paperwork: OrderDetails = {}): Promise<Order> {
  const viewer = await viewerOf(accountId);
  const settled = await settleItems(items, viewer, paperwork.group);
  const bill = await billOfCheckout(await placeOrders(settled, paperwork, viewer));
  return onlyRow(bill.orders);
}
