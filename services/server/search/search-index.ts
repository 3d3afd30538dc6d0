import { and, eq, gt, sql } from 'drizzle-orm';
import { categories } from '../categories/tables';
import { groupBy } from '../collections';
import { db } from '../context';
import { amongIds } from '../database/queries';
import { supersededNumbers } from '../parts/tables';
import { products, skus, type Label, type Product } from '../products/tables';
import { compact, hanGramsOf, wordsOf } from './normalise';
import { searchEntries } from './tables';

const BATCH_SIZE = 1000;

const wordsIn = (labels: Label[]): string[] => [
  ...new Set(
    labels.flatMap((label) => (typeof label === 'string' ? label : Object.values(label))).flatMap(wordsOf),
  ),
];

function entryOf(product: Product, categoryName: Label, partNumbers: string[]) {
  const partKeys = partNumbers.map(compact).filter(Boolean);
  const optionValues = product.options.flatMap(({ values }) => values.map(({ name }) => name));
  const words = wordsIn([product.name, product.brief, categoryName, ...optionValues, ...partKeys]);
  return {
    productId: product.id,
    names: wordsIn([product.name]).join(' '),
    words: [...new Set([...words, ...partKeys])].join(' '),
    hanGrams: hanGramsOf(words),
    partKeys,
  };
}

/** Returns the last id of the batch, or undefined when there was none. */
async function indexBatch(afterId: number, productIds: number[] | undefined): Promise<number | undefined> {
  const batch = await db()
    .select({ product: products, categoryName: categories.name })
    .from(products)
    .innerJoin(categories, eq(categories.id, products.categoryId))
    .where(and(gt(products.id, afterId), productIds && amongIds(products.id, productIds)))
    .orderBy(products.id)
    .limit(BATCH_SIZE);
  if (batch.length === 0) return undefined;

  const ids = batch.map(({ product }) => product.id);
  const current = await db().select().from(skus).where(amongIds(skus.productId, ids));
  const superseded = await db()
    .select({ productId: skus.productId, partNumber: supersededNumbers.partNumber })
    .from(supersededNumbers)
    .innerJoin(skus, eq(skus.id, supersededNumbers.skuId))
    .where(amongIds(skus.productId, ids));
  const parts = groupBy([...current, ...superseded], (part) => part.productId);
  const partNumbersOf = ({ id }: Product) => (parts.get(id) ?? []).map((sku) => sku.partNumber);
  await db()
    .insert(searchEntries)
    .values(batch.map(({ product, categoryName }) => entryOf(product, categoryName, partNumbersOf(product))))
    .onConflictDoUpdate({
      target: searchEntries.productId,
      set: {
        names: sql`excluded.names`,
        words: sql`excluded.words`,
        hanGrams: sql`excluded.han_grams`,
        partKeys: sql`excluded.part_keys`,
      },
    });
  return ids.at(-1);
}

/** Makes these products, or all of them, findable as they now stand. */
export async function indexProducts(productIds?: number[]): Promise<void> {
  let lastId: number | undefined = 0;
  while (lastId !== undefined) lastId = await indexBatch(lastId, productIds);
}
