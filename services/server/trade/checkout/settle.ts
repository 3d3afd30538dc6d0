// A settlement and a submit both run this computation, so their totals always agree.
import { Code } from '../../../contract/codes';
import { shortensDeadline, LineProblem } from '../../../contract/trade/lines';
import { groupBy, uniqueBy } from '../../platform/collections';
import { now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import type { Address } from '../../schema/people/addresses';
import type { Market } from '../../schema/people/markets';
import { isApprovedBuyer, type SignedInViewer } from '../../people/accounts/viewer';
import { defaultAddress, ownAddress } from '../../people/addresses/addresses';
import { freightFor, needsRegion, type Freight } from '../../catalogue/freight/rates';
import { loadTemplates } from '../../catalogue/freight/templates';
import { taxTermsFor } from '../../catalogue/tax/terms';
import { quote, type Quote } from '../../catalogue/totals/checkout-totals';
import { assertMayStartOrJoin, type GroupRequest } from '../groups/start-or-join';
import { offerLines, type OfferedLine } from '../lines/offered-lines';
import type { WantedLine } from '../lines/wanted-lines';
import { spendableCoupons, type SpendableCoupon } from './held-coupons';

/** Above this total, in major units, a decimal on the wire would no longer be exact. */
export const MAX_TOTAL = 1e13;

export interface Purchase {
  lines: WantedLine[];
  addressId: number | undefined;
  /** A coupon's id, 0 for none, or undefined for the best. */
  platformCoupon: number | undefined;
  shopCoupon: (shopId: number) => number | undefined;
  group?: GroupRequest | undefined;
}

interface Seller {
  shop: OfferedLine['shop'];
  delivery: Freight | undefined;
  /** The freight cannot be worked out until the buyer chooses the address's region. */
  regionNeeded: boolean;
  daysToPay: number;
}

export interface Settled extends Quote<OfferedLine, SpendableCoupon, Seller> {
  address: Address | undefined;
  /** These lines have a problem, and count in no total. */
  unavailable: OfferedLine[];
  /** The end of the group that is being joined, if it cuts the time to pay short. */
  groupEnd: Date | undefined;
}

export function assertMayOrder({ account }: SignedInViewer): void {
  if (!isApprovedBuyer(account)) throw new Refusal(Code.notApproved, 'checkout.notApproved');
}

const daysToPayFor = (goods: OfferedLine[], { daysToPay, daysToPayOffers }: Market): number =>
  goods.some(shortensDeadline) ? Math.min(daysToPay, daysToPayOffers) : daysToPay;

export async function settle(purchase: Purchase, viewer: SignedInViewer): Promise<Settled> {
  assertMayOrder(viewer);
  const { account, market } = viewer;
  const { addressId, group } = purchase;
  const address = await (addressId ? ownAddress(account, addressId) : defaultAddress(account));
  const lines = await offerLines(purchase.lines, viewer, { inGroup: group !== undefined });
  if (group) await assertMayStartOrJoin(group, lines, account.id);

  const buyable = lines.filter(({ problem }) => problem === LineProblem.none);
  const goodsByShop = groupBy(buyable, (line) => line.shop.id);
  const templatesOf = await loadTemplates(market.id);
  const coupons = groupBy(await spendableCoupons(viewer), ({ coupon }) => coupon.shopId);

  const baskets = uniqueBy(buyable, (line) => line.shop.id).map(({ shop }) => {
    const goods = goodsByShop.get(shop.id) ?? [];
    const tariffs = templatesOf(shop.id);
    const regionNeeded = address !== undefined && needsRegion(tariffs, address);
    const delivery = address && !regionNeeded ? freightFor(tariffs, address, goods) : undefined;
    const seller = { shop, delivery, regionNeeded, daysToPay: daysToPayFor(goods, market) };
    const couponChoice = { held: coupons.get(shop.id) ?? [], choice: purchase.shopCoupon(shop.id) };
    return { ...seller, goods, freight: delivery?.charge ?? 0, coupons: couponChoice };
  });
  const quoted = quote<OfferedLine, SpendableCoupon, Seller>(
    baskets,
    { held: coupons.get(null) ?? [], choice: purchase.platformCoupon },
    await taxTermsFor(market.id, viewer.company),
  );
  if (viewer.major(quoted.breakdown.goods + quoted.breakdown.freight) > MAX_TOTAL) {
    throw new Refusal(Code.tooLarge, 'checkout.totalTooLarge');
  }
  const unavailable = lines.filter(({ problem }) => problem !== LineProblem.none);
  const expiresAt = group?.joining?.expiresAt;
  const endsEarly = expiresAt && expiresAt < later(now(), daysToPayFor(lines, market) * DAY);
  return { ...quoted, address, unavailable, groupEnd: endsEarly ? expiresAt : undefined };
}

/** Call this before promising a total, so that no freight is guessed. */
export function assertFreightKnown({ shops }: Settled): void {
  if (shops.some(({ basket }) => basket.regionNeeded)) {
    throw new Refusal(Code.parameterInvalid, 'freight.regionNeeded');
  }
}
