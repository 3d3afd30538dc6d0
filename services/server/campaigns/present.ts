import { mostOrderable } from '../../contract/availability';
import { ActivityType, PlatformCampaignState, PurchaseLimit, ShopCampaignState } from '../../contract/states';
import { toWireDate } from '../../contract/dates';
import type { BundleRule } from '../../contract/shapes';
import type { Viewer } from '../accounts/viewer';
import { now } from '../context';
import { toTenths } from '../money';
import type { Deal } from '../offers/pricing';
import { presentCard, type Listing } from '../products/listings';
import type { Campaign, CampaignKind } from './tables';

export type DealListing = Listing & { deal: Deal; listPrice: number };

export function phaseOf({ startsAt, endsAt }: Campaign): 'upcoming' | 'running' | 'ended' {
  if (now() < startsAt) return 'upcoming';
  return now() < endsAt ? 'running' : 'ended';
}

/** The protocol has one id field for each kind of campaign. */
export function campaignIds({ id, kind }: Campaign) {
  const idIf = (wanted: CampaignKind) => (kind === wanted ? id : 0);
  return {
    platformSeckillId: idIf('platformSeckill'),
    platformDiscountId: idIf('platformDiscount'),
    shopSeckillId: idIf('shopSeckill'),
    shopDiscountId: idIf('shopDiscount'),
    shopGroupWorkId: idIf('groupBuy'),
    priceId: idIf('bundle'),
  };
}

export const presentCampaign = (campaign: Campaign) => ({
  ...campaignIds(campaign),
  shopId: campaign.shopId,
  startTime: toWireDate(campaign.startsAt),
  endTime: toWireDate(campaign.endsAt),
  state: (campaign.shopId === null ? PlatformCampaignState : ShopCampaignState)[phaseOf(campaign)],
  ifLimit: campaign.limitPerBuyer === null ? PurchaseLimit.none : PurchaseLimit.limited,
  limitNumber: campaign.limitPerBuyer,
  ifAdd: Number(campaign.allowsCoupons),
  discount: toTenths(campaign.rate ?? 0),
  person: campaign.groupSize,
});

export const bundleRules = ({ id, tiers }: Campaign, viewer: Viewer): BundleRule[] =>
  tiers
    .toSorted((a, b) => a.quantity - b.quantity)
    .flatMap(({ quantity, prices }) => {
      const price = prices[viewer.market.code];
      return price === undefined ? [] : { priceId: id, number: quantity, price: viewer.major(price) };
    });

/** A card with the campaign's price, whether or not the campaign has started. */
export function presentDeal(listing: DealListing, viewer: Viewer) {
  const { campaign, item, price, quotaLeft } = listing.deal;
  const card = presentCard(listing, viewer);
  const available = item.quota ? Math.min(quotaLeft, mostOrderable(listing.sku)) : listing.sku.stock;
  return {
    ...presentCampaign(campaign),
    ...card,
    productImage: card.image,
    activityType: ActivityType[campaign.kind],
    price: viewer.major(price),
    originalPrice: viewer.major(listing.listPrice),
    total: item.quota,
    stockNumber: available,
    limitStockNumber: available,
    saleNumber: item.sold,
    workUsers: campaign.kind === 'groupBuy' ? item.sold : 0,
  };
}
