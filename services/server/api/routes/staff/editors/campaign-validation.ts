// Checks that a campaign lowers prices, and finds the campaigns that overlap it.
import { and, gt, lt, ne } from 'drizzle-orm';
import type { ParamsOf } from '../../../../../contract/endpoint';
import {
  CAMPAIGN_TERMS,
  type getCampaignOverlaps,
  type saveCampaign,
} from '../../../../../contract/staff/offers';
import { invalid } from '../../../../platform/errors/refusal';
import { inIds } from '../../../../platform/queries/conditions';
import { campaignItems, campaigns, type Campaign } from '../../../../schema/catalogue/campaigns';
import { groupBy } from '../../../../platform/collections';
import { db, now } from '../../../../platform/context';
import { allMarkets } from '../../../../people/markets/markets';
import type { Market } from '../../../../schema/people/markets';
import { toMajor, toMinor } from '../../../../platform/money';
import { PRECEDENCE } from '../../../../catalogue/unit-prices/price-rules';
import { skuPrices } from '../../../../schema/catalogue/products';
import { storedPeriod } from './conversions';
import { variantLookup } from './variant-lookup';

type Sent = ParamsOf<typeof saveCampaign>;
type Item = Sent['items'][number];

function isOfferedIn({ code }: Market, { kind, amountsOff, tiers }: Sent, item: Item): boolean {
  switch (CAMPAIGN_TERMS[kind].offer) {
    case 'amountsOff':
      return Boolean(amountsOff[code]);
    case 'percentOff':
      return true;
    case 'prices':
      return Boolean(item.prices[code]);
    case 'tiers':
      return tiers.some(({ prices }) => prices[code]);
  }
}

/** Refuses terms that lower no price. They are compared with the market's price, before any price group. */
export async function assertLowersPrices(sent: Sent): Promise<void> {
  // Staff can always end a campaign, whatever has happened to its products' prices since.
  if (storedPeriod(sent).endsAt <= now()) return;
  const skuIds = sent.items.map(({ id }) => id);
  const variantOf = await variantLookup(skuIds);
  const prices = await db().select().from(skuPrices).where(inIds(skuPrices.skuId, skuIds));
  const { offer } = CAMPAIGN_TERMS[sent.kind];
  let appliesSomewhere = false;

  for (const market of await allMarkets()) {
    const { code, currency } = market;
    const priceOf = new Map(
      prices.filter((row) => row.marketId === market.id).map((row) => [row.skuId, row.price]),
    );
    let highest = 0;
    for (const item of sent.items) {
      const price = priceOf.get(item.id);
      if (price === undefined || !isOfferedIn(market, sent, item)) continue;
      const facts = { partNumber: variantOf(item.id).partNumber, price: toMajor(price, market), currency };
      const [amountOff = 0, asked = 0] = [sent.amountsOff[code], item.prices[code]];
      if (offer === 'amountsOff' && amountOff >= facts.price) throw invalid('desk.amountOffTooHigh', facts);
      if (offer === 'prices' && asked >= facts.price) throw invalid('desk.priceNotLower', facts);
      highest = Math.max(highest, price);
    }
    if (highest === 0) continue;
    appliesSomewhere = true;
    const uselessTier = sent.tiers.find(
      (tier) => toMinor(tier.prices[code] ?? 0, market) >= tier.quantity * highest,
    );
    if (offer === 'tiers' && uselessTier) {
      const { quantity } = uselessTier;
      throw invalid('desk.tierNotLower', { quantity, price: toMajor(quantity * highest, market), currency });
    }
  }
  if (!appliesSomewhere) throw invalid('desk.offerInNoMarket');
}

type Contender = Pick<Campaign, 'id' | 'kind' | 'startsAt'>;

/** A seckill or a discount keeps a group buy off the product's page. */
const rankOf = ({ kind }: Contender) => (kind === 'groupBuy' ? PRECEDENCE.length : PRECEDENCE.indexOf(kind));

const outranks = (a: Contender, b: Contender): boolean =>
  (rankOf(a) - rankOf(b) || a.startsAt.getTime() - b.startsAt.getTime() || a.id - b.id) < 0;

/** A bundle prices units bought alone and a group buy those in a group, so both can run. */
const compete = (a: Contender, b: Contender) => [a.kind, b.kind].toSorted().join() !== 'bundle,groupBuy';

export async function overlappingCampaigns({ id, kind, ...period }: ParamsOf<typeof getCampaignOverlaps>) {
  const { startsAt, endsAt } = storedPeriod(period);
  const edited = { id: id || Infinity, kind, startsAt };
  const others = await db()
    .select()
    .from(campaigns)
    .where(
      and(
        ne(campaigns.id, id ?? 0),
        lt(campaigns.startsAt, endsAt),
        gt(campaigns.endsAt, startsAt),
        gt(campaigns.endsAt, now()),
      ),
    )
    .orderBy(campaigns.id);
  const rivals = others.filter((other) => compete(other, edited));
  const rivalIds = rivals.map((rival) => rival.id);
  const items = await db().select().from(campaignItems).where(inIds(campaignItems.campaignId, rivalIds));
  const itemsByCampaign = groupBy(items, ({ campaignId }) => campaignId);
  return rivals.map((rival) => ({
    ...rival,
    wins: outranks(rival, edited),
    skuIds: itemsByCampaign.get(rival.id)?.map(({ skuId }) => skuId),
  }));
}
