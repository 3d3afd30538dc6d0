// The demo company's terms, and orders that leave it an invoice in each status and a delivery half made.
import { toWireDate } from '../../contract/dates';
import { db, now } from '../../server/platform/context';
import { DAY, later } from '../../server/platform/durations';
import { found } from '../../server/platform/errors/refusal';
import { toMajor } from '../../server/platform/money';
import { creditTerms } from '../../server/schema/trade/invoices';
import { findMarket } from '../../server/people/markets/markets';
import { balanceOf } from '../../server/trade/credit/balance';
import { invoicesOf } from '../../server/trade/invoices/find';
import { lineKeyOf } from '../../server/trade/lines/custom-lines';
import { linesOf } from '../../server/trade/orders/find';
import { receiveOrder } from '../../server/trade/workflows/delivery';
import { payInvoice } from '../../server/trade/workflows/invoice-payments';
import { promiseDate } from '../../server/trade/workflows/outstanding';
import { shipOrder } from '../../server/trade/workflows/ship';
import { product } from '../catalogue/products';
import { order, type Items } from './backdating';
import { companyMember } from './customer-company';
import { cancel, claim, decide, DHL, pay, sendBack, ship, type Step } from './order-steps';
import type { OrderStory } from './timeline';

/** The limit is in cents. */
const TERMS = { active: true, days: 30, creditLimit: 6_000_000 };

/** Pays this share of what the order's first invoice owes. */
const payShare =
  (share: number): Step =>
  async (placed) => {
    const invoice = found((await invoicesOf(placed))[0]);
    const money = toMajor(Math.round(balanceOf(invoice) * share), await findMarket(placed.marketId));
    const reference = `DEMO-TRANSFER-${placed.id}`;
    return payInvoice({ invoiceId: invoice.id, key: reference, reference, money });
  };

/** Ships these quantities of the order's first lines. */
const shipPart =
  (...quantities: number[]): Step =>
  async (placed) =>
    shipOrder(placed, {
      carrierId: DHL,
      trackingNumber: `DEMO${placed.id + 470_000}`,
      skus: (await linesOf([placed])).map((line, index) => ({
        skuId: lineKeyOf(line),
        number: quantities[index] ?? 0,
      })),
    });

const promiseRest: Step = (placed) =>
  promiseDate(placed, {
    promisedDate: toWireDate(later(now(), 16 * DAY)).slice(0, 10),
    reason: 'The next castings are being machined.',
  });

const STORIES: (Omit<OrderStory, 'place'> & { items: Items })[] = [
  {
    days: 80,
    items: [[product('throatbush', 'NH-150'), 4]],
    steps: [
      [78, ship],
      [72, receiveOrder],
      [50, payShare(1)],
    ],
  },
  {
    days: 50,
    items: [
      [product('closedImpeller', 'NH-150'), 2],
      [product('boltKit', 'NH-150'), 4],
    ],
    steps: [
      [47, ship],
      [41, receiveOrder],
      [15, payShare(0.4)],
    ],
  },
  {
    days: 28,
    items: [[product('sleeve', 'SL-70C'), 6]],
    steps: [
      [26, ship],
      [21, receiveOrder],
      [20, claim('returnAndRefund', 'claim.reason.damaged', 'One sleeve was scored in transit.')],
      [19, decide('approve')],
      [17, sendBack],
      [12, decide('acceptGoods')],
    ],
  },
  {
    days: 9,
    items: [
      [product('frameLiner', 'NH-150'), 4],
      [product('voluteLiner', 'NH-150'), 4],
      [product('closedImpeller', 'NH-150'), 2],
    ],
    steps: [
      [5, shipPart(4, 1)],
      [4, promiseRest],
    ],
  },
];

/** It was paid in advance, so its money waits for staff to send it back. */
const cancelledOrder = (accountId: number): OrderStory => ({
  days: 3,
  place: () =>
    order(accountId, [[product('boltKit', 'NH-150'), 2]], {
      purchaseOrderNumber: 'PO-DEMO-ZN-4105',
      onAccount: false,
    }),
  steps: [
    [2, pay],
    [1, cancel],
  ],
});

export async function seedCreditTerms(): Promise<void> {
  const { id: companyId, marketId } = found((await companyMember('manager')).company);
  await db()
    .insert(creditTerms)
    .values({ companyId, marketId, ...TERMS });
}

export async function companysOrders(): Promise<OrderStory[]> {
  const { account } = await companyMember('manager');
  const onAccount = STORIES.map(({ items, ...story }, index) => ({
    ...story,
    place: () => order(account.id, items, { purchaseOrderNumber: `PO-DEMO-ZN-${4101 + index}` }),
  }));
  return [...onAccount, cancelledOrder(account.id)];
}
