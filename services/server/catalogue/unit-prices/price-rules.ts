// Computes the unit price of a sku. These functions are pure: `load-offers.ts` fetches their input.
import { ActivityType } from '../../../contract/states';
import type { MarketCode } from '../../../contract/people/markets';
import type { Campaign, CampaignItem, CampaignKind } from '../../schema/catalogue/campaigns';
import { applyRate } from '../../platform/money';
import type { MemberPrice } from '../../schema/catalogue/member-levels';

/** A campaign's terms for one sku. */
export interface Deal {
  campaign: Campaign;
  item: CampaignItem;
  /** The price of one unit. A bundle does not change it, and lowers the line's total instead. */
  price: number;
  running: boolean;
  /** Infinity when there is no quota. */
  quotaLeft: number;
}

/** Amounts are minor units of the viewer's currency. */
export interface Offer {
  /** The market's price after the buyer's price group, before any promotion. */
  listPrice: number;
  /** The company's price for this quantity, if it is below `listPrice`. No other price is above it. */
  contractPrice: number | undefined;
  /** What one unit costs now, bought alone. */
  price: number;
  /** The price to show struck through. It equals `price` when there is no saving. */
  originalPrice: number;
  /** The one promotion that applies to a line bought alone: never a group buy. */
  activityType: (typeof ActivityType)[keyof typeof ActivityType];
  /** The seckill, discount or bundle behind `activityType`. */
  deal: Deal | undefined;
  /** A running group buy. Its price applies only to a buyer who starts or joins a group. */
  group: Deal | undefined;
  /** Every campaign of the sku that has not ended, upcoming and sold-out ones too. */
  deals: Deal[];
  /** What it was worked out from, for `offerAt`. */
  facts: PricingFacts;
}

export interface PricingFacts {
  market: MarketCode;
  now: Date;
  marketPrice: number;
  formerPrice: number | null;
  priceGroupRate: number;
  entries: { campaign: Campaign; item: CampaignItem }[];
  memberPrice: Pick<MemberPrice, 'rate' | 'prices'> | undefined;
  /** The prices of the buyer's company that are in force, each from a quantity up. */
  contract: { minQuantity: number; price: number }[];
  /** The smallest quantity that can be ordered, which is the one that lists price. */
  leastQuantity: number;
}

/** Where campaigns overlap, the first of these kinds sets the price, even if a later one is cheaper. */
export const PRECEDENCE: CampaignKind[] = [
  'platformSeckill',
  'platformDiscount',
  'shopSeckill',
  'shopDiscount',
  'bundle',
];

type Entry = PricingFacts['entries'][number];

function askedPrice({ campaign, item }: Entry, listPrice: number, market: MarketCode): number | undefined {
  switch (campaign.kind) {
    case 'platformSeckill': {
      const amountOff = campaign.amountsOff[market];
      return amountOff === undefined ? undefined : listPrice - amountOff;
    }
    case 'platformDiscount':
    case 'shopDiscount':
      return campaign.rate === null ? undefined : applyRate(listPrice, campaign.rate);
    case 'shopSeckill':
    case 'groupBuy':
      return item.prices[market];
    case 'bundle':
      return campaign.tiers.some(({ prices }) => prices[market] !== undefined) ? listPrice : undefined;
  }
}

/** Returns undefined when the campaign has no amount for the market, or would make the sku free. */
function dealOf(entry: Entry, listPrice: number, market: MarketCode, now: Date): Deal | undefined {
  const asked = askedPrice(entry, listPrice, market);
  if (asked === undefined || asked <= 0) return undefined;
  const { campaign, item } = entry;
  return {
    campaign,
    item,
    // A set price can be above what the buyer's price group already pays.
    price: Math.min(asked, listPrice),
    running: campaign.startsAt <= now && now < campaign.endsAt,
    quotaLeft: item.quota === null ? Infinity : item.quota - item.sold,
  };
}

export function memberPriceOf(
  terms: PricingFacts['memberPrice'],
  listPrice: number,
  market: MarketCode,
): number {
  const asked = terms?.rate ? applyRate(listPrice, terms.rate) : terms?.prices[market];
  return asked && asked > 0 ? Math.min(asked, listPrice) : listPrice;
}

/** Of two campaigns of one kind, the one that started first wins: `deals` are in that order. */
function chooseDeals(deals: Deal[], time: Date): Pick<Offer, 'deal' | 'group'> {
  const open = deals.filter(
    ({ campaign, quotaLeft }) => campaign.startsAt <= time && time < campaign.endsAt && quotaLeft > 0,
  );
  const firstOf = (kind: CampaignKind) => open.find(({ campaign }) => campaign.kind === kind);
  return { deal: PRECEDENCE.map(firstOf).find(Boolean), group: firstOf('groupBuy') };
}

/** A product page offers a group buy unless a seckill or a discount is running. */
export const offeredGroup = ({ deal, group }: Pick<Offer, 'deal' | 'group'>): Deal | undefined =>
  deal && deal.campaign.kind !== 'bundle' ? undefined : group;

/**
 * The deal that a buyer gets when they follow `advertised` to the product: now, or at its start if that is
 * still to come. It is another one, or none, when `advertised` is outranked or sold out.
 */
export function dealInForce(offer: Offer, advertised: Deal): Deal | undefined {
  const chosen = advertised.running ? offer : chooseDeals(offer.deals, advertised.campaign.startsAt);
  return advertised.campaign.kind === 'groupBuy' ? offeredGroup(chosen) : chosen.deal;
}

/** The lowest contract price that this quantity reaches, or Infinity. */
const contractCap = ({ contract }: PricingFacts, quantity: number): number =>
  Math.min(...contract.map(({ minQuantity, price }) => (minQuantity <= quantity ? price : Infinity)));

/**
 * A campaign that does not beat the contract is passed over, with its limits and its short deadline. A bundle stays,
 * since it lowers a line's total only where it is cheaper. A group that was offered stays open at any quantity.
 */
function underContract(deals: Deal[], facts: PricingFacts, cap: number): Deal[] {
  const groupCap = contractCap(facts, facts.leastQuantity);
  return deals
    .filter(
      ({ campaign: { kind }, price }) => kind === 'bundle' || price < (kind === 'groupBuy' ? groupCap : cap),
    )
    .map((deal) => ({ ...deal, price: Math.min(deal.price, cap) }));
}

function typeWithoutCampaign(price: number, listPrice: number, cap: number): Offer['activityType'] {
  if (price === listPrice) return ActivityType.none;
  return price === cap ? ActivityType.contractPrice : ActivityType.memberPrice;
}

/** Promotions start from the list price and never from the contract's, so the two do not add up. */
export function priceOffer(facts: PricingFacts, quantity = facts.leastQuantity): Offer {
  const { market, now } = facts;
  const listPrice = applyRate(facts.marketPrice, facts.priceGroupRate);
  const cap = contractCap(facts, quantity);
  const advertised = facts.entries.flatMap((entry) => dealOf(entry, listPrice, market, now) ?? []);
  const deals = underContract(advertised, facts, cap);
  const { deal, group } = chooseDeals(deals, now);
  const price = deal?.price ?? Math.min(memberPriceOf(facts.memberPrice, listPrice, market), cap);
  const formerPrice = applyRate(facts.formerPrice ?? 0, facts.priceGroupRate);
  return {
    listPrice,
    contractPrice: cap < listPrice ? cap : undefined,
    price,
    originalPrice: price < listPrice ? listPrice : Math.max(formerPrice, listPrice),
    activityType: deal ? ActivityType[deal.campaign.kind] : typeWithoutCampaign(price, listPrice, cap),
    deal,
    group,
    deals,
    facts,
  };
}

/** The offer for a line of this many units. Only a contract makes it differ from the one in lists. */
export const offerAt = (offer: Offer, quantity: number): Offer =>
  offer.facts.contract.length > 0 && quantity > offer.facts.leastQuantity
    ? priceOffer(offer.facts, quantity)
    : offer;

/** What a unit costs a buyer who declines its campaign. */
export const priceWithoutCampaign = (offer: Offer): number => offer.contractPrice ?? offer.listPrice;

/** The larger quantities from which the contract lowers the unit price, smallest first. */
export function breaksOf(offer: Offer): { quantity: number; price: number }[] {
  const quantities = offer.facts.contract.map(({ minQuantity }) => minQuantity).toSorted((a, b) => a - b);
  const breaks: ReturnType<typeof breaksOf> = [];
  for (const quantity of quantities) {
    const { price, contractPrice } = offerAt(offer, quantity);
    if (price === contractPrice && price < (breaks.at(-1) ?? offer).price) breaks.push({ quantity, price });
  }
  return breaks;
}
