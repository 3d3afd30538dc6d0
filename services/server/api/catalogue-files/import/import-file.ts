import type { Language } from '../../../../../i18n/languages';
import { readChoices, type ImportReport } from '../../../../contract/staff/catalogue-files';
import { MEDIA_PLACES } from '../../../../contract/staff/media';
import type { Permission } from '../../../../contract/staff/permissions';
import { Code } from '../../../../contract/codes';
import type { OnProgress } from '../../../../contract/endpoint';
import { inBatches } from '../../../platform/collections';
import { transaction } from '../../../platform/context';
import { Refusal } from '../../../platform/errors/refusal';
import { RowApplier } from './apply-rows';
import { CatalogueWriter, lockCatalogue } from './catalogue-writer';
import { BATCH_ROWS, newEntry } from '../model/entries';
import { loadWithAwaited } from '../model/file-slots';
import { positionOf } from '../read/header';
import { FileHistory, saveEdits } from './file-history';
import { identifyRows, type ProductRows } from './identify-rows';
import { CellMerger } from './merge-cells';
import { FileNames, urlsByName } from '../model/file-names';
import { NameMatcher } from '../model/name-matcher';
import type { CatalogueFile } from '../read/parse-file';
import { ReportBuilder } from './report';
import { dryRunOf, finishRun, loadBatch, cellsChangedSinceDryRun, saveBatch, startRun } from './runs';
import { soldSinceExport } from './sold-since-export';
import { loadStoredParts } from '../model/stored-parts';
import { loadStructure, type Structure } from '../model/shops-and-categories';

const MAX_FILES_NAMED = 5;

export interface ImportOptions {
  dryRun: boolean;
  /** How conflicts are settled, as `readChoices` takes it. */
  settle?: string | undefined;
  /** The dry run that an import must match. */
  runId?: number | undefined;
  /** What the caller may change. Left out, it is everything. */
  permissions?: readonly Permission[];
  /** The language of the report. */
  language: Language;
  onProgress?: OnProgress | undefined;
}

/** Returns the file's products, and a function that applies a batch of them to the stored ones in memory. */
async function prepare(
  file: CatalogueFile,
  structure: Structure,
  reporter: ReportBuilder,
  { settle = '', permissions }: ImportOptions,
) {
  const { table, header, decimalMark } = file;
  const choices = readChoices(settle);
  if (!choices) throw new Refusal(Code.parameterInvalid, 'error.parameterInvalid', { name: 'settle' });

  const parts = await loadStoredParts();
  const { products: wanted, productCode } = await identifyRows(file, parts, reporter);
  const history = new FileHistory(table.rows, positionOf(header, 'mark'), reporter);
  const namesFiles = MEDIA_PLACES.some((place) => positionOf(header, place));
  const files = new FileNames(await urlsByName(namesFiles ? undefined : []));
  const context = { structure, names: new NameMatcher(), files, decimalMark, productCode };
  const mall = {
    parts,
    structure: await loadStructure(),
    sold: positionOf(header, 'stock') ? await soldSinceExport() : new Map<number, number>(),
  };
  const merger = new CellMerger(context, reporter, choices);
  const applier = new RowApplier(header, context, reporter, merger, mall, permissions);
  const { byId: shops } = structure.shops;
  const [onlyShop] = shops.size === 1 && !positionOf(header, 'shop') ? shops.values() : [];

  async function apply(batch: ProductRows[]) {
    const ids = batch.flatMap(({ id }) => id ?? []);
    const stored = new Map(
      (await loadWithAwaited(ids, structure)).map((entry) => [entry.product.code, entry]),
    );
    const historyOf = await history.load(batch);
    return batch.map((product) => {
      const entry = stored.get(product.code) ?? { ...newEntry(product.code), shop: onlyShop };
      const productHistory = historyOf(product);
      applier.apply(entry, product.rows, productHistory);
      return { entry, productHistory };
    });
  }
  return { wanted, history, files, apply };
}

function tallyOf({ added, renamed }: Structure['shops']) {
  return { added: added.length, changed: renamed.filter((branch) => !added.includes(branch)).length };
}

async function run(file: CatalogueFile, options: ImportOptions): Promise<ImportReport> {
  const { dryRun, language, onProgress } = options;
  const total = file.table.rows.length;
  const reporter = new ReportBuilder(total, language);
  const { report } = reporter;
  for (const note of file.notes) reporter.note(...note);

  const checkedRunId = dryRun ? undefined : await dryRunOf(file.digest, options.runId);
  const structure = await loadStructure();
  const { wanted, history, files, apply } = await prepare(file, structure, reporter, options);
  const writer = new CatalogueWriter(structure);
  const runId = await startRun(file.digest);

  let done = 0;
  for (const batch of inBatches(wanted, BATCH_ROWS, ({ rows }) => rows.length)) {
    const applied = await apply(batch);
    const differences = reporter.takeDifferences();
    if (checkedRunId) {
      for (const cell of cellsChangedSinceDryRun(await loadBatch(checkedRunId, done), differences))
        reporter.moved(cell);
    }
    if (report.problemCount === 0) await saveBatch(runId, done, differences);
    if (!dryRun && reporter.canSave) {
      await writer.save(
        applied.map(({ entry }) => entry),
        report.variants.added,
      );
      await saveEdits(applied.map(({ productHistory }) => productHistory));
    }
    for (const { rows } of batch) done += rows.length;
    onProgress?.({ done, total });
  }

  report.saved = !dryRun && reporter.canSave;
  if (report.saved) await writer.finish();
  if (report.saved || (dryRun && report.problemCount === 0)) {
    await finishRun(runId, file.digest, dryRun ? 'checked' : 'saved');
    report.runId = runId;
  }
  if (history.unknownMarks > 0) reporter.note('import.unknownMarks', { count: history.unknownMarks });
  if (files.awaited.size > 0) {
    const names = [...files.awaited].slice(0, MAX_FILES_NAMED).join(', ');
    const { size: count } = files.awaited;
    reporter.note('import.awaitedFiles', { count, names: count > MAX_FILES_NAMED ? `${names}…` : names });
  }
  if (report.soldCount > 0) reporter.note('import.soldSinceExport', { count: report.soldCount });
  return { ...reporter.finish(), shops: tallyOf(structure.shops), categories: tallyOf(structure.categories) };
}

/** Carries the report of a refused import. Throwing it rolls back the surrounding transaction. */
export class ImportRefused extends Refusal {
  constructor(readonly report: ImportReport) {
    const { movedCount, problemCount } = report;
    const code = movedCount > 0 ? Code.staleVersion : Code.parameterInvalid;
    super(
      code,
      movedCount > 0 ? 'import.moved' : 'import.refused',
      { count: movedCount || problemCount },
      report,
    );
  }
}

function save(file: CatalogueFile, options: ImportOptions): Promise<ImportReport> {
  return transaction(async () => {
    await lockCatalogue();
    const report = await run(file, options);
    if (!report.saved) throw new ImportRefused(report);
    return report;
  });
}

/** Imports the file in one transaction. A dry run changes nothing in the catalogue, and takes no lock. */
export const importFile = (file: CatalogueFile, options: ImportOptions): Promise<ImportReport> =>
  (options.dryRun ? run : save)(file, options);
