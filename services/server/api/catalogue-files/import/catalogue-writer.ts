// Saves an import batch by batch. Fitments, reassigned part numbers and renames are saved last, because they
// depend on later batches or would disturb them.
import { sql } from 'drizzle-orm';
import { inBatches } from '../../../platform/collections';
import { db } from '../../../platform/context';
import { inIds } from '../../../platform/queries/conditions';
import { fitments, productDocuments, pumpCurves, supersededNumbers } from '../../../schema/catalogue/parts';
import { products, skuPrices, skus } from '../../../schema/catalogue/products';
import { indexProducts } from '../../../catalogue/search/search-index';
import { searchEntries } from '../../../schema/catalogue/search';
import { BATCH_ROWS, type ProductEntry } from '../model/entries';
import {
  fitmentChangesOf,
  saveEntries,
  saveFitments,
  saveTakeovers,
  type FitmentChange,
  type Takeover,
} from './save-entries';
import type { Structure } from '../model/shops-and-categories';

/** The lock allows reads. Checkouts and other imports wait, so no sale is overwritten and no deadlock can occur. */
export async function lockCatalogue(): Promise<void> {
  await db().execute(sql`lock table ${skus}, ${products} in exclusive mode`);
}

/** Refreshes the planner's statistics. With stale ones, every batch would scan the growing tables in full. */
const updateStatistics = () =>
  db().execute(
    sql`analyze ${products}, ${skus}, ${skuPrices}, ${searchEntries}, ${fitments}, ${supersededNumbers}, ${pumpCurves}, ${productDocuments}`,
  );

export class CatalogueWriter {
  private readonly refits: FitmentChange[] = [];
  private readonly takeovers: Takeover[] = [];
  private addedAtLastStatistics = 0;

  constructor(private readonly structure: Structure) {}

  /** `added` counts the new variants so far. */
  async save(entries: ProductEntry[], added: number): Promise<void> {
    for (const branches of Object.values(this.structure)) await branches.saveAdded();
    const { productIds, takeovers } = await saveEntries(entries);
    await indexProducts(productIds);
    this.refits.push(...fitmentChangesOf(entries));
    this.takeovers.push(...takeovers);
    if (added >= Math.max(BATCH_ROWS, 3 * this.addedAtLastStatistics)) {
      this.addedAtLastStatistics = added;
      await updateStatistics();
    }
  }

  async finish(): Promise<void> {
    for (const batch of inBatches(this.refits, BATCH_ROWS)) await saveFitments(batch);
    for (const batch of inBatches(this.takeovers, BATCH_ROWS))
      await indexProducts(await saveTakeovers(batch));
    for (const branches of Object.values(this.structure)) await branches.saveNames();
    const renamed = this.structure.categories.renamed.map(({ id }) => id);
    const stale = await db()
      .select({ id: products.id })
      .from(products)
      .where(inIds(products.categoryId, renamed));
    for (const batch of inBatches(stale, BATCH_ROWS)) await indexProducts(batch.map(({ id }) => id));
  }
}
