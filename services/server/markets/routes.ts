import * as canvas from '../../contract/canvas';
import { getMarkets, type Market } from '../../contract/markets';
import type { Viewer } from '../accounts/viewer';
import { route } from '../http/route';
import { allMarkets } from './markets';
import type { Market as MarketRow } from './tables';

export const presentMarket = (market: MarketRow, viewer: Pick<Viewer, 'read'>): Market => ({
  id: market.id,
  marketCode: market.code,
  marketName: viewer.read(market.name),
  country: viewer.read(market.country),
  currencyUnit: market.currencySymbol,
  currency: market.currency,
  currencyDecimals: market.decimals,
});

export const marketRoutes = [getMarkets, canvas.getMarkets].map((endpoint) =>
  route(endpoint, async ({ viewer }) => (await allMarkets()).map((market) => presentMarket(market, viewer))),
);
