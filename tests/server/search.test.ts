import { sql } from 'drizzle-orm';
import { getClassifyTree } from '../../services/contract/catalogue/categories';
import { getCategoryProducts, getRandomProducts } from '../../services/contract/catalogue/products';
import { getHotSearches, getSuggestions, searchProducts } from '../../services/contract/catalogue/search';
import { MAX_KEYWORD_LENGTH } from '../../services/contract/catalogue/search-limits';
import { searchShops } from '../../services/contract/catalogue/shops';
import { LANGUAGES } from '../../i18n/languages';
import { db, transaction } from '../../services/server/platform/context';
import { matchesKeyword } from '../../services/server/catalogue/search/keyword';
import { searchEntries } from '../../services/server/schema/catalogue/search';
import { addProduct, addShelf } from '../support/catalogue';
import { countQueries } from '../support/count-queries';
import { startMall, type TestMall } from '../support/mall';

const LONG_NUMBER = 'ZQ-2210-4471-0093-A05-XL';
let mall: TestMall;
let shelf: Awaited<ReturnType<typeof addShelf>>;
let liner: number;

beforeAll(async () => {
  mall = await startMall();
  await mall.run(async () => {
    shelf = await addShelf();
    const name = {
      en: 'Test liner, wear resistant',
      zh: '测试护套',
      fr: 'Cœur à revêtement',
      els: 'Тестовая броня, жёсткая',
    };
    liner = (await addProduct({ ...shelf, name, partNumbers: ['6/4D-AH', LONG_NUMBER] })).productId;
    await addProduct({
      ...shelf,
      name: { en: 'Kit for 6/4D-AH' },
      partNumbers: ['6/4D-AH-KIT'],
      unitsSold: 9999,
    });
    await addProduct({ ...shelf, name: { en: 'Delisted gizmo' }, onSale: false });
    await addProduct({ ...shelf, name: { en: 'Domestic gizmo' }, prices: { zh: 100 } });
  });
});
afterAll(() => mall.close());

const find = async (search: string) => (await mall.visitor.call(searchProducts, { search })).list;

test.each([
  ['NOR.0707-60', 'NOR.0707-60'],
  ['nor070760', 'NOR.0707-60'],
  ['0707-60', 'NOR.0707-60'],
  ['NOR 0707 60', 'NOR.0707-60'],
  ['ＮＯＲ．０７０７－６０', 'NOR.0707-60'],
  ['6/4D-AH', '6/4D-AH'],
  [LONG_NUMBER, LONG_NUMBER],
  [LONG_NUMBER.slice(0, MAX_KEYWORD_LENGTH), LONG_NUMBER],
])('the part number %s finds the sku %s first', async (search, partNumber) => {
  expect((await find(search))[0]?.SKU).toBe(partNumber);
});

test.each([
  '测试',
  '试护套',
  '测试 liner',
  'ТЕСТОВАЯ БРОНЯ',
  'тестовые жесткая',
  'coeur revetement',
  'liners test',
  'test wear-resistant',
])('“%s” finds the product', async (search) => {
  expect((await find(search)).map(({ productId }) => productId)).toContain(liner);
});

test.each(['%', '_', '\\', "'; --", '套护', 'liner zzzz', 'delisted gizmo'])(
  '“%s” finds nothing',
  async (search) => {
    expect(await find(search)).toEqual([]);
  },
);

test('a product is found only in the markets that have a price for it', async () => {
  expect(await find('gizmo')).toEqual([]);
  expect((await mall.visitor.with({ market: 'zh' }).call(searchProducts, { search: 'gizmo' })).total).toBe(1);
});

test.each([
  ['0707-60', 'search_entries_words_index'],
  ['броня', 'search_entries_words_index'],
  ['护套', 'search_entries_han_grams_index'],
])('“%s” can be answered from %s', async (keyword, index) => {
  const plan = await mall.run(() =>
    transaction(async () => {
      await db().execute(sql`set local enable_seqscan = off`);
      return db().execute(
        sql`explain select from ${searchEntries} where ${matchesKeyword({ text: keyword })}`,
      );
    }),
  );
  expect(JSON.stringify(plan)).toContain(index);
});

test.each(LANGUAGES)('every hot search in %s finds products', async (language) => {
  const terms = await mall.visitor.with({ language }).call(getHotSearches);
  expect(terms.length).toBeGreaterThan(3);
  for (const term of terms) expect(await find(term)).not.toEqual([]);
});

test('suggestions offer products, categories and shops', async () => {
  const { products, categories, shops } = await mall.visitor.call(getSuggestions, { search: 'slurry' });
  expect([products.length, categories.length > 0, shops.length > 0]).toEqual([6, true, true]);
  expect(await mall.visitor.call(getSuggestions, { search: ' ' })).toEqual({
    products: [],
    categories: [],
    shops: [],
  });
});

test.each(['pump', 'wear', 'rubber impeller', 'насосов', '橡胶叶轮', '0707', 'zzzz'])(
  'the suggestions for “%s” are the first results of its search',
  async (search) => {
    const { products } = await mall.visitor.call(getSuggestions, { search });
    expect(products.map(({ skuId }) => skuId)).toEqual(
      (await find(search)).slice(0, 6).map(({ skuId }) => skuId),
    );
  },
);

test('shops are found by name, each with its best sellers on sale', async () => {
  const { list } = await mall.visitor.call(searchShops, { search: 'TEST shop' });
  expect(list).toMatchObject([{ shopId: shelf.shopId, skus: [{ number: 9999 }, { productId: liner }] }]);
});

test('a category holds the products of its descendants, and an unknown one none', async () => {
  const totalOf = async (classifyId: number) =>
    (await mall.visitor.call(getCategoryProducts, { classifyId })).total;
  const root = (await mall.visitor.call(getClassifyTree)).find(({ childs }) => childs.length > 0);
  const parts = await Promise.all(root?.childs.map(({ classifyId }) => totalOf(classifyId)) ?? []);
  expect(await totalOf(root?.classifyId ?? 0)).toBe(parts.reduce((sum, part) => sum + part));
  expect(await totalOf(999_999)).toBe(0);
});

test.each([
  [getCategoryProducts, {}],
  [getCategoryProducts, { volume: 1 }],
  [getRandomProducts, { timestamp: 1_790_000_000_000 }],
])('pages hold each product once (%#)', async (endpoint, params) => {
  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) => mall.visitor.call(endpoint, { ...params, page, pageSize: 70 })),
  );
  const ids = pages.flatMap(({ list }) => list.map(({ productId }) => productId));
  expect([ids.length, new Set(ids).size]).toEqual([pages[0]?.total, pages[0]?.total]);
});

describe('prices in a query', () => {
  test('sort and filter by what the buyer pays, promotions and price group included', async () => {
    const buyer = await mall.newBuyer({ priceGroupId: 3, growth: 60_000 });
    const pricesOf = async (params: object) => {
      const pages = await Promise.all(
        [1, 2, 3].map((page) => buyer.call(searchProducts, { ...params, page, pageSize: 100 })),
      );
      return pages.flatMap(({ list }) => list.map(({ price }) => price));
    };
    const ascending = await pricesOf({ type: 1, volume: 2 });
    expect(ascending).toEqual(ascending.toSorted((a, b) => a - b));
    expect(await pricesOf({ type: 2 })).toEqual(ascending.toReversed());
    const [minMoney, maxMoney] = [ascending[20], ascending[60]];
    expect(await pricesOf({ type: 1, minMoney, maxMoney })).toEqual(
      ascending.filter((price) => price >= minMoney && price <= maxMoney),
    );
  });

  test('are ignored for a visitor', async () => {
    expect(await mall.visitor.call(searchProducts, { type: 1, minMoney: 500, maxMoney: 900 })).toEqual(
      await mall.visitor.call(searchProducts),
    );
  });
});

test.each([
  ['category', getCategoryProducts, { classifyId: 3 }],
  ['search', searchProducts, { search: 'impeller' }],
])('a %s page of 30 takes as many queries as one of 2', async (_kind, endpoint, params) => {
  const buyer = await mall.as('buyer@example.com');
  async function queriesFor(pageSize: number) {
    const { result, queries } = await countQueries(() => buyer.call(endpoint, { ...params, pageSize }));
    expect(result.list).toHaveLength(pageSize);
    return queries.length;
  }
  await queriesFor(1);
  const few = await queriesFor(2);
  expect([few > 0, await queriesFor(30)]).toEqual([true, few]);
});
