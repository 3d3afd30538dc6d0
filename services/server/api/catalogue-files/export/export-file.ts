import type { TableFormat } from '../../../../contract/staff/catalogue-files';
import type { Cell } from '../../../../contract/csv';
import type { OnProgress } from '../../../../contract/endpoint';
import { inBatches } from '../../../platform/collections';
import { db } from '../../../platform/context';
import { allMarkets } from '../../../people/markets/markets';
import { products } from '../../../schema/catalogue/products';
import { writeTable } from '../../../platform/spreadsheets/write-table';
import { itemsIn, pack, type Packed } from '../../../platform/threads/packed';
import { allColumns, type Column } from '../format/columns';
import { BATCH_ROWS, type ProductEntry } from '../model/entries';
import { loadWithAwaited } from '../model/file-slots';
import { startExport, type RunningExport } from './exported-records';
import { ownerOf, writeMark } from '../format/export-marks';
import { PRODUCT_FIELDS } from '../fields/product-fields';
import { loadStructure } from '../model/shops-and-categories';
import type { ExportedCells } from '../../../schema/catalogue/catalogue-files';
import { VARIANT_FIELDS } from '../fields/variant-fields';

function filledCells(columns: Column[], show: (column: Column) => Cell | undefined): ExportedCells {
  const cells: ExportedCells = {};
  for (const column of columns) {
    const cell = show(column) ?? '';
    if (cell !== '') cells[column.heading] = cell;
  }
  return cells;
}

/** The ids that are stored with an exported product, so that a later rename can be detected. */
const branchIds = ({ shop, group, category }: ProductEntry): ExportedCells => ({
  shop: shop?.id ?? 0,
  group: group?.id ?? 0,
  category: category?.id ?? 0,
});

/** What the variants share is written on the first row only, so that it is edited in one place. */
function rowsOf(entry: ProductEntry, columns: Column[], running: RunningExport): Cell[][] {
  const { code } = entry.product;
  const shared = filledCells(columns, (column) =>
    column.name === 'code' ? code : PRODUCT_FIELDS.get(column.name)?.show(entry, column),
  );
  const product = running.add({ ...shared, ...branchIds(entry) });
  return entry.variants.map((variant, index) => {
    const { partNumber } = variant.sku;
    const own = filledCells(columns, (column) =>
      column.name === 'partNumber'
        ? partNumber
        : VARIANT_FIELDS.get(column.name)?.show({ entry, variant }, column),
    );
    const mark = {
      generation: running.generation,
      owner: ownerOf(code, partNumber),
      product,
      variant: running.add(own),
    };
    return columns.map(({ name, heading }) => {
      if (name === 'mark') return writeMark(mark);
      return own[heading] ?? (index === 0 || name === 'code' ? shared[heading] : undefined) ?? '';
    });
  });
}

function* keptCells(batches: Packed<Cell[]>[], isKept: boolean[]): Generator<Cell[]> {
  for (const batch of batches) {
    for (const cells of itemsIn(batch)) yield cells.filter((_, index) => isKept[index]);
  }
}

async function catalogueTable(running: RunningExport, onProgress: OnProgress | undefined) {
  const columns = allColumns(await allMarkets());
  const ids = (await db().select({ id: products.id }).from(products).orderBy(products.id)).map(
    ({ id }) => id,
  );
  const structure = await loadStructure();
  // A translation gets a column only if some row has it, so the rows wait, packed, until all have been read.
  let isKept = columns.map(({ language = 'en' }) => language === 'en');
  const batches = [await pack<Cell[]>([columns.map(({ heading }) => heading)])];
  let done = 0;
  for (const batch of inBatches(ids, BATCH_ROWS)) {
    const rows = (await loadWithAwaited(batch, structure)).flatMap((entry) =>
      rowsOf(entry, columns, running),
    );
    isKept = isKept.map((kept, index) => kept || rows.some((cells) => cells[index] !== ''));
    batches.push(await pack(rows));
    await running.saveAdded();
    done += batch.length;
    onProgress?.({ done, total: ids.length });
  }
  return keptCells(batches, isKept);
}

/** Exports one row for each variant. An empty mall gives a file with only the headings, to use as a template. */
export async function exportFile(format: TableFormat, onProgress?: OnProgress): Promise<Buffer> {
  const running = await startExport();
  const bytes = await writeTable(await catalogueTable(running, onProgress), format);
  await running.finish();
  return bytes;
}
