import { eq } from 'drizzle-orm';
import { db, now } from '../../../platform/context';
import { assignIds, writeRows } from '../../../platform/queries/bulk-write';
import { inIds, inTexts } from '../../../platform/queries/conditions';
import {
  fitments,
  productDocuments,
  pumpCurves,
  pumpDrawings,
  supersededNumbers,
} from '../../../schema/catalogue/parts';
import { products, skuPrices, skus } from '../../../schema/catalogue/products';
import { normaliseText } from '../../../platform/normalise-text';
import type { ColumnName } from '../format/columns';
import type { ProductEntry, Variant } from '../model/entries';
import { takeAwaited } from '../model/file-slots';

const changedIn = <Item extends ProductEntry | Variant>(items: Item[], ...names: ColumnName[]) =>
  items.filter(({ changed }) => names.some((name) => changed.has(name)));

const skuIds = (variants: Variant[]) => variants.map(({ sku }) => sku.id);
const productIds = (entries: ProductEntry[]) => entries.map(({ product }) => product.id);

function productRow({ product, shop, group, category }: ProductEntry) {
  const { id, code, name, brief, description, images, options, technicalData, onSale } = product;
  const place = { shopId: shop?.id ?? 0, shopGroupId: group?.id ?? null, categoryId: category?.id ?? 0 };
  return {
    id,
    code,
    name,
    brief,
    description,
    images,
    options,
    technicalData,
    onSale,
    ...place,
    updatedAt: now(),
  };
}

async function saveProducts(entries: ProductEntry[]): Promise<void> {
  await assignIds(
    products,
    entries.map(({ product }) => product),
  );
  await writeRows(products, entries.map(productRow), 'id');

  const pumps = changedIn(entries, 'curve');
  await db()
    .delete(pumpCurves)
    .where(inIds(pumpCurves.pumpId, productIds(pumps)));
  await writeRows(
    pumpCurves,
    pumps.flatMap(({ product, curve }) => (curve.length > 0 ? { pumpId: product.id, points: curve } : [])),
  );

  const drawn = changedIn(entries, 'drawing', 'hotspots');
  await db()
    .delete(pumpDrawings)
    .where(inIds(pumpDrawings.pumpId, productIds(drawn)));
  await writeRows(
    pumpDrawings,
    drawn.flatMap(({ product, drawing: { image, hotspots } }) =>
      image || hotspots.length > 0 ? { pumpId: product.id, image, hotspots } : [],
    ),
  );

  const documented = changedIn(entries, 'datasheets', 'manuals', 'cadFiles');
  await db()
    .delete(productDocuments)
    .where(inIds(productDocuments.productId, productIds(documented)));
  await writeRows(
    productDocuments,
    documented.flatMap(({ product, documents }) =>
      documents.map(({ kind, title, url }) => ({ productId: product.id, kind, title, url })),
    ),
  );
}

async function saveVariants(variants: Variant[]): Promise<void> {
  const rows = variants.map(({ sku }) => sku);
  await assignIds(skus, rows);
  await writeRows(skus, rows, 'id');

  const repriced = changedIn(variants, 'price', 'formerPrice');
  await db()
    .delete(skuPrices)
    .where(inIds(skuPrices.skuId, skuIds(repriced)));
  await writeRows(
    skuPrices,
    repriced.flatMap(({ sku, prices }) =>
      [...prices].map(([marketId, price]) => ({ ...price, skuId: sku.id, marketId })),
    ),
  );
}

/** An old number that passes from one part to another. */
export interface Takeover {
  number: typeof supersededNumbers.$inferInsert;
  /** The products that gain and lose it. */
  productIds: number[];
}

/** Saves the old numbers that are free, and returns those that another part holds. */
async function saveOldNumbers(variants: Variant[]): Promise<Takeover[]> {
  const wanted = variants.flatMap(({ sku, replaces }) =>
    replaces.map((partNumber) => ({
      sku,
      number: { key: normaliseText(partNumber), partNumber, skuId: sku.id },
    })),
  );
  await db()
    .delete(supersededNumbers)
    .where(inIds(supersededNumbers.skuId, skuIds(variants)));
  const held = await db()
    .select({ key: supersededNumbers.key, productId: skus.productId })
    .from(supersededNumbers)
    .innerJoin(skus, eq(skus.id, supersededNumbers.skuId))
    .where(
      inTexts(
        supersededNumbers.key,
        wanted.map(({ number }) => number.key),
      ),
    );
  const holders = new Map(held.map(({ key, productId }) => [key, productId]));
  await writeRows(
    supersededNumbers,
    wanted.map(({ number }) => number).filter(({ key }) => !holders.has(key)),
  );
  return wanted.flatMap(({ sku, number }) => {
    const holder = holders.get(number.key);
    return holder ? { number, productIds: [sku.productId, holder] } : [];
  });
}

/**
 * Runs after the last batch, so that all rows are compared with what the dry run saw. Returns the products to
 * index again.
 */
export async function saveTakeovers(takeovers: Takeover[]): Promise<number[]> {
  await writeRows(
    supersededNumbers,
    takeovers.map(({ number }) => number),
    'key',
  );
  return takeovers.flatMap((takeover) => takeover.productIds);
}

/** Saves every change except fitments and takeovers. The caller must index the returned products again. */
export async function saveEntries(
  entries: ProductEntry[],
): Promise<{ productIds: number[]; takeovers: Takeover[] }> {
  const changed = entries.filter((entry) => entry.changed.size > 0);
  const saveAwaited = takeAwaited(
    entries.filter((entry) => [entry, ...entry.variants].some((record) => record.changed.size > 0)),
  );
  await saveProducts(changed);
  for (const { product, variants } of entries) for (const { sku } of variants) sku.productId = product.id;

  const variants = entries.flatMap((entry) => entry.variants).filter((variant) => variant.changed.size > 0);
  await saveVariants(variants);
  await saveAwaited();
  const renumbered = changedIn(variants, 'replaces');
  return {
    productIds: [...productIds(changed), ...renumbered.map(({ sku }) => sku.productId)],
    takeovers: await saveOldNumbers(renumbered),
  };
}

export type FitmentChange = Pick<Variant, 'fits'> & { skuId: number; productId: number };

export const fitmentChangesOf = (entries: ProductEntry[]): FitmentChange[] =>
  changedIn(
    entries.flatMap(({ variants }) => variants),
    'fits',
  ).map(({ sku, fits }) => ({ skuId: sku.id, productId: sku.productId, fits }));

/** Runs after the last batch, because a part's row may name a pump further down the file. */
export async function saveFitments(refits: FitmentChange[]): Promise<void> {
  const codes = new Set(refits.flatMap(({ fits }) => fits.map(({ pump }) => pump)));
  const pumps = await db()
    .select({ id: products.id, code: products.code })
    .from(products)
    .where(inTexts(products.code, [...codes]));
  const pumpIds = new Map(pumps.map(({ id, code }) => [code, id]));
  await db()
    .delete(fitments)
    .where(
      inIds(
        fitments.skuId,
        refits.map(({ skuId }) => skuId),
      ),
    );
  await writeRows(
    fitments,
    refits.flatMap(({ skuId, fits }) =>
      fits.map(({ pump, ...fit }) => ({ ...fit, skuId, pumpId: pumpIds.get(pump) ?? 0 })),
    ),
  );
}
