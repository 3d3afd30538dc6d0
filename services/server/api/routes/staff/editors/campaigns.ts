import { eq } from 'drizzle-orm';
import type { ParamsOf } from '../../../../../contract/endpoint';
import * as api from '../../../../../contract/staff/offers';
import { invalid } from '../../../../platform/errors/refusal';
import { campaignItems, campaigns } from '../../../../schema/catalogue/campaigns';
import { groupBy, uniqueBy } from '../../../../platform/collections';
import { db } from '../../../../platform/context';
import { inIds, containsTranslation } from '../../../../platform/queries/conditions';
import { route } from '../../../routing/route';
import { lockSkus } from '../../../../trade/orders/stock';
import { assertLowersPrices, overlappingCampaigns } from './campaign-validation';
import { crudRoutes } from './crud-routes';
import {
  hasAmount,
  loadAmountConverters,
  percentOffOf,
  rateOf,
  storedPeriod,
  wirePeriod,
} from './conversions';
import { upsert } from './upsert';
import { variantLookup } from './variant-lookup';

type Sent = ParamsOf<typeof api.saveCampaign>;

const itemsOf = (campaignIds: number[]) =>
  db()
    .select()
    .from(campaignItems)
    .where(inIds(campaignItems.campaignId, campaignIds))
    .orderBy(campaignItems.position, campaignItems.skuId);

async function read(ids: number[]) {
  const { major } = await loadAmountConverters();
  const items = await itemsOf(ids);
  const variantOf = await variantLookup(items.map(({ skuId }) => skuId));
  const byCampaign = groupBy(items, (item) => item.campaignId);
  return (await db().select().from(campaigns).where(inIds(campaigns.id, ids))).map((campaign) => ({
    ...campaign,
    ...wirePeriod(campaign),
    amountsOff: major(campaign.amountsOff),
    percentOff: percentOffOf(campaign.rate),
    tiers: campaign.tiers.map(({ quantity, prices }) => ({ quantity, prices: major(prices) })),
    items: byCampaign
      .get(campaign.id)
      ?.map((item) => ({ ...item, ...variantOf(item.skuId), prices: major(item.prices) })),
  }));
}

/** Validates and converts the terms that this kind of campaign uses. */
async function storedTerms(sent: Sent) {
  const { minor } = await loadAmountConverters();
  const { kind, amountsOff, percentOff, tiers, groupSize, groupHours } = sent;
  switch (api.CAMPAIGN_TERMS[kind].offer) {
    case 'amountsOff':
      if (!hasAmount(amountsOff)) throw invalid('desk.noOffer');
      return { amountsOff: minor(amountsOff) };
    case 'percentOff':
      if (!percentOff) throw invalid('desk.noOffer');
      return { rate: rateOf(percentOff) };
    case 'tiers': {
      const usable = uniqueBy(tiers, (tier) => tier.quantity).filter((tier) => hasAmount(tier.prices));
      if (usable.length === 0 || usable.length < tiers.length) throw invalid('desk.badTiers');
      const stored = usable.map(({ quantity, prices }) => ({ quantity, prices: minor(prices) }));
      return { tiers: stored.toSorted((a, b) => a.quantity - b.quantity) };
    }
    case 'prices':
      if (kind !== 'groupBuy') return {};
      if (groupSize < 2 || groupHours < 1) throw invalid('desk.badGroup');
      return { groupSize, groupHours };
  }
}

async function storedItems(
  { kind, items }: Sent,
  shopId: number | null,
  current: api.CampaignRecord | undefined,
) {
  const { minor } = await loadAmountConverters();
  const variantOf = await variantLookup(items.map(({ id }) => id));
  const isPriced = api.CAMPAIGN_TERMS[kind].offer === 'prices';
  const soldBySku = new Map(current?.items.map(({ id, sold }) => [id, sold]));
  return items.map(({ id, prices, quota }, position) => {
    const { partNumber, shopId: seller } = variantOf(id);
    const sold = soldBySku.get(id) ?? 0;
    if (shopId !== null && seller !== shopId) throw invalid('desk.otherShop', { partNumber });
    if (isPriced && !hasAmount(prices)) throw invalid('desk.itemUnpriced', { partNumber });
    if (quota && quota < sold) throw invalid('desk.quotaBelowSold', { partNumber, sold });
    return { skuId: id, prices: isPriced ? minor(prices) : {}, quota: quota || null, sold, position };
  });
}

const editingRoutes = crudRoutes({
  list: api.getCampaignRecords,
  save: api.saveCampaign,
  remove: api.deleteCampaign,
  table: campaigns,
  matches: (term) => containsTranslation(campaigns.name, term),
  read,
  // A checkout updates `sold` under these locks, so it cannot change while the items are rewritten.
  lockFirst: async (id) => lockSkus((await itemsOf([id])).map(({ skuId }) => skuId)),
  async write(sent, current) {
    const { kind, name, allowsCoupons } = sent;
    if (current && current.kind !== kind) throw invalid('desk.kindFixed');
    const shopId = api.CAMPAIGN_TERMS[kind].ofShop ? (sent.shopId ?? 0) : null;
    if (shopId === 0) throw invalid('desk.needsShop');

    const items = await storedItems(sent, shopId, current);
    const terms = await storedTerms(sent);
    await assertLowersPrices(sent);
    const campaignId = await upsert(campaigns, current, {
      ...storedPeriod(sent),
      ...terms,
      kind,
      name,
      shopId,
      allowsCoupons,
      limitPerBuyer: sent.limitPerBuyer || null,
    });
    await db().delete(campaignItems).where(eq(campaignItems.campaignId, campaignId));
    await db()
      .insert(campaignItems)
      .values(items.map((item) => ({ ...item, campaignId })));
    return campaignId;
  },
});

export const campaignEditorRoutes = [
  ...editingRoutes,
  route(api.getCampaignOverlaps, ({ params }) => overlappingCampaigns(params)),
];
