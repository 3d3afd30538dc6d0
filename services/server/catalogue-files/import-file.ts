import { sql } from 'drizzle-orm';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Language } from '../../../i18n/languages';
import { CATALOGUE_LIMITS, type ImportReport } from '../../contract/catalogue-files';
import { Code } from '../../contract/codes';
import type { OnProgress } from '../../contract/endpoint';
import { inBatches } from '../collections';
import { db, transaction } from '../context';
import { amongIds } from '../database/queries';
import { Refusal } from '../http/refusal';
import { allMarkets } from '../markets/markets';
import { fitments, productDocuments, pumpCurves, supersededNumbers } from '../parts/tables';
import { products, skuPrices, skus } from '../products/tables';
import { compact } from '../search/normalise';
import { indexProducts } from '../search/search-index';
import { searchEntries } from '../search/tables';
import { decimalMarkOf } from '../spreadsheets/numbers';
import { readTable, type Table } from '../spreadsheets/read-table';
import { RowApplier } from './apply-rows';
import { allColumns, knownHeadings } from './columns';
import { BATCH_ROWS, loadEntries, newEntry } from './entries';
import { placeOf, readHeader, type Header } from './header';
import { identifyRows } from './identify-rows';
import { Names } from './names';
import { Findings } from './report';
import { refitsOf, saveEntries, saveFits, type Refit } from './save-entries';
import { loadStructure, type Structure } from './structure';
import { withTightHeap } from './tight-heap';

interface CatalogueFile {
  table: Table;
  header: Header;
}

interface ImportOptions {
  dryRun: boolean;
  /** Of the report. */
  language: Language;
  onProgress?: OnProgress | undefined;
}

async function readCatalogueFile(file: Blob): Promise<CatalogueFile> {
  const markets = await allMarkets();
  const columns = allColumns(markets);
  const known = knownHeadings(columns, markets);
  const table = await readTable(file, CATALOGUE_LIMITS, (text) => known.has(compact(text)));
  return { table, header: readHeader(table, columns, known) };
}

function* numberCells({ table, header }: CatalogueFile) {
  for (const [{ name, market }, { index }] of header.places) {
    if (market || name === 'weight' || name === 'stock')
      for (const { cells } of table.rows) yield cells[index] ?? '';
  }
}

function notePassedOver({ table, header }: CatalogueFile, findings: Findings): void {
  if (table.header && table.above.length > 0) findings.note('import.titleRows', { row: table.header.number });
  if (header.unknown.length > 0) findings.note('import.unknownColumns', { names: header.unknown.join(', ') });
  if (table.otherSheets.length > 0)
    findings.note('sheet.otherSheets', { names: table.otherSheets.join(', ') });
}

/** Plans made for the tables as they were would scan them whole for each batch. */
const updateStatistics = () =>
  db().execute(
    sql`analyze ${products}, ${skus}, ${skuPrices}, ${searchEntries}, ${fitments}, ${supersededNumbers}, ${pumpCurves}, ${productDocuments}`,
  );

async function saveLast({ shops, groups, categories }: Structure, refits: Refit[]): Promise<void> {
  for (const batch of inBatches(refits, BATCH_ROWS)) await saveFits(batch);
  for (const branches of [shops, groups, categories]) await branches.saveNames();
  const renamed = categories.renamed.map(({ id }) => id);
  const stale = await db()
    .select({ id: products.id })
    .from(products)
    .where(amongIds(products.categoryId, renamed));
  for (const batch of inBatches(stale, BATCH_ROWS)) await indexProducts(batch.map(({ id }) => id));
}

async function run(
  file: CatalogueFile,
  { dryRun, language, onProgress }: ImportOptions,
): Promise<ImportReport> {
  const { table, header } = file;
  const findings = new Findings(table.rows.length, language);
  const { report } = findings;
  const isSaving = () => !dryRun && report.problemCount === 0;
  notePassedOver(file, findings);

  const structure = await loadStructure();
  const { shops, groups, categories } = structure;
  const { products: wanted, productCode, holderOf } = await identifyRows(table, header, findings);
  const decimalMark = decimalMarkOf(numberCells(file), table.commaSeparated);
  const applier = new RowApplier(
    header,
    { structure, names: new Names(), decimalMark, productCode },
    findings,
    holderOf,
  );
  const [onlyShop] = shops.byId.size === 1 && !placeOf(header, 'shop') ? shops.byId.values() : [];

  const refits: Refit[] = [];
  let [done, addedAtLastLook] = [0, 0];
  for (const batch of inBatches(wanted, BATCH_ROWS, ({ rows }) => rows.length)) {
    const loaded = await loadEntries(
      batch.flatMap(({ id }) => id ?? []),
      structure,
    );
    const stored = new Map(loaded.map((entry) => [entry.product.code, entry]));
    const entries = batch.map(({ code, rows }) => {
      const entry = stored.get(code) ?? { ...newEntry(code), shop: onlyShop };
      applier.apply(entry, rows);
      done += rows.length;
      return entry;
    });
    if (isSaving()) {
      for (const branches of [shops, groups, categories]) await branches.saveAdded();
      await indexProducts(await saveEntries(entries));
      refits.push(...refitsOf(entries));
      if (report.variants.added >= Math.max(BATCH_ROWS, 3 * addedAtLastLook)) {
        addedAtLastLook = report.variants.added;
        await updateStatistics();
      }
    }
    onProgress?.({ done, total: table.rows.length });
    // The embedded database never lets go of the process, so nothing would be sent meanwhile.
    await nextTurn();
  }
  if (isSaving()) await saveLast(structure, refits);

  const tally = ({ added, renamed }: typeof shops) => ({
    added: added.length,
    changed: renamed.filter((branch) => !added.includes(branch)).length,
  });
  return { ...findings.finish(isSaving()), shops: tally(shops), categories: tally(categories) };
}

/** Problems reach the caller as this, so that the transaction around them is undone. */
export class ImportRefused extends Refusal {
  constructor(readonly report: ImportReport) {
    super(Code.parameterInvalid, 'import.refused', { count: report.problemCount }, report);
  }
}

function save(file: CatalogueFile, options: ImportOptions): Promise<ImportReport> {
  return transaction(async () => {
    // Readers go on. Checkouts and other imports wait, so no sale is overwritten and no lock order is broken.
    await db().execute(sql`lock table ${skus}, ${products} in exclusive mode`);
    const report = await run(file, options);
    if (!report.saved) throw new ImportRefused(report);
    return report;
  });
}

/** All or nothing. A dry run writes nothing and takes no lock. */
export const importFile = (file: Blob, options: ImportOptions): Promise<ImportReport> =>
  withTightHeap(async () => (options.dryRun ? run : save)(await readCatalogueFile(file), options));
