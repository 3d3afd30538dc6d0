import { inArray, sql } from 'drizzle-orm';
import { db, now } from '../../server/platform/context';
import { coupons, heldCoupons } from '../../server/schema/catalogue/coupons';
import { DAY, later } from '../../server/platform/durations';
import { ACCOUNTS } from '../accounts';
import { product } from '../catalogue/products';
import { insertRows } from '../insert-rows';
import { COUPONS } from '../offers/coupons';
import { order, type Items } from './backdating';
import { BUYERS } from './buyers';
import {
  cancel,
  claim,
  decide,
  DELIVERED,
  pay,
  review,
  sendBack,
  sendReceipt,
  ship,
  type Step,
} from './order-steps';
import type { OrderStory } from './timeline';

/** An order placed `days` ago, whose steps follow at even intervals. */
interface OrderScenario {
  days: number;
  items: Items;
  steps: Step[];
}

/** Every demo buyer gets these orders. */
const COMMON: OrderScenario[] = [
  { days: 24, items: [[product('expeller', 'NH-100'), 2]], steps: DELIVERED },
  { days: 8, items: [[product('throatbush', 'NH-100'), 3]], steps: [pay, ship] },
];

/** With the group that they start, these give the main buyer an order in every state. */
const MAIN_BUYER: OrderScenario[] = [
  {
    days: 90,
    items: [[product('closedImpeller', 'NH-75'), 2]],
    steps: [
      ...DELIVERED,
      review('Both went on without fitting work, and the pump is back at its duty point.'),
    ],
  },
  {
    days: 70,
    items: [[product('sleeve', 'SL-70C'), 4]],
    steps: [
      ...DELIVERED,
      claim('returnAndRefund', 'claim.reason.damaged', 'One sleeve has a dent on the packing face.'),
      decide('approve'),
      sendBack,
      decide('acceptGoods'),
      decide('refundPaid'),
    ],
  },
  {
    days: 48,
    items: [[product('frameLiner', 'NH-100'), 2]],
    steps: [
      ...DELIVERED,
      claim('refundOnly', 'claim.reason.defective', 'The face is grooved after three weeks.'),
      decide('reject', 'Grooves at the eye point to too wide an impeller gap. Please send the measured gap.'),
    ],
  },
  { days: 40, items: [[product('motor', 'EM-30'), 1]], steps: [cancel] },
  {
    days: 32,
    items: [[product('coupling', 'FC-45B'), 2]],
    steps: [
      ...DELIVERED,
      claim('returnAndRefund', 'claim.reason.doesNotFit', 'The second pump has a frame C shaft.'),
      decide('approve'),
    ],
  },
  {
    days: 18,
    items: [[product('boltKit', 'NH-150'), 5]],
    steps: [...DELIVERED, claim('refundOnly', 'claim.reason.missing', 'The crate held four kits, not five.')],
  },
  {
    days: 4,
    items: [
      [product('rollerBearing', 'RB-70C'), 2],
      [product('labyrinth', 'LB-70C'), 4],
    ],
    steps: [pay],
  },
  { days: 2, items: [[product('heavyDuty', 'NH-75'), 1]], steps: [sendReceipt] },
  {
    days: 0.2,
    items: [
      [product('voluteLiner', 'NH-150'), 1],
      [product('frameLiner', 'NH-150'), 1],
    ],
    steps: [],
  },
];

function storyOf(accountId: number, { days, items, steps }: OrderScenario, index: number): OrderStory {
  const purchaseOrderNumber = `PO-DEMO-${accountId}${String(index + 1).padStart(3, '0')}`;
  return {
    days,
    place: () => order(accountId, items, { purchaseOrderNumber }),
    steps: steps.map((step, done) => [days * (1 - (done + 1) / (steps.length + 1)), step]),
  };
}

/** One coupon stays held, one has expired, and an order above spends the third. */
export async function seedHeldCoupons(): Promise<void> {
  const claimed = [
    { couponId: COUPONS.overhaul.id, claimedAt: later(now(), -6 * DAY) },
    { couponId: COUPONS.expired.id, claimedAt: later(now(), -40 * DAY) },
    { couponId: COUPONS.sealSpares.id, claimedAt: later(now(), -5 * DAY) },
  ];
  await insertRows(
    heldCoupons,
    claimed.map((copy) => ({ ...copy, accountId: ACCOUNTS.en.id })),
  );
  await db()
    .update(coupons)
    .set({ claimed: sql`${coupons.claimed} + 1` })
    .where(
      inArray(
        coupons.id,
        claimed.map(({ couponId }) => couponId),
      ),
    );
}

export const buyersOrders = (): OrderStory[] =>
  BUYERS.flatMap((buyer) => {
    const scenarios =
      buyer === ACCOUNTS.en ? [...COMMON, ...MAIN_BUYER].toSorted((a, b) => b.days - a.days) : COMMON;
    return scenarios.map((scenario, index) => storyOf(buyer.id, scenario, index));
  });
