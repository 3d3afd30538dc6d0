import type { Viewer } from '../../people/accounts/viewer';
import { groupBy } from '../../platform/collections';
import { recentCounts, rememberCounts } from '../../platform/queries/count-cache';
import { pageWindow, type Paging } from '../../platform/queries/paging';
import type { Campaign } from '../../schema/catalogue/campaigns';
import { chosenSort, type Sorting } from '../products/sorting';
import { dealListings, pageOfDeals } from './campaigns';

/** Some items are variants of one product, or are not listed, so more are priced than a page needs. */
const ITEMS_PER_WANTED = 2;

/** An item is not listed for a price group that it leaves nothing to pay, or for a company whose contract beats it. */
const totalKey = ({ id }: Campaign, { market, account }: Viewer) =>
  JSON.stringify(['campaign', id, market.id, account?.priceGroupId, account?.companyId]);

/**
 * While a long campaign's total is cached, an early page needs only its first items. Returns undefined if they do
 * not fill the page: outranked items are listed last, so they do not count.
 */
async function pageFromFirstItems(campaign: Campaign, query: Sorting & Paging, viewer: Viewer) {
  const cached = recentCounts(totalKey(campaign, viewer));
  if (!cached || chosenSort(query, viewer)) return undefined;
  const { limit, offset } = pageWindow(query);
  const wanted = offset + limit;
  const first = await dealListings([campaign], {}, viewer, wanted * ITEMS_PER_WANTED);
  const leading = first.filter(({ deal, inForce }) => deal === inForce);
  return leading.length < wanted
    ? undefined
    : { ...pageOfDeals(leading, query, viewer), total: cached.total };
}

/** Returns the same page of each campaign's products, in the order of `chosen`. */
export async function pageOfEachCampaign(chosen: Campaign[], query: Sorting & Paging, viewer: Viewer) {
  const [only, second] = chosen;
  const quick = only && !second && (await pageFromFirstItems(only, query, viewer));
  if (quick) return [{ campaign: only, ...quick }];

  const listings = groupBy(await dealListings(chosen, {}, viewer), ({ deal }) => deal.campaign.id);
  return chosen.map((campaign) => {
    const page = pageOfDeals(listings.get(campaign.id) ?? [], query, viewer);
    rememberCounts(totalKey(campaign, viewer), { total: page.total });
    return { campaign, ...page };
  });
}
