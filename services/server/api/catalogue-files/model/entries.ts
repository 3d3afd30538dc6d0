// The in-memory model of a product and its variants, which import and export share.
import { eq } from 'drizzle-orm';
import type { Translations } from '../../../../../i18n/languages';
import type { CurvePoint } from '../../../../contract/catalogue/pump-curve';
import { groupBy } from '../../../platform/collections';
import { db } from '../../../platform/context';
import { inIds } from '../../../platform/queries/conditions';
import {
  fitments,
  productDocuments,
  pumpCurves,
  pumpDrawings,
  supersededNumbers,
  type DocumentKind,
  type Hotspot,
} from '../../../schema/catalogue/parts';
import { products, skuPrices, skus, type Product, type Sku } from '../../../schema/catalogue/products';
import type { ColumnName } from '../format/columns';
import type { Branch, Structure } from './shops-and-categories';

/** The number of rows that are read or written in one batch. */
export const BATCH_ROWS = 1000;

export type Fit = Pick<typeof fitments.$inferSelect, 'position' | 'quantity' | 'inWearKit'> & {
  pump: string;
};

export interface Variant {
  /** Its id is 0 until it is saved. */
  sku: Sku;
  /** The prices by market id. */
  prices: Map<number, { price: number; originalPrice: number | null }>;
  fits: Fit[];
  replaces: string[];
  changed: Set<ColumnName>;
}

type OwnFields = Omit<
  Product,
  'shopId' | 'shopGroupId' | 'categoryId' | 'unitsSold' | 'buyers' | 'updatedAt'
>;

export interface ProductEntry {
  /** Its id is 0 until it is saved. */
  product: OwnFields;
  shop: Branch | undefined;
  group: Branch | undefined;
  category: Branch | undefined;
  curve: CurvePoint[];
  drawing: { image: string; hotspots: Hotspot[] };
  documents: { kind: DocumentKind; title: Translations; url: string }[];
  variants: Variant[];
  changed: Set<ColumnName>;
}

export const newEntry = (code: string): ProductEntry => ({
  product: {
    id: 0,
    code,
    name: {},
    brief: {},
    description: {},
    images: [],
    options: [],
    technicalData: [],
    onSale: true,
  },
  shop: undefined,
  group: undefined,
  category: undefined,
  curve: [],
  drawing: { image: '', hotspots: [] },
  documents: [],
  variants: [],
  changed: new Set(),
});

export const newVariant = (partNumber: string, { product, variants }: ProductEntry): Variant => ({
  sku: {
    id: 0,
    productId: product.id,
    partNumber,
    valueCodes: [],
    image: '',
    stock: 0,
    leadTimeDays: 0,
    unit: '',
    minQuantity: 1,
    packSize: 1,
    weightGrams: 0,
    hsCode: '',
    origin: '',
    position: (variants.at(-1)?.sku.position ?? -1) + 1,
  },
  prices: new Map(),
  fits: [],
  replaces: [],
  changed: new Set(),
});

/** Returns a copy that a field can write to without changing the original. The options are still shared. */
export const draftOfEntry = (entry: ProductEntry): ProductEntry => ({
  ...entry,
  product: { ...entry.product },
});

export const draftOfVariant = (variant: Variant): Variant => ({
  ...variant,
  sku: { ...variant.sku },
  prices: new Map(variant.prices),
});

/** Returns a copy that later edits do not affect, with the shop, group and category taken from `structure`. */
export const snapshotOf = (entry: ProductEntry, { shops, groups, categories }: Structure): ProductEntry => ({
  ...entry,
  product: {
    ...entry.product,
    options: entry.product.options.map((option) => ({
      ...option,
      values: option.values.map((value) => ({ ...value })),
    })),
  },
  shop: shops.byId.get(entry.shop?.id ?? 0),
  group: groups.byId.get(entry.group?.id ?? 0),
  category: categories.byId.get(entry.category?.id ?? 0),
});

async function loadVariants(productIds: number[]): Promise<Variant[]> {
  const rows = await db()
    .select()
    .from(skus)
    .where(inIds(skus.productId, productIds))
    .orderBy(skus.position, skus.id);
  const ids = rows.map(({ id }) => id);
  const bySku = <Row extends { skuId: number }>(found: Row[]) => groupBy(found, ({ skuId }) => skuId);
  const { skuId, position, quantity, inWearKit } = fitments;

  const prices = bySku(await db().select().from(skuPrices).where(inIds(skuPrices.skuId, ids)));
  const oldNumbers = bySku(
    await db().select().from(supersededNumbers).where(inIds(supersededNumbers.skuId, ids)),
  );
  const fits = bySku(
    await db()
      .select({ skuId, position, quantity, inWearKit, pump: products.code })
      .from(fitments)
      .innerJoin(products, eq(products.id, fitments.pumpId))
      .where(inIds(skuId, ids)),
  );
  return rows.map((sku) => ({
    sku,
    prices: new Map(prices.get(sku.id)?.map((price) => [price.marketId, price])),
    fits: fits.get(sku.id) ?? [],
    replaces: oldNumbers.get(sku.id)?.map(({ partNumber }) => partNumber) ?? [],
    changed: new Set(),
  }));
}

/** Loads products in id order, with a fixed number of queries. */
export async function loadEntries(ids: number[], structure: Structure): Promise<ProductEntry[]> {
  if (ids.length === 0) return [];
  const rows = await db()
    .select({ product: products, curve: pumpCurves.points, drawing: pumpDrawings })
    .from(products)
    .leftJoin(pumpCurves, eq(pumpCurves.pumpId, products.id))
    .leftJoin(pumpDrawings, eq(pumpDrawings.pumpId, products.id))
    .where(inIds(products.id, ids))
    .orderBy(products.id);
  const variants = groupBy(await loadVariants(ids), ({ sku }) => sku.productId);
  const documents = groupBy(
    await db()
      .select()
      .from(productDocuments)
      .where(inIds(productDocuments.productId, ids))
      .orderBy(productDocuments.id),
    ({ productId }) => productId,
  );
  return rows.map(({ product, curve, drawing }) => ({
    product,
    shop: structure.shops.byId.get(product.shopId),
    group: structure.groups.byId.get(product.shopGroupId ?? 0),
    category: structure.categories.byId.get(product.categoryId),
    curve: curve ?? [],
    drawing: drawing ?? { image: '', hotspots: [] },
    documents: documents.get(product.id) ?? [],
    variants: variants.get(product.id) ?? [],
    changed: new Set(),
  }));
}
