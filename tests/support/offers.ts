// Replies and helpers for the tests of blocks that draw products and campaigns.
import { toWireDate } from '../../services/contract/dates';

export const STORE = { kind: 'store', shopId: 7 };
export const HOUR = 3_600_000;

const NOON = Date.UTC(2031, 2, 14, 12);

/** A clock that moves only when told to. */
export function stoppedClock() {
  let time = NOON;
  return { now: () => time, advance: (ms) => (time += ms) };
}

/** Dates that lie this far from a stopped clock's first moment. */
export const period = (from, to) => ({ startTime: toWireDate(NOON + from), endTime: toWireDate(NOON + to) });

export const part = (id, fields = {}) => ({
  productId: id,
  skuId: id + 100,
  shopId: STORE.shopId,
  productName: `Liner ${id}`,
  price: 400 + id,
  ...fields,
});

export const parts = (count) => Array.from({ length: count }, (_, index) => part(index + 1));

export const paged = (list) => ({ total: list.length, list });

/** The names on the product cards, in order. */
export const cardNames = (root) => [...root.querySelectorAll('article a[title]')].map((link) => link.title);

/** What a block asked for, without the calls that every page makes. */
export const dataCalls = (calls) =>
  calls
    .filter(({ path }) => !['/capabilities', '/market/getMarkets'].includes(path))
    .map(({ path, params }) => [path, params]);
