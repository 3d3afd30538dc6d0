// Tables, grids and their filters, on a catalogue that came through the import and on the demo's.
import { eq, sql } from 'drizzle-orm';
import { getComparison } from '../../services/contract/catalogue/comparison';
import { getListing } from '../../services/contract/catalogue/listing';
import { getCategoryProducts } from '../../services/contract/catalogue/products';
import { searchProducts } from '../../services/contract/catalogue/search';
import { Code } from '../../services/contract/codes';
import { importCatalogue } from '../../services/contract/staff/catalogue-files';
import { getProductRecords, saveProduct } from '../../services/contract/staff/catalogue';
import { AuditStatus } from '../../services/contract/states';
import { TaxMode } from '../../services/contract/trade/tax';
import { product } from '../../services/demo/catalogue/products';
import { db, transaction } from '../../services/server/platform/context';
import { products, skus } from '../../services/server/schema/catalogue/products';
import { accounts } from '../../services/server/schema/people/accounts';
import { asCsv } from '../support/catalogue-lines';
import { newCompany } from '../support/company';
import { countQueries } from '../support/count-queries';
import { setContract, setExemption, setTax } from '../support/pricing';
import { tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const buyer = await trade.newBuyer();
const save = async (...lines) =>
  expect(await trade.staff.call(importCatalogue, { file: asCsv(lines) })).toMatchObject({ problems: [] });

const part = (number, material, stock, price, more = {}) => ({
  'Part number': number,
  'Product code': number.split('-')[0],
  Options: `Material: ${material}`,
  Stock: String(stock),
  'Price (USD)': String(price),
  ...more,
});
const named = (name, data) => ({
  Name: name,
  Shop: 'Quarry Works',
  Category: 'Quarry spares',
  'Technical data': data,
});
await save(
  { 'Part number': 'QP', ...named('Quarry pump', ''), Category: 'Quarry pumps', 'Price (USD)': '9000' },
  part('QA-1', 'Rubber', 0, 100, { ...named('Small wheel', 'Bore: 6" | Duty: 10–40 m³/h'), Fits: 'QP' }),
  part('QA-2', 'Chrome', 5, 200, { Fits: 'QP', 'Options (fr)': 'Matériau: Fonte' }),
  part('QB-1', 'rubber', 3, 300, named('Middle wheel', 'Bore: 200 mm | Duty: 10 to 20 l/s')),
  part('QB-2', 'Ceramic', 0, 400, { 'Lead time (days)': '30' }),
  part('QC-1', 'Chrome', 2, 500, named('Large wheel', 'Bore: 1,200mm | Duty: on request')),
);
const [{ shopId }] = (await buyer.call(searchProducts, { search: 'QA-1' })).list;
const [{ productId: pumpId }] = (await buyer.call(searchProducts, { search: 'Quarry pump' })).list;

const ask = ({ filter, ...params } = {}, caller = buyer) =>
  caller.call(getListing, { shopId, search: 'wheel', ...params, filter: filter && JSON.stringify(filter) });
const numbers = async (params, caller) => (await ask(params, caller)).list.map(({ SKU }) => SKU);
const found = async (params) => (await numbers(params)).toSorted();
const facetOf = (listing, key) => listing.facets.find((facet) => facet.key === key);
const countsOf = (listing, key) =>
  Object.fromEntries(facetOf(listing, key).values.map((value) => [value.key, value.count]));
const changeSku = (partNumber, values) =>
  mall.run(() => db().update(skus).set(values).where(eq(skus.partNumber, partNumber)));
const RUBBER = { material: ['rubber'] };

test('a table has a row for each variant, and columns for what tells them apart', async () => {
  const listing = await ask();
  expect(listing).toMatchObject({ isTable: true, total: 5, productCount: 3, inStockCount: 3 });
  expect(listing.columns.map(({ name }) => name)).toEqual(['Material', 'Bore', 'Duty']);
  expect(listing.list.find(({ SKU }) => SKU === 'QB-2')).toMatchObject({
    cells: ['Ceramic', '200 mm', '10 to 20 l/s'],
    stockNumber: 0,
    leadTimeDays: 30,
    price: 400,
  });
});

test('filters hold for the same variant, and a count leaves out its own filter', async () => {
  const listing = await ask({ filter: RUBBER, inStock: 1 });
  expect(listing.list.map(({ SKU }) => SKU)).toEqual(['QB-1']);
  expect(countsOf(listing, 'material')).toEqual({ ceramic: 0, chrome: 2, rubber: 1 });
  expect(listing.pumps).toMatchObject([{ productId: pumpId, count: 0 }]);
  expect(await found({ filter: RUBBER, inStock: 1, view: 'grid' })).toEqual(['QB-1']);
  expect(await found({ filter: { material: ['chrome'] }, view: 'grid' })).toEqual(['QA-2', 'QC-1']);
});

test('a range compares numbers in any unit, and a written range passes if it overlaps', async () => {
  expect(facetOf(await ask(), 'bore')).toMatchObject({
    isRange: true,
    min: 152.4,
    max: 1200,
    unit: 'mm',
    count: 5,
  });
  expect(await found({ filter: { bore: { min: 152.4, max: 152.4, unit: 'mm' } } })).toEqual(['QA-1', 'QA-2']);
  expect(await found({ filter: { bore: { min: 7, unit: 'in' } } })).toEqual(['QB-1', 'QB-2', 'QC-1']);
  expect(await found({ filter: { duty: { min: 50, max: 50, unit: 'm³/h' } } })).toEqual(['QB-1', 'QB-2']);
  expect(await numbers({ sortBy: 'bore', descending: 1 })).toEqual(['QC-1', 'QB-1', 'QB-2', 'QA-1', 'QA-2']);
});

test('the keys are the same in every language, and the names are translated', async () => {
  const russian = await mall.as('buyer@example.com', { language: 'els' });
  const params = { shopId: 0, search: '', classifyId: 31, filter: { material: ['natural rubber'] } };
  const [english, translated] = [await ask(params), await ask(params, russian)];
  expect(countsOf(translated, 'material')).toEqual(countsOf(english, 'material'));
  expect(translated.list[0].cells[0]).toBe('Натуральная резина');
  expect(facetOf(translated, 'outside diameter')).toMatchObject({
    name: 'Наружный диаметр',
    unit: 'mm',
    unitName: 'мм',
  });
});

test.each([
  [
    { filter: { material: ['ceramic'] }, inStock: 1 },
    [
      ['material', 3],
      ['inStock', 1],
    ],
  ],
  [{ filter: { ...RUBBER, colour: ['red'] } }, [['colour', 2]]],
  [{ filter: { bore: { min: 9, max: 1, unit: 'mm' } }, inStock: 1 }, [['bore', 3]]],
  [{ filter: { bore: { min: 1, unit: 'kg' } }, pumpId: 999_999 }, [['bore,fitsPump', 5]]],
  [
    { filter: RUBBER, minMoney: 450 },
    [
      ['priceRange', 2],
      ['material', 1],
    ],
  ],
])('an impossible filter says what to remove: %j', async (params, expected) => {
  const { total, remedies, facets } = await ask(params);
  expect(total).toBe(0);
  expect(remedies.map(({ keys, count }) => [keys.join(), count])).toEqual(expected);
  expect(facets.map(({ key }) => key)).toEqual(expect.arrayContaining(Object.keys(params.filter)));
});

test.each(['{"material":', '[]', '{"material":[]}', '{"bore":{"min":"1"}}', `{"a":["${'x'.repeat(2000)}"]}`])(
  'malformed filter %# is refused by name',
  async (filter) => {
    const reply = await buyer.attempt(getListing, { filter });
    expect(reply).toMatchObject({ code: Code.parameterInvalid, message: expect.stringContaining('filter') });
  },
);

test('no count, remedy or order depends on a price for someone who sees none', async () => {
  expect(await numbers({ type: 2, minMoney: 150, maxMoney: 400 })).toEqual(['QB-2', 'QB-1', 'QA-2']);
  for (const caller of [mall.visitor, await mall.as('pending@example.com')]) {
    const asked = { search: '', shopId: 0, classifyId: 31 };
    const plain = await ask(asked, caller);
    expect(plain.total).toBeGreaterThan(20);
    for (const priced of [{ type: 1 }, { type: 2 }, { minMoney: 500 }, { maxMoney: 0.01 }])
      expect(await ask({ ...asked, ...priced }, caller)).toEqual(plain);
  }
});

test('a contract’s prices show, sort and filter for its own approved members, and for nobody else', async () => {
  const { companyId, manager, payables } = await newCompany(mall);
  const others = [buyer, (await newCompany(mall)).manager, mall.visitor];
  const skuIds = (await ask()).list.map(({ skuId }) => skuId).slice(0, 4);
  const seenBy = async (caller) => [
    await ask({ type: 1 }, caller),
    await ask({ maxMoney: 60 }, caller),
    await ask({ minMoney: 450, view: 'grid' }, caller),
    await caller.call(getComparison, { skuIds }),
  ];
  const before = await Promise.all(others.map(seenBy));
  await setContract(trade.staff, companyId, ['QC-1', 50], ['QC-1', 45, 3], ['QC-1', 40, 4], ['QC-1', 30, 9]);
  expect(await Promise.all(others.map(seenBy))).toEqual(before);

  await changeSku('QC-1', { packSize: 2 });
  const breaks = [
    { number: 4, price: 40 },
    { number: 10, price: 30 },
  ];
  const agreed = { SKU: 'QC-1', price: 50, originalPrice: 500, breaks };
  const [sorted, cheap, dear, compared] = await seenBy(manager);
  expect([sorted.list[0], cheap.list, compared[0]]).toMatchObject([agreed, [agreed], agreed]);
  expect([countsOf(cheap, 'material'), dear.total]).toEqual([{ ceramic: 0, chrome: 1, rubber: 0 }, 0]);

  await mall.run(() =>
    db()
      .update(accounts)
      .set({ auditStatus: AuditStatus.rejected })
      .where(eq(accounts.id, payables.account.id)),
  );
  const [unsorted, unfiltered, , withheld] = await seenBy(payables);
  expect([unfiltered.total, unfiltered]).toEqual([5, unsorted]);
  expect([unsorted.list[0], withheld[0]]).toMatchObject(Array(2).fill({ SKU: 'QC-1', price: 0, breaks: [] }));
  await changeSku('QC-1', { packSize: 1 });
});

test('a list and a comparison say how their prices are taxed, and the tax moves no price range', async () => {
  const { companyId, manager } = await newCompany(mall);
  const { marketId } = manager.account;
  await setTax(trade.staff, marketId, { percent: 20, included: false });
  await setExemption(trade.staff, companyId, 'Certificate 7');
  const { list, tax } = await ask({ minMoney: 100, maxMoney: 100 });
  expect([list, tax]).toMatchObject([[{ price: 100 }], { mode: TaxMode.added, percent: 20, exemption: '' }]);
  expect(await manager.call(getComparison, { skuIds: [list[0].skuId] })).toMatchObject([
    { price: 100, tax: { mode: TaxMode.exempt } },
  ]);
  await setTax(trade.staff, marketId);
});

test('stock that cannot fill the least order is not in stock', async () => {
  await changeSku('QA-2', { minQuantity: 5, packSize: 2 });
  expect(await found({ inStock: 1 })).toEqual(['QB-1', 'QC-1']);
  await changeSku('QA-2', { stock: 6 });
  expect(await found({ inStock: 1 })).toEqual(['QA-2', 'QB-1', 'QC-1']);
  await changeSku('QA-2', { stock: 5, minQuantity: 1, packSize: 1 });
});

test('pumps are a grid and parts a table, and an unfiltered grid is the released list', async () => {
  expect((await buyer.call(getListing, { classifyId: 1 })).isTable).toBe(false);
  expect((await buyer.call(getListing, { classifyId: 3 })).isTable).toBe(true);
  const pump = product('heavyDuty', 'NH-100').id;
  for (const [released, params] of [
    [getCategoryProducts, { classifyId: 3, page: 2 }],
    [getCategoryProducts, { volume: 2 }],
    [getCategoryProducts, { classifyId: 4, type: 1 }],
    [searchProducts, { search: 'rubber impeller' }],
    [searchProducts, { search: 'liner', pumpId: pump }],
    [searchProducts, { pumpId: pump, page: 1 }],
  ]) {
    const expected = await buyer.call(released, { ...params, pageSize: 24 });
    expect(await buyer.call(getListing, { ...params, view: 'grid' })).toMatchObject(expected);
  }
});

test.each(['table', 'grid'])('in a %s, every count is what choosing it gives', async (view) => {
  const base = { shopId: 0, search: '', classifyId: 3, view, pageSize: 1, inStock: 1 };
  const filter = { material: ['polyurethane', 'silicon carbide'], weight: { max: 60, unit: 'kg' } };
  const listing = await ask({ ...base, filter });
  expect(facetOf(listing, 'material').values.length).toBeGreaterThan(3);
  for (const { key, count } of facetOf(listing, 'material').values)
    expect((await ask({ ...base, filter: { ...filter, material: [key] } })).total).toBe(count);
  for (const { productId, count } of listing.pumps.slice(0, 5))
    expect((await ask({ ...base, filter, pumpId: productId })).total).toBe(count);
});

test('a filtered page takes three queries', async () => {
  const params = { shopId: 0, search: '', classifyId: 31, inStock: 1 };
  await ask(params);
  const { queries } = await countQueries(() => ask({ ...params, filter: { material: ['natural rubber'] } }));
  expect(queries).toHaveLength(3);
});

describe('filters follow', () => {
  test('the sale of the last unit', async () => {
    const [last] = (await ask({ filter: RUBBER, inStock: 1 })).list;
    await trade.checkOut(buyer, [{ ...last, number: 3 }]);
    expect(await found({ filter: RUBBER, inStock: 1 })).toEqual([]);
  });

  test('a later import, with a part that fits because it supersedes another', async () => {
    await save(part('QD-1', 'Nitrile', 7, 600, { ...named('New wheel', 'Bore: 0.3 m'), Replaces: 'QA-1' }), {
      'Part number': 'QC-1',
      'Technical data': 'Bore: 250 mm',
      Fits: 'QP',
    });
    expect(countsOf(await ask(), 'material').nitrile).toBe(1);
    expect(await found({ filter: { bore: { min: 250, max: 300, unit: 'mm' } } })).toEqual(['QC-1', 'QD-1']);
    expect(await found({ pumpId })).toEqual(['QA-1', 'QA-2', 'QC-1', 'QD-1']);
  });

  test('the desk, when it withdraws a price or a product', async () => {
    const recordOf = async (search) => (await trade.staff.call(getProductRecords, { search })).list[0];
    const small = await recordOf('Small wheel');
    await trade.staff.call(saveProduct, {
      ...small,
      variants: small.variants.with(0, { ...small.variants[0], prices: {} }),
    });
    await trade.staff.call(saveProduct, { ...(await recordOf('QD-1')), onSale: false });
    expect((await ask()).total).toBe(4);
    expect(countsOf(await ask(), 'material')).toEqual({ ceramic: 1, chrome: 2, rubber: 1 });
  });

  test('plain SQL, once it is committed', async () => {
    const restock = () => db().update(skus).set({ stock: 9 }).where(eq(skus.partNumber, 'QB-2'));
    const undone = () => transaction(() => restock().then(() => Promise.reject(new Error('undo'))));
    await expect(mall.run(undone)).rejects.toThrow('undo');
    expect(await found({ inStock: 1 })).toEqual(['QA-2', 'QC-1']);
    await mall.run(restock);
    expect(await found({ inStock: 1 })).toEqual(['QA-2', 'QB-2', 'QC-1']);
    await mall.run(() => db().execute(sql`delete from skus where part_number = 'QC-1'`));
    await mall.run(() => db().delete(products).where(eq(products.code, 'QC')));
    expect((await ask({ inStock: 1, search: '' })).total).toBe(2);
  });
});
