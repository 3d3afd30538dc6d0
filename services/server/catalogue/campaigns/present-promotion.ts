import { ActivityType } from '../../../contract/states';
import { toWireDate } from '../../../contract/dates';
import type { Viewer } from '../../people/accounts/viewer';
import { bundleRules, campaignIds } from './present-campaign';
import { now } from '../../platform/context';
import {
  breaksOf,
  dealInForce,
  offeredGroup,
  priceWithoutCampaign,
  type Deal,
  type Offer,
} from '../unit-prices/price-rules';

/**
 * Returns the campaign that a product page shows: a running one or, when no promotion applies, the next to
 * start.
 */
function featuredDeal(offer: Offer): Deal | undefined {
  const willApply = (deal: Deal) => !deal.running && dealInForce(offer, deal) === deal;
  const upcoming = offer.activityType === ActivityType.none ? offer.deals.find(willApply) : undefined;
  return offeredGroup(offer) ?? offer.deal ?? upcoming;
}

function campaignFields({ campaign, item, running, quotaLeft }: Deal, viewer: Viewer) {
  return {
    activityType: ActivityType[campaign.kind],
    activityName: viewer.translate(campaign.name),
    ...campaignIds(campaign),
    startTime: toWireDate(campaign.startsAt),
    endTime: toWireDate(campaign.endsAt),
    ifEnable: Number(!running),
    time: (running ? campaign.endsAt : campaign.startsAt).getTime() - now().getTime(),
    ifAdd: Number(campaign.allowsCoupons),
    total: item.quota,
    surplusNumber: item.quota === null ? 0 : quotaLeft,
    limitNumber: campaign.limitPerBuyer,
    person: campaign.groupSize,
    rules: bundleRules(campaign, viewer),
  };
}

/** A sku's prices and promotion, as its product's page shows them. */
export function presentActivity(offer: Offer | undefined, viewer: Viewer) {
  if (!offer) return { ifUnavailable: 1 };
  const featured = featuredDeal(offer);
  const group = featured === offer.group ? featured : undefined;
  return {
    price: viewer.major(group?.price ?? offer.price),
    originalPrice: viewer.major(group ? offer.listPrice : offer.originalPrice),
    alonePrice: viewer.major(offer.price),
    listPrice: viewer.major(priceWithoutCampaign(offer)),
    breaks: breaksOf(offer).map(({ quantity, price }) => ({ number: quantity, price: viewer.major(price) })),
    upcomingPrice: featured && !featured.running ? viewer.major(featured.price) : 0,
    ...(featured ? campaignFields(featured, viewer) : { activityType: offer.activityType, ifAdd: 1 }),
    ...(!group && offer.price === offer.contractPrice && { ifAdd: 0 }),
  };
}
