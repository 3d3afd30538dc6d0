import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TableFormat } from '../../contract/catalogue-files';
import type { Cell } from '../../contract/csv';
import type { OnProgress } from '../../contract/endpoint';
import { inBatches } from '../collections';
import { db } from '../context';
import { allMarkets } from '../markets/markets';
import { products } from '../products/tables';
import { writeTable } from '../spreadsheets/write-table';
import { allColumns, type Column } from './columns';
import { BATCH_ROWS, loadEntries, type Entry } from './entries';
import { PRODUCT_FIELDS } from './product-fields';
import { loadStructure } from './structure';
import { withTightHeap } from './tight-heap';
import { VARIANT_FIELDS } from './variant-fields';

/** What the variants share is written on the first row only, so that it is edited in one place. */
const rowsOf = (entry: Entry, columns: Column[]): Cell[][] =>
  entry.variants.map((variant, index) =>
    columns.map((column) => {
      if (column.name === 'partNumber') return variant.sku.partNumber;
      if (column.name === 'code') return entry.product.code;
      const shared = index === 0 ? PRODUCT_FIELDS.get(column.name)?.show(entry, column) : undefined;
      return shared ?? VARIANT_FIELDS.get(column.name)?.show({ entry, variant }, column) ?? '';
    }),
  );

async function catalogueTable(onProgress: OnProgress | undefined): Promise<Cell[][]> {
  const columns = allColumns(await allMarkets());
  const ids = (await db().select({ id: products.id }).from(products).orderBy(products.id)).map(
    ({ id }) => id,
  );
  const structure = await loadStructure();
  const rows: Cell[][] = [];
  let done = 0;
  for (const batch of inBatches(ids, BATCH_ROWS)) {
    for (const entry of await loadEntries(batch, structure)) rows.push(...rowsOf(entry, columns));
    done += batch.length;
    onProgress?.({ done, total: ids.length });
    await nextTurn();
  }

  const isKept = columns.map(
    ({ language = 'en' }, index) => language === 'en' || rows.some((cells) => cells[index] !== ''),
  );
  const table = [columns.map(({ heading }) => heading), ...rows];
  return table.map((cells) => cells.filter((_, index) => isKept[index]));
}

/** One row for each variant. That of an empty mall is a template. */
export const exportFile = (format: TableFormat, onProgress?: OnProgress): Promise<Buffer> =>
  withTightHeap(async () => writeTable(await catalogueTable(onProgress), format));
