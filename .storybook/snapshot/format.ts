// A snapshot holds the demo's replies as an approved buyer gets them. Lists are recorded whole and narrowed
// on reading, so any choice of products, coupons or campaigns can be previewed.
import * as z from 'zod/mini';
import { getProducts } from '../../services/contract/canvas';
import type { Call } from '../../services/contract/endpoint';
import { getCurve, selectPumps } from '../../services/contract/pumps';
import { siteSettings } from '../../services/contract/site-settings';

export const INDEX_FILE = 'index.json';

export const snapshotIndex = z.object({
  takenAt: z.number(),
  settings: siteSettings,
  /** Market codes by id. */
  markets: z.record(z.string(), z.string()),
  /** Product ids by category id. */
  categories: z.record(z.string(), z.array(z.number())),
  /** Pump curves by product id. */
  curves: z.record(z.string(), getCurve.reply),
});
export type SnapshotIndex = z.output<typeof snapshotIndex>;

/** Replies by `keyOf` their call. */
export const replies = z.record(z.string(), z.unknown());

/** A reply is kept in the file of what it depends on. */
export const filesOf = (market: string, language: string) => ({
  byMarket: `market-${market}.json`,
  byLanguage: `language-${language}.json`,
  byBoth: `market-${market}-language-${language}.json`,
});

const NARROWING = ['ids', 'search', 'page', 'pageSize'];
const SAME_FOR_ALL = ['terminal', 'marketId'];

/** Names the whole list that a call reads from. */
export function keyOf({ path, params }: Pick<Call, 'path' | 'params'>): string {
  if (path === selectPumps.path) return getProducts.path;
  const ignored = [
    ...NARROWING,
    ...SAME_FOR_ALL,
    ...(path === getProducts.path ? ['classifyId', 'shopId'] : []),
  ];
  const kept = Object.entries(params).filter(([name, value]) => value && !ignored.includes(name));
  return [path, ...kept.map(([name, value]) => `${name}=${String(value)}`).toSorted()].join(' ');
}
