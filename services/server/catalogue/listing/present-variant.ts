import { roundUpToOrderable } from '../../../contract/catalogue/sales-unit';
import type { Viewer } from '../../people/accounts/viewer';
import { presentCard, type Listing } from '../products/listings';
import { presentSalesUnit } from '../products/sales-unit';
import { breaksOf } from '../unit-prices/price-rules';

/** Gives a `ListedVariant`. Someone who sees no prices does not learn where the price falls either. */
export function presentVariant(listing: Listing, viewer: Viewer) {
  const { sku, offer } = listing;
  const salesUnit = presentSalesUnit(sku, viewer);
  const breaks = (offer && viewer.seesPrices ? breaksOf(offer) : []).map(({ quantity, price }) => ({
    number: roundUpToOrderable(salesUnit, quantity),
    price: viewer.major(price),
  }));
  return {
    ...presentCard(listing, viewer),
    ...salesUnit,
    leadTimeDays: sku.leadTimeDays,
    // When one pack passes two breaks, only the later and lower price is ever paid.
    breaks: breaks.filter(({ number }, place) => number !== breaks[place + 1]?.number),
  };
}
