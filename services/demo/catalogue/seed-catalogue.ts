import { categories } from '../../server/schema/catalogue/categories';
import { uniqueBy } from '../../server/platform/collections';
import { now } from '../../server/platform/context';
import { HOUR, later } from '../../server/platform/durations';
import { allMarkets } from '../../server/people/markets/markets';
import { products, skuPrices, skus, type Sku } from '../../server/schema/catalogue/products';
import { shopGroups, shops } from '../../server/schema/catalogue/shops';
import { writeRows } from '../../server/platform/queries/bulk-write';
import { insertRows } from '../insert-rows';
import { listPrices } from '../money';
import { pictureUrl } from '../pictures';
import { SHOPS } from '../shops';
import { CATEGORIES, parentIdOf, type DemoCategory } from './categories';
import { customsOf } from './customs';
import { describe } from './descriptions';
import { FAMILIES, PRODUCTS, scatter, type DemoProduct } from './products';
import { spec } from './specs';

export async function seedCatalogue(): Promise<void> {
  await insertRows(
    shops,
    Object.values(SHOPS).map(({ logo, banner, ...shop }) => ({
      ...shop,
      logo: pictureUrl(logo),
      banners: [{ image: pictureUrl(banner), url: '' }],
    })),
  );
  // A shop groups its products by family.
  await insertRows(
    shopGroups,
    uniqueBy(PRODUCTS, ({ family }) => family).map(({ shop, family }, position) => ({
      id: family.id,
      shopId: shop.id,
      name: family.plural,
      position,
    })),
  );
  const families = Object.values(FAMILIES).map(({ id, plural }) => ({ id, name: plural }));
  await insertRows(categories, [...Object.values(CATEGORIES), ...families].map(categoryRow));
  await insertRows(products, PRODUCTS.map(productRow));
  await insertRows(skus, PRODUCTS.flatMap(skuRows));
  await seedPrices();
}

function categoryRow({ id, name }: DemoCategory) {
  const example = PRODUCTS.find(({ family }) => String(family.id).startsWith(String(id)));
  return {
    id,
    code: `C${id}`,
    parentId: parentIdOf(id) || null,
    name,
    image: example ? pictureUrl(example.skus[0].picture) : '',
    position: id % 10,
  };
}

function productRow({ id, code, shop, family, model, name, pictures, onSale, skus: [first] }: DemoProduct) {
  const unitsSold = model.duty ? 4 + scatter(id, 60) : 25 + scatter(id, 700);
  return {
    id,
    code,
    shopId: shop.id,
    shopGroupId: family.id,
    categoryId: family.id,
    name,
    brief: family.brief,
    description: describe(family, model),
    images: pictures.map(pictureUrl),
    options: (family.axes ?? []).map((axis, index) => ({
      code: `option-${index + 1}`,
      name: axis.name,
      values: axis.choices.map((choice) => ({ code: choice.code, name: choice.name })),
    })),
    technicalData: [
      model.fits ? spec.fits(model.fits.join(', ')) : spec.model(model.model),
      ...model.specs,
      spec.weight(first.grams / 1000),
    ],
    onSale,
    unitsSold,
    buyers: Math.ceil(unitsSold / 4),
    // Lists open on the latest changes. One size of each family at a time keeps a page from repeating a picture.
    updatedAt: later(now(), -((id % 100) * 100 + scatter(family.id, 100)) * HOUR),
  };
}

const SOLD_SINGLY: Pick<Sku, 'unit' | 'minQuantity' | 'packSize'> = { unit: '', minQuantity: 1, packSize: 1 };

/** By part number: the few skus that are not sold singly. */
const SALES_UNITS: Record<string, Partial<typeof SOLD_SINGLY>> = {
  'NOR.4208-00': { unit: 'set', packSize: 5 },
  'NOR.4202-00': { unit: 'set', minQuantity: 10, packSize: 5 },
};

const skuRows = (product: DemoProduct) =>
  product.skus.map(({ id, partNumber, valueCodes, picture, stock, leadTimeDays, grams }, position) => ({
    id,
    productId: product.id,
    partNumber,
    valueCodes,
    image: pictureUrl(picture),
    stock,
    leadTimeDays,
    weightGrams: grams,
    ...SOLD_SINGLY,
    ...SALES_UNITS[partNumber],
    ...customsOf(product),
    position,
  }));

async function seedPrices(): Promise<void> {
  const markets = await allMarkets();
  const rows = PRODUCTS.flatMap((product) => product.skus).flatMap(({ id, dollars }) => {
    const prices = listPrices(dollars);
    return markets.map((market) => ({ skuId: id, marketId: market.id, price: prices[market.code] ?? 0 }));
  });
  await writeRows(skuPrices, rows);
}
