import { getProduct } from '../../services/contract/catalogue/products';
import { searchProducts } from '../../services/contract/catalogue/search';
import { Code } from '../../services/contract/codes';
import {
  createProduct,
  getProductRecords,
  saveProduct,
  saveShop,
} from '../../services/contract/staff/catalogue';
import { exportCatalogue, importCatalogue } from '../../services/contract/staff/catalogue-files';
import * as api from '../../services/contract/staff/categories';
import { asCsv, linesOf } from '../support/catalogue-lines';
import { startMall } from '../support/mall';

const mall = await startMall({ demo: false });
afterAll(() => mall.close());
const staff = await mall.newBuyer({ role: 'staff', staffRoles: ['administrator'] });
const { id: shopId } = await staff.call(saveShop, {
  name: { en: 'Works' },
  brief: {},
  address: {},
  logo: '',
  phone: '',
});

const tree = () => staff.call(api.getCategoryRecords);
const record = async (id) => (await tree()).find((category) => category.id === id);
const add = async (name, parentId = 0) =>
  (await staff.call(api.saveCategory, { name: { en: name }, parentId, image: '' })).id;
const move = async (id, parentId) => staff.attempt(api.saveCategory, { ...(await record(id)), parentId });
const found = async (search) => (await staff.call(searchProducts, { search })).list.map(({ SKU }) => SKU);

const variant = (partNumber, more = {}) => ({
  partNumber,
  optionValue: '',
  stock: 5,
  leadTimeDays: 0,
  weight: 1.5,
  prices: { en: 12.5 },
  ...more,
});
const product = (categoryId, variants, more = {}) => ({
  code: '',
  shopId,
  categoryId,
  name: { en: 'Impeller' },
  brief: {},
  description: {},
  images: [],
  onSale: true,
  optionName: '',
  variants,
  ...more,
});

describe('the category tree', () => {
  test('moves a category with what is below it, but never into a cycle or past three levels', async () => {
    const [pumps, spares] = [await add('Pumps'), await add('Spares')];
    const wet = await add('Wet end', spares);
    const liners = await add('Liners', wet);
    expect((await move(spares, spares)).message).toContain('inside itself');
    expect((await move(spares, liners)).message).toContain('inside itself');
    expect((await move(spares, pumps)).message).toContain('more than 3 levels');
    await expect(add('Too deep', liners)).rejects.toThrow('more than 3 levels');
    await expect(add('wet  END.', spares)).rejects.toThrow('already called');

    await move(wet, pumps);
    await staff.call(api.reorderCategory, { id: spares, beforeId: pumps });
    expect((await tree()).map(({ name, depth }) => `${depth} ${name.en}`)).toEqual([
      '1 Spares',
      '1 Pumps',
      '2 Wet end',
      '3 Liners',
    ]);
    expect((await staff.attempt(api.reorderCategory, { id: spares, beforeId: wet })).message).toContain(
      'no longer',
    );
  });

  test('lets only one of two staff have their way', async () => {
    const [one, other] = [await record(await add('One')), await record(await add('Other'))];
    const replies = await Promise.all([
      staff.attempt(api.saveCategory, { ...one, parentId: other.id }),
      staff.attempt(api.saveCategory, { ...other, parentId: one.id }),
    ]);
    expect(replies.map(({ code }) => code).toSorted()).toEqual([Code.parameterInvalid, Code.ok]);

    const seen = await record(await add('Third'));
    await staff.call(api.saveCategory, { ...seen, name: { en: 'Renamed' } });
    expect(await staff.attempt(api.saveCategory, seen)).toMatchObject({ code: Code.staleVersion });
    expect(await staff.attempt(api.deleteCategory, seen)).toMatchObject({ code: Code.staleVersion });
  });

  test('deletes a category only once its products have another, and search follows', async () => {
    const seals = await add('Seals');
    const glands = await add('Glands', seals);
    await staff.call(createProduct, product(glands, [variant('G-1')]));
    await staff.call(api.saveCategory, { ...(await record(glands)), name: { en: 'Packing' } });
    expect([await found('packing'), await found('glands')]).toEqual([['G-1'], []]);

    const remove = async (id, moveToId) =>
      staff.attempt(api.deleteCategory, { ...(await record(id)), moveToId });
    expect((await remove(seals, glands)).message).toContain('categories below it (1)');
    expect((await remove(glands)).message).toContain('its products (1)');
    expect((await remove(glands, glands)).message).toContain('its products (1)');
    expect((await remove(glands, 9999)).message).toContain('has been deleted');
    await remove(glands, seals);
    expect([await record(glands), (await record(seals)).productCount]).toEqual([undefined, 1]);
    expect([await found('packing'), await found('seals')]).toEqual([[], ['G-1']]);
  });
});

describe('a new product', () => {
  let categoryId;
  beforeAll(async () => void (categoryId = await add('Impellers')));

  test('can be bought at once, moved to another category, and exported and imported unchanged', async () => {
    const variants = [
      variant('IMP-R', { optionValue: 'Rubber', unit: 'set', minQuantity: 4, packSize: 2 }),
      variant('IMP-C', { optionValue: 'Chrome', prices: { en: 20 } }),
    ];
    const { id } = await staff.call(
      createProduct,
      product(categoryId, variants, { code: 'IMP', optionName: 'Material' }),
    );
    const buyer = await mall.newBuyer();
    const [card] = (await buyer.call(searchProducts, { search: 'chrome' })).list;
    expect(card).toMatchObject({ productId: id, SKU: 'IMP-C', price: 20, stockNumber: 5 });
    expect(await buyer.call(getProduct, { productId: id, skuId: card.skuId, shopId })).toMatchObject({
      productName: 'Impeller',
    });

    const [stored] = (await staff.call(getProductRecords, { id })).list;
    await staff.call(saveProduct, { ...stored, categoryId: await add('Rotors') });
    const lines = linesOf(await staff.call(exportCatalogue, { format: 'csv' }));
    expect(lines.at(-2)).toMatchObject({
      'Category (en)': 'Rotors',
      'Options (en)': 'Material: Rubber',
      'Weight (kg)': '1.5',
      Unit: 'set',
      'Minimum quantity': '4',
      'Pack size': '2',
    });
    expect((await staff.call(importCatalogue, { file: asCsv(lines) })).changeCount).toBe(0);
  });

  test.each([
    ['a part number that the shop has', [variant('imp r')], {}, 'already has the part number “IMP-R”'],
    ['a code that is taken', [variant('N-1')], { code: 'imp' }, '“IMP” is taken'],
    ['a number of only signs', [variant('--')], {}, 'a letter or a digit'],
    ['one number twice', [variant('N-1'), variant('n.1')], {}, 'twice'],
    ['variants with nothing to tell them apart', [variant('N-1'), variant('N-2')], {}, 'differ in'],
    [
      'two variants with one choice',
      ['N-1', 'N-2'].map((number) => variant(number, { optionValue: 'Red' })),
      { optionName: 'Colour' },
      'different options',
    ],
    ['a price with too many decimals', [variant('N-1', { prices: { en: 1.234 } })], {}, 'decimal'],
    ['a category that is gone', [variant('N-1')], { categoryId: 9999 }, 'has been deleted'],
  ])('with %s is refused', async (_, variants, more, message) => {
    expect((await staff.attempt(createProduct, product(categoryId, variants, more))).message).toContain(
      message,
    );
    expect(await found('N-1')).toEqual([]);
  });

  test('from a copywriter has neither price nor stock, and they cannot add either later', async () => {
    const writer = await mall.newBuyer({ role: 'staff', staffRoles: ['content'] });
    const attempt = async (more) =>
      (await writer.attempt(createProduct, product(categoryId, [variant('W-1', more)]))).code;
    for (const more of [{ stock: 0 }, { prices: {} }, { stock: 0, prices: {}, packSize: 6 }])
      expect(await attempt(more)).toBe(Code.forbidden);
    expect(await attempt({ stock: 0, prices: {} })).toBe(Code.ok);

    const [stored] = (await writer.call(getProductRecords, { search: 'IMP-R' })).list;
    const save = async (changes) =>
      (
        await writer.attempt(saveProduct, {
          ...stored,
          brief: { en: 'New' },
          variants: [{ ...stored.variants[0], ...changes }],
        })
      ).code;
    for (const changes of [
      { prices: {} },
      { formerPrices: { en: 99 } },
      { stock: 6 },
      { leadTimeDays: 9 },
      { unit: 'drum' },
    ])
      expect(await save(changes)).toBe(Code.forbidden);
    expect(await save({})).toBe(Code.ok);
  });

  test('takes a copywriter’s texts from an edited export, and none of their figures', async () => {
    const writer = await mall.newBuyer({ role: 'staff', staffRoles: ['content'] });
    const exportLines = async () => linesOf(await writer.call(exportCatalogue, { format: 'csv' }));
    const line = (await exportLines()).find((each) => each['Part number'] === 'IMP-R');
    await staff.call(importCatalogue, { file: asCsv([{ 'Part number': 'IMP-R', 'Price (USD)': '13' }]) });
    const before = await exportLines();

    const added = { 'Part number': 'W-2', Name: 'Liner', Category: 'Rotors' };
    const figures = {
      'Price (USD)': '1',
      Stock: '7',
      'Lead time (days)': '3',
      Unit: 'drum',
      'Pack size': '9',
    };
    for (const [column, cell] of Object.entries(figures)) {
      for (const row of [{ 'Part number': 'IMP-R' }, added]) {
        const { errorData } = await writer.attempt(importCatalogue, {
          file: asCsv([{ ...row, [column]: cell }]),
        });
        expect(errorData.problems).toMatchObject([
          { row: 2, column: expect.stringContaining(column), message: expect.stringContaining(':write') },
        ]);
      }
    }
    const conflicting = { file: asCsv([{ ...line, 'Price (USD)': '1' }]), settle: 'file' };
    expect((await writer.attempt(importCatalogue, conflicting)).code).toBe(Code.parameterInvalid);
    const unmarked = (lines) => lines.map((each) => ({ ...each, 'Export mark': '' }));
    expect(unmarked(await exportLines())).toEqual(unmarked(before));

    const { changes } = await writer.call(importCatalogue, {
      file: asCsv([{ ...line, 'Name (fr)': 'Roue' }]),
    });
    expect(changes).toMatchObject([{ column: 'Name (fr)', after: 'Roue' }]);
  });
});
