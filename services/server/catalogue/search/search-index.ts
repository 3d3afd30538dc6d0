import { and, eq, gt, isNull, or, sql } from 'drizzle-orm';
import { setImmediate } from 'node:timers/promises';
import type { Job } from '../../platform/jobs';
import { inIds } from '../../platform/queries/conditions';
import { categories } from '../../schema/catalogue/categories';
import { groupBy } from '../../platform/collections';
import { db, transaction } from '../../platform/context';
import { DAY } from '../../platform/durations';
import { supersededNumbers } from '../../schema/catalogue/parts';
import { products, skus, type Label, type Product, type Sku } from '../../schema/catalogue/products';
import { normaliseText } from '../../platform/normalise-text';
import { searchEntries } from '../../schema/catalogue/search';
import { addToVocabulary } from './vocabulary';
import { hanGramsOf, wordsOf } from './words';

const BATCH_SIZE = 1000;

type Variant = Sku & { oldNumbers: string[] };

const textsOf = (label: Label): string[] => (typeof label === 'string' ? [label] : Object.values(label));
const wordsIn = (labels: Label[]): string[] => [...new Set(labels.flatMap(textsOf).flatMap(wordsOf))];

function wordsOfVariant({ options }: Product, { partNumber, oldNumbers, valueCodes }: Variant): string {
  const chosen = options.flatMap(({ values }) => values.filter(({ code }) => valueCodes.includes(code)));
  const others = [...oldNumbers.map(normaliseText), ...wordsIn(chosen.map(({ name }) => name))];
  return `${normaliseText(partNumber)} ${others.join(' ')}`;
}

const optionValuesIn = ({ options }: Product): Label[] =>
  options.flatMap(({ values }) => values.map(({ name }) => name));

const searchedLabels = (product: Product, categoryName: Label): Label[] => [
  product.name,
  product.brief,
  categoryName,
  ...optionValuesIn(product),
];

function entryOf(product: Product, categoryName: Label, variants: Variant[]) {
  const partNumbers = variants.flatMap(({ partNumber, oldNumbers }) => [partNumber, ...oldNumbers]);
  const partKeys = partNumbers.map(normaliseText).filter(Boolean);
  const words = wordsIn([...searchedLabels(product, categoryName), ...partKeys]);
  return {
    productId: product.id,
    names: wordsIn([product.name]).join(' '),
    optionWords: wordsIn(optionValuesIn(product)).join(' '),
    words: [...new Set([...words, ...partKeys])].join(' '),
    hanGrams: hanGramsOf(words),
    partKeys,
    nameKeys: [...new Set(textsOf(product.name).map(normaliseText))],
    variantWords: Object.fromEntries(
      variants.length > 1 ? variants.map((variant) => [variant.id, wordsOfVariant(product, variant)]) : [],
    ),
  };
}

/** Returns the last id of the batch, or undefined when there was none. */
async function indexBatch(afterId: number, productIds: number[] | undefined): Promise<number | undefined> {
  const batch = await db()
    .select({ product: products, categoryName: categories.name })
    .from(products)
    .innerJoin(categories, eq(categories.id, products.categoryId))
    .where(and(gt(products.id, afterId), productIds && inIds(products.id, productIds)))
    .orderBy(products.id)
    .limit(BATCH_SIZE);
  if (batch.length === 0) return undefined;

  const ids = batch.map(({ product }) => product.id);
  const current = await db().select().from(skus).where(inIds(skus.productId, ids));
  const superseded = await db()
    .select({ skuId: skus.id, partNumber: supersededNumbers.partNumber })
    .from(supersededNumbers)
    .innerJoin(skus, eq(skus.id, supersededNumbers.skuId))
    .where(inIds(skus.productId, ids));
  const supersededBySku = groupBy(superseded, ({ skuId }) => skuId);
  const variants = current.map((sku) => ({
    ...sku,
    oldNumbers: (supersededBySku.get(sku.id) ?? []).map(({ partNumber }) => partNumber),
  }));
  const byProduct = groupBy(variants, ({ productId }) => productId);
  await db()
    .insert(searchEntries)
    .values(
      batch.map(({ product, categoryName }) =>
        entryOf(product, categoryName, byProduct.get(product.id) ?? []),
      ),
    )
    .onConflictDoUpdate({
      target: searchEntries.productId,
      set: {
        names: sql`excluded.names`,
        optionWords: sql`excluded.option_words`,
        words: sql`excluded.words`,
        hanGrams: sql`excluded.han_grams`,
        partKeys: sql`excluded.part_keys`,
        nameKeys: sql`excluded.name_keys`,
        variantWords: sql`excluded.variant_words`,
      },
    });
  await addToVocabulary(batch.flatMap(({ product, categoryName }) => searchedLabels(product, categoryName)));
  return ids.at(-1);
}

/** Updates the search index for these products, or for all products. */
export async function indexProducts(productIds?: number[]): Promise<void> {
  let lastId: number | undefined = 0;
  while (lastId !== undefined) lastId = await indexBatch(lastId, productIds);
}

/**
 * Indexes one batch of incomplete entries, and returns whether it found any. The lock keeps a product's newer
 * entry from being overwritten.
 */
const completeBatch = (): Promise<boolean> =>
  transaction(async () => {
    const incomplete = await db()
      .select({ id: searchEntries.productId })
      .from(searchEntries)
      .where(or(isNull(searchEntries.variantWords), isNull(searchEntries.optionWords)))
      .limit(BATCH_SIZE)
      .for('update', { skipLocked: true });
    await indexProducts(incomplete.map(({ id }) => id));
    return incomplete.length > 0;
  });

/** A migration cannot normalise text as `normaliseText` does, so it leaves new columns of the index to this job. */
export const completeSearchIndex: Job = {
  name: 'complete the search index',
  everyMs: DAY,
  async run(signal) {
    // The embedded database never waits for I/O, so requests get their turn only at this pause.
    while (!signal?.aborted && (await completeBatch())) await setImmediate();
  },
};
