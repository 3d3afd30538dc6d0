import { declineRequest } from '../../server/trade/approvals/decide';
import { requestCheckout } from '../../server/trade/approvals/request';
import { found } from '../../server/platform/errors/refusal';
import { product } from '../catalogue/products';
import { daysAgo, settleItems, type Items } from './backdating';
import { companyMember } from './customer-company';

async function request(items: Items, purchaseOrderNumber: string, note: string) {
  const planner = await companyMember('planner');
  const { address, breakdown, shops } = await settleItems(items, planner);
  const submission = {
    receiveId: found(address).id,
    price: planner.major(breakdown.payable),
    shops: shops.map(({ basket, lines }) => ({
      shopId: basket.shop.id,
      skus: lines.map(({ goods }) => ({ skuId: goods.skuId, number: goods.quantity })),
    })),
  };
  return requestCheckout({ ...submission, purchaseOrderNumber, note }, planner);
}

/** The demo company has one request that was declined, and one that waits for its manager. */
export async function seedApprovals(): Promise<void> {
  const standby = await daysAgo(12, () =>
    request([[product('heavyDuty', 'NH-100'), 1]], 'PO-DEMO-4410', 'A standby pump for the tailings line.'),
  );
  await daysAgo(11, async () =>
    declineRequest(
      standby.id,
      'This is capital spend. Please ask for a quotation instead.',
      await companyMember('manager'),
    ),
  );
  const wetEnd: Items = [
    [product('closedImpeller', 'NH-150'), 2],
    [product('throatbush', 'NH-150'), 2],
    [product('rollerBearing', 'RB-70C'), 2],
  ];
  await daysAgo(0.3, () =>
    request(wetEnd, 'PO-DEMO-4471', 'Wet ends for both cyclone feed pumps, for the next shutdown.'),
  );
}
