import { sql } from 'drizzle-orm';
import { getCategoryProducts, getProduct } from '../../services/contract/catalogue/products';
import { checkSearch, getSuggestions, searchProducts } from '../../services/contract/catalogue/search';
import { db } from '../../services/server/platform/context';
import { MINUTE } from '../../services/server/platform/durations';
import type { TestCaller } from '../support/caller';
import { DATABASES, startMallOn } from './databases';
import { copyNumbered, growCatalogue } from '../support/grow-catalogue';
import { interleave, millisecondsOf, percentile, report } from './report';

const SIZES = [10_000, 100_000];
const ROUNDS = Number(process.env.ROUNDS ?? 200);
const CATEGORIES = [1, 3, 31, 311];
const COMMON_WORDS = ['pump', 'impeller', '叶轮', 'насос'];

const spreadOver = (size: number, round: number) => copyNumbered(1 + ((round * 4993) % size));

/** These have several words, or are common in descriptions and rare in names. */
const HARDER_WORDS = ['slurry pump', '渣浆泵', 'wear', 'seal'];
const INFLECTED_WORDS = ['насосов', 'vedações', 'assemblies', 'втулок'];
const TYPOS = ['pmup', 'impeler', 'slury pump', 'нассос'];
const UNCOUNTED = 'Common word, with no total cached';
const UNCOUNTED_ROUNDS = 8;

const searchFor = (words: string[]) => async (buyer: TestCaller, _size: number, round: number) =>
  (await buyer.call(searchProducts, { search: words[round % words.length] })).list.length;

/** Each gives how many things it found. */
const CALLS: Record<string, (buyer: TestCaller, size: number, round: number) => Promise<number>> = {
  Product: async (buyer, size, round) =>
    Object.keys((await buyer.call(getProduct, { productId: spreadOver(size, round).id })).map).length,
  'First category page': async (buyer, _, round) =>
    (await buyer.call(getCategoryProducts, { classifyId: CATEGORIES[round % CATEGORIES.length] })).list
      .length,
  'Part-number search': async (buyer, size, round) =>
    (await buyer.call(searchProducts, { search: spreadOver(size, round).partNumber })).list.length,
  'Common-word search': searchFor(COMMON_WORDS),
  'Harder common words': searchFor(HARDER_WORDS),
  'Inflected common words': searchFor(INFLECTED_WORDS),
  'Suggestions for a common word': async (buyer, _, round) =>
    (await buyer.call(getSuggestions, { search: COMMON_WORDS[round % COMMON_WORDS.length] })).products.length,
  'Check of a common word': async (buyer, _, round) =>
    Number(
      !(await buyer.call(checkSearch, { search: COMMON_WORDS[round % COMMON_WORDS.length] })).correction,
    ),
  'Correction of a typo': async (buyer, _, round) =>
    (await buyer.call(checkSearch, { search: TYPOS[round % TYPOS.length] })).correction.length,
  [UNCOUNTED]: searchFor(COMMON_WORDS),
};

test.for(DATABASES)('the catalogue at two sizes: %s', async (database) => {
  const malls = [];
  for (const size of SIZES) {
    const mall = await startMallOn(database);
    onTestFinished(() => mall.close());
    await growCatalogue(mall, size);
    malls.push({ size, mall, buyer: await mall.as('buyer@example.com') });
  }

  const rows = [];
  for (const [name, call] of Object.entries(CALLS)) {
    const rounds = name === UNCOUNTED ? UNCOUNTED_ROUNDS : ROUNDS;
    const samples = await interleave(malls, rounds, async ({ buyer, mall, size }, round) => {
      if (name === UNCOUNTED) mall.clock.advance(2 * MINUTE);
      // Any write to the catalogue makes the server forget its pages, so every call here finds its page anew.
      await mall.run(() => db().execute(sql`delete from fitments where false`));
      return millisecondsOf(async () => expect(await call(buyer, size, round)).toBeGreaterThan(0));
    });
    const [small, large] = samples.map((times) => percentile(times, 0.95));
    rows.push({
      Call: name,
      Calls: rounds,
      'p95 at 10,000, ms': small.toFixed(1),
      'p95 at 100,000, ms': large.toFixed(1),
      Ratio: (large / small).toFixed(2),
      'Slowest at 100,000, ms': Math.max(...samples[1]).toFixed(0),
    });
  }
  report(`Catalogue size, ${database}`, rows);
});
