import type * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { MARKETS_PATH } from '../first-call-paths';
import { int, list, object, text } from '../wire';

export const MARKET_CODES = ['zh', 'en', 'els', 'esc', 'fr'] as const;
export type MarketCode = (typeof MARKET_CODES)[number];

export const market = object({
  id: int,
  marketCode: text,
  marketName: text,
  country: text,
  /** A symbol, such as ￥. */
  currencyUnit: text,
  /** ISO 4217, with its number of decimals. Other servers send only the symbol. */
  currency: text,
  currencyDecimals: int,
});
export type Market = z.output<typeof market>;

export const getMarkets = endpoint('GET', MARKETS_PATH, 'anyone', {}, list(market));
