import { addedTax } from '../../../contract/trade/tax';
import { toMajor } from '../../platform/money';
import type { Market } from '../../schema/people/markets';
import type { Order } from '../../schema/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import { allMarkets } from '../../people/markets/markets';

export const payableOf = (order: Order): number =>
  order.goods + order.freight - order.discount + addedTax(order.tax, order.taxTerms);

/** Formats an amount for a message in any language, as a bank's form takes it: `1250.00 USD`. */
export const formatAmount = (minor: number, market: Market): string =>
  `${toMajor(minor, market).toFixed(market.decimals)} ${market.currency}`;

export const presentCurrency = (market: Pick<Market, 'currency' | 'currencySymbol' | 'decimals'>) => ({
  currency: market.currency,
  currencyUnit: market.currencySymbol,
  currencyDecimals: market.decimals,
});

/** An order keeps the currency that it was placed in, so this returns a function that puts the viewer in its market. */
export async function loadOrderViewers(viewer: Viewer): Promise<(order: Pick<Order, 'marketId'>) => Viewer> {
  const markets = await allMarkets();
  return ({ marketId }) => {
    const market = markets.find(({ id }) => id === marketId) ?? viewer.market;
    return { ...viewer, market, major: (minor) => toMajor(minor, market) };
  };
}
