import { eq, sql } from 'drizzle-orm';
import { getComparison } from '../../services/contract/catalogue/comparison';
import { checkSearch, searchProducts } from '../../services/contract/catalogue/search';
import { dismissFailedSearch, getFailedSearches } from '../../services/contract/staff/failed-searches';
import { Code } from '../../services/contract/codes';
import { product } from '../../services/demo/catalogue/products';
import { MAX_FAILED_SEARCHES } from '../../services/server/catalogue/search/failed-searches';
import { completeSearchIndex } from '../../services/server/catalogue/search/search-index';
import { db, now } from '../../services/server/platform/context';
import { DAY, MINUTE } from '../../services/server/platform/durations';
import { products } from '../../services/server/schema/catalogue/products';
import { failedSearches, searchEntries, searchWords } from '../../services/server/schema/catalogue/search';
import { addProduct, addShelf } from '../support/catalogue';
import { startMall } from '../support/mall';

const mall = await startMall();
afterAll(() => mall.close());
const { visitor } = mall;
const shelf = await mall.run(addShelf);
const add = (name, fields = {}) => mall.run(() => addProduct({ ...shelf, name, ...fields }));

const find = async (search, params = {}) => (await visitor.call(searchProducts, { search, ...params })).list;
const onShelf = async (search) =>
  (await find(search, { classifyId: shelf.categoryId, pageSize: 100 })).map(({ productId }) => productId);
const correctionOf = async (search, caller = visitor) =>
  (await caller.call(checkSearch, { search })).correction;

describe('word forms', () => {
  test.each([
    ['en', 'Gearbox assembly', ['assemblies', 'gearboxes']],
    ['en', 'Wing nut', ['nuts']],
    ['en', 'Spare batteries', ['battery']],
    ['fr', 'Tuyau en métal', ['tuyaux', 'métaux', 'METAUX']],
    ['fr', 'Garniture renforcée', ['garnitures renforcées', 'renforces']],
    ['esc', 'Conexión del motor', ['conexiones', 'motores']],
    ['esc', 'Eje reforzado', ['ejes', 'reforzadas']],
    ['pt', 'Anel de vedação', ['anéis', 'aneis', 'vedações', 'vedacoes']],
    ['pt', 'Mancais', ['mancal']],
    ['els', 'Шламовый насос', ['насосов', 'насосами', 'шламовых насосов']],
    ['els', 'Втулка, гайка и кольцо', ['втулок', 'гаек', 'колец', 'втулкой']],
    ['els', 'Фланец', ['фланцы', 'фланцев']],
    ['zh', '耐磨 衬板', ['耐磨衬板']],
  ])('in %s, “%s” is found by %j', async (language, name, keywords) => {
    const { productId } = await add({ [language]: name });
    for (const keyword of keywords)
      expect([keyword, await onShelf(keyword)]).toEqual([keyword, expect.arrayContaining([productId])]);
  });

  test.each([
    ['Tool case', 'casing'],
    ['Sleeve that fits', 'fittings'],
    ['Timer, one minute', 'nuts'],
    ['Lining', 'lines'],
  ])('“%s” is not found by “%s”', async (name, keyword) => {
    await add({ en: 'Casing with a fitting and a nut' });
    const { productId } = await add({ en: name });
    expect(await onShelf(keyword)).not.toContain(productId);
  });

  test('reach an older index once the job has completed it', async () => {
    await mall.run(async () => {
      await db().delete(searchWords);
      await db().update(searchEntries).set({ optionWords: null });
    });
    expect(await onShelf('насосами')).toEqual([]);
    expect((await find('slurry pump'))[0].productName).toMatch(/slurry pump/i);
    await mall.run(completeSearchIndex.run);
    expect(await onShelf('насосами')).toHaveLength(1);
  });
});

test.each([
  'rubber impeller',
  'impellers rubber',
  'rubber impeller NH-100',
  '橡胶叶轮',
  'roue caoutchouc',
  'impulsor de caucho',
  'резиновое колесо',
  'rotor de borracha',
])('“%s” leads with a rubber impeller', async (search) => {
  const [first] = await find(search);
  expect(first).toMatchObject({
    productName: expect.stringMatching(/impeller/i),
    SKU: expect.stringMatching(/-20$/),
    image: expect.stringContaining('rubber'),
  });
});

describe('typos', () => {
  test.each([
    ['impeler', 'impeller'],
    ['IMPELER', 'impeller'],
    ['pmup', 'pump'],
    ['inpellor', 'impeller'],
    ['ruber impeler', 'rubber impeller'],
    ['impeler NH-100', 'impeller NH-100'],
    ['high-chorme', 'high-chrome'],
    ['нассос', 'насос'],
    ['caoutchuc', 'caoutchouc'],
    ['etancheitte', 'étanchéité'],
    ['heavy-duty slury pump NH-100', 'heavy-duty slurry pump NH-100'],
  ])('“%s” is corrected to “%s”, and only by the call that says so', async (typed, meant) => {
    expect(await correctionOf(typed)).toBe(meant);
    expect(await find(typed)).toEqual([]);
    expect(await find(meant)).not.toEqual([]);
  });

  test('a text that finds something is left alone, even beside a commoner word', async () => {
    await add({ en: 'Impaller' });
    expect(await correctionOf('impaller')).toBe('');
    expect(await correctionOf('насосов')).toBe('');
  });

  test('a part number or a model is never guessed', async () => {
    await add({ en: 'Sundries for the WKLX pump' }, { partNumbers: ['SEAL-KIT'] });
    const guesses = ['NOR.0707-61', 'NRO.0707-60', 'NH-101', 'impeller NH-101', 'impeler NH-101', 'NJ-100'];
    for (const typed of [...guesses, 'WKLY', 'wkly', 'wkly pump', 'SEAL-KTI', 'seel-kit', 'impeler7']) {
      expect([typed, await correctionOf(typed)]).toEqual([typed, '']);
    }
  });

  test('a correction comes only from what is on sale in the market', async () => {
    const { productId } = await add({ en: 'Flywheel' });
    await add({ en: 'Turbocharger' }, { prices: { zh: 100 } });
    expect(await correctionOf('flyweel')).toBe('flywheel');
    await mall.run(() => db().update(products).set({ onSale: false }).where(eq(products.id, productId)));
    expect(await correctionOf('flyweel')).toBe('');
    expect(await correctionOf('turbocharjer')).toBe('');
    expect(await correctionOf('turbocharjer', visitor.with({ market: 'zh' }))).toBe('turbocharger');
  });

  test.each(['%', "'; --", 'qqqq '.repeat(59), 'a'.repeat(300), 'ﷺ'.repeat(300), '😀', 'ßœ ıİ'])(
    'odd text %# has no correction, and is stored',
    async (typed) => {
      expect(await correctionOf(typed, await mall.newBuyer())).toBe('');
      await (await mall.as('staff@example.com')).call(getFailedSearches);
      expect(mall.errors).toEqual([]);
    },
  );
});

describe('failed searches', () => {
  const listed = async (params) =>
    (await (await mall.as('staff@example.com')).call(getFailedSearches, params)).list;

  test('count each person once in a while, in any spelling, and never staff or a list’s own calls', async () => {
    const [one, other, staff] = [
      await mall.newBuyer(),
      await mall.newBuyer(),
      await mall.as('staff@example.com'),
    ];
    for (const caller of [one, one, other, staff]) await correctionOf('Zeppelin X9', caller);
    await correctionOf('zeppelin x-9', one);
    for (const page of [1, 2]) await one.call(searchProducts, { search: 'zeppelin x9', page, minMoney: 5 });
    expect(await listed({ search: 'zeppelin' })).toMatchObject([
      { text: 'Zeppelin X9', searches: 2, correction: '' },
    ]);

    mall.clock.advance(31 * MINUTE);
    await correctionOf('zeppelin x9', one);
    const [{ searches, searchId }] = await listed({ search: 'zeppelin' });
    expect(searches).toBe(3);
    await staff.call(dismissFailedSearch, { searchId });
    expect(await listed({ search: 'zeppelin' })).toEqual([]);
  });

  test('hold corrected typos apart, and nothing that found a product, a shop or an old number', async () => {
    const buyer = await mall.newBuyer();
    await listed();
    await mall.run(() => db().delete(failedSearches));
    for (const typed of ['impeller', 'Test shop', 'beering', 'dirigible']) await correctionOf(typed, buyer);
    expect(await listed({ corrected: 1 })).toMatchObject([{ text: 'beering', correction: 'bearing' }]);
    expect(await listed({ corrected: 0 })).toMatchObject([{ text: 'dirigible' }]);
  });

  test('are bounded for one person, in number and in age', async () => {
    const robot = await mall.newBuyer();
    for (let number = 0; number < 32; number++) await correctionOf(`ZZ-${number}`, robot);
    expect(await listed({ search: 'ZZ-', pageSize: 100 })).toHaveLength(30);

    await mall.run(() =>
      db().execute(sql`
        insert into failed_searches (market_id, key, text, searches, last_searched_at)
        select 1, 'junk' || n, 'junk' || n, case n when 1 then 9 else 1 end,
          ${now().toISOString()}::timestamptz - case n when 1 then interval '2 days' else interval '0' end
        from generate_series(1, ${MAX_FAILED_SEARCHES}) n`),
    );
    await correctionOf('one more 1', await mall.newBuyer());
    expect((await listed())[0].text).toBe('junk1');
    expect(await mall.run(() => db().$count(failedSearches))).toBe(MAX_FAILED_SEARCHES);

    mall.clock.advance(91 * DAY);
    await correctionOf('one more 2');
    await mall.runJobs();
    expect(await mall.run(() => db().$count(failedSearches))).toBe(1);
  });
});

describe('a comparison', () => {
  test('gives each variant once and in order, with its own options, its curve and what it fits', async () => {
    const [rubber] = await find('rubber impeller NH-100');
    const [pump] = product('heavyDuty', 'NH-100').skus;
    const skuIds = [rubber.skuId, pump.id, 999_999_999, rubber.skuId];
    const compared = await visitor.call(getComparison, { skuIds, ifFitment: 1 });
    expect(compared).toMatchObject([
      { skuId: rubber.skuId, options: [{ name: 'Material', value: 'Natural rubber' }], curve: [], price: 0 },
      { skuId: pump.id, shelveState: 1 },
    ]);
    expect(compared[0].fits).toContain('Heavy-duty slurry pump NH-100');
    expect(compared[1].curve[0]).toMatchObject({ power: expect.any(Number), npsh: expect.any(Number) });
  });

  test('says what is off sale or not in the market, and refuses a fifth', async () => {
    const gone = [
      await add({ en: 'Old' }, { onSale: false }),
      await add({ en: 'Local' }, { prices: { zh: 1 } }),
    ];
    expect(await visitor.call(getComparison, { skuIds: gone.map(({ skuId }) => skuId) })).toMatchObject([
      { shelveState: 0, ifUnavailable: 0 },
      { shelveState: 1, ifUnavailable: 1 },
    ]);
    expect((await visitor.attempt(getComparison, { skuIds: [1, 2, 3, 4, 5] })).code).not.toBe(Code.ok);
  });
});
