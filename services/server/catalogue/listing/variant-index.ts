// Counting in SQL reads every variant of a list on every click. So each process keeps what lists are filtered and
// ordered by in memory, and reloads only the segments of products whose revision has changed.
import { and, eq, exists, or, sql } from 'drizzle-orm';
import { translate } from '../../../../i18n/languages';
import { inTurns } from '../../platform/collections';
import { currentMall, db, type Mall } from '../../platform/context';
import { MINUTE } from '../../platform/durations';
import type { Job } from '../../platform/jobs';
import { inIdsOf } from '../../platform/queries/conditions';
import { nested, subquery } from '../../platform/queries/nested';
import { prepared } from '../../platform/queries/prepared';
import { announceSnapshotLoad, snapshot } from '../../platform/queries/snapshot';
import { fitments, pumpCurves } from '../../schema/catalogue/parts';
import { productRevisions, SEGMENT_SIZE } from '../../schema/catalogue/product-revisions';
import { products, skuPrices, skus } from '../../schema/catalogue/products';
import { AttributeCatalogue } from './attributes';

const SEGMENTS_AT_ONCE = 4;
/** After a large import, a request waits this long for the index, and then takes it as far as it has got. */
const MAX_WAIT_MS = 3000;

export interface IndexedVariant {
  skuId: number;
  product: IndexedProduct;
  /** Its place among the product's variants. */
  position: number;
  marketIds: number[];
  /** The ids of its attribute values, which start with those of its `optionCount` options. */
  valueIds: number[];
  optionCount: number;
  listsPumps: boolean;
}

export interface IndexedProduct {
  id: number;
  shopId: number;
  groupId: number | null;
  categoryId: number;
  unitsSold: number;
  updatedAt: number;
  isPump: boolean;
  variants: IndexedVariant[];
}

export interface VariantIndex {
  attributes: AttributeCatalogue;
  /** Those on sale. */
  products: ReadonlyMap<number, IndexedProduct>;
}

const currentRevisions = snapshot([productRevisions], () =>
  db()
    .select({
      segment: productRevisions.segment,
      revision: sql<string>`string_agg(${productRevisions.id}::text, ' ' order by ${productRevisions.id})`,
    })
    .from(productRevisions)
    .groupBy(productRevisions.segment),
);

const marketsOfSku = subquery.select({ id: skuPrices.marketId }).from(skuPrices).where(eq(skuPrices.skuId, skus.id));
const pumpsOfSku = subquery.select({ id: fitments.pumpId }).from(fitments).where(eq(fitments.skuId, skus.id));
const hasParts = exists(subquery.select().from(fitments).where(eq(fitments.pumpId, products.id)));
const hasCurve = exists(subquery.select().from(pumpCurves).where(eq(pumpCurves.pumpId, products.id)));

/** A field that is added here must also be named in the triggers of the migration `product_revisions`. */
const selectProducts = prepared((q) =>
  q
    .select({
      id: products.id,
      shopId: products.shopId,
      groupId: products.shopGroupId,
      categoryId: products.categoryId,
      unitsSold: products.unitsSold,
      updatedAt: products.updatedAt,
      options: products.options,
      technicalData: products.technicalData,
      isPump: sql<boolean>`${or(hasCurve, hasParts)}`,
      skus: nested(
        subquery
          .select({
            id: skus.id,
            valueCodes: skus.valueCodes,
            stock: skus.stock,
            marketIds: sql<number[]>`array${marketsOfSku}`,
            pumpIds: sql<number[]>`array${pumpsOfSku}`,
          })
          .from(skus)
          .where(eq(skus.productId, products.id))
          .orderBy(skus.position, skus.id),
      ),
    })
    .from(products)
    .where(and(inIdsOf(products.id, 'ids'), eq(products.onSale, true))),
);

type ProductRow = Awaited<ReturnType<typeof selectProducts>>[number];

function indexProduct(row: ProductRow, attributes: AttributeCatalogue): IndexedProduct {
  const { id, shopId, groupId, categoryId, unitsSold, isPump } = row;
  const variants: IndexedVariant[] = [];
  const product = { id, shopId, groupId, categoryId, unitsSold, updatedAt: row.updatedAt.getTime(), isPump, variants };
  const technical = row.technicalData
    .filter(({ name, value }) => translate(name, 'en') && translate(value, 'en'))
    .map(({ name, value }) => attributes.add(name, value, false));

  for (const [position, { id: skuId, valueCodes, stock, marketIds, pumpIds }] of row.skus.entries()) {
    const options = row.options.flatMap(({ name, values }) => {
      const chosen = values.find(({ code }) => valueCodes.includes(code));
      return chosen ? attributes.add(name, chosen.name, true) : [];
    });
    const values = [
      ...options,
      // "Material: chrome or rubber" in the technical data says less than the variant's own option.
      ...technical.filter(({ attribute }) => options.every((option) => option.attribute !== attribute)),
      ...pumpIds.map(attributes.fitsPump),
      ...(stock > 0 ? [attributes.inStock] : []),
    ];
    const valueIds = values.map((value) => value.id);
    const [optionCount, listsPumps] = [options.length, pumpIds.length > 0];
    variants.push({ skuId, product, position, marketIds, valueIds, optionCount, listsPumps });
  }
  return product;
}

const productIdsIn = (segment: number) =>
  Array.from({ length: SEGMENT_SIZE }, (_, offset) => segment * SEGMENT_SIZE + offset);

class LiveIndex implements VariantIndex {
  readonly attributes = new AttributeCatalogue();
  readonly products = new Map<number, IndexedProduct>();
  private readonly revisions = new Map<number, string>();
  private loadedFor: unknown;
  private lastUpdate: Promise<unknown> = Promise.resolve();

  /** Updates run one after another, so that an older read never replaces a newer one. */
  async update(signal?: AbortSignal): Promise<void> {
    const wanted = await currentRevisions();
    if (wanted === this.loadedFor) return;
    const update = this.lastUpdate.then(async () => {
      const stale = wanted.filter(({ segment, revision }) => this.revisions.get(segment) !== revision);
      for await (const batch of inTurns(stale, SEGMENTS_AT_ONCE)) {
        if (signal?.aborted) return;
        await this.load(batch);
      }
      this.loadedFor = wanted;
    });
    this.lastUpdate = Promise.allSettled([update]);
    await update;
  }

  get wasComplete(): boolean {
    return this.loadedFor !== undefined;
  }

  /** The rows are read after their revisions, so they are never older than those. */
  private async load(segments: { segment: number; revision: string }[]): Promise<void> {
    const ids = segments.flatMap(({ segment }) => productIdsIn(segment));
    announceSnapshotLoad([products]);
    const rows = await selectProducts({ ids });
    for (const id of ids) this.products.delete(id);
    for (const row of rows) this.products.set(row.id, indexProduct(row, this.attributes));
    for (const { segment, revision } of segments) this.revisions.set(segment, revision);
  }
}

const indexByMall = new WeakMap<Mall, LiveIndex>();

function liveIndex(): LiveIndex {
  const index = indexByMall.get(currentMall()) ?? new LiveIndex();
  indexByMall.set(currentMall(), index);
  return index;
}

/** Call it outside any transaction: all requests share the index, so it must hold only what is committed. */
export async function variantIndex(): Promise<VariantIndex> {
  const index = liveIndex();
  let timer: NodeJS.Timeout | undefined;
  const patience = new Promise((resolve) => {
    if (index.wasComplete) timer = setTimeout(resolve, MAX_WAIT_MS);
  });
  await Promise.race([index.update(), patience]).finally(() => clearTimeout(timer));
  return index;
}

/** Loads the index at the start and after an import, so that buyers seldom wait for it. */
export const updateVariantIndex: Job = {
  name: 'update the index of variants',
  everyMs: MINUTE,
  run: (signal) => liveIndex().update(signal),
};
