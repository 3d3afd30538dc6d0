// Import and export as the command line shows them.
import { openAsBlob } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { importCatalogue, type ImportReport, type TableFormat } from '../../contract/catalogue-files';
import type { OnProgress } from '../../contract/endpoint';
import { printable } from '../commands/command';
import { fileErrorCause } from '../commands/file-errors';
import { logged } from '../commands/logged';
import { Refusal } from '../http/refusal';
import { say } from '../messages';
import { SetupError } from '../setup-error';
import { exportFile } from './export-file';
import { importFile, ImportRefused } from './import-file';

const failure = (verb: string, path: string) => (error: unknown) => {
  throw new SetupError(`Cannot ${verb} ${path}: ${fileErrorCause(error) ?? String(error)}.`);
};

function asSetupError(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  throw new SetupError(printable(say('en', error.messageKey, error.values)));
}

const count = (number: number) => number.toLocaleString('en');

/** A line for each tenth, so that a log stays short. A run of one step needs none. */
function progressLines(unit: string): OnProgress {
  let shownTenth = 0;
  return ({ done, total }) => {
    const tenth = Math.floor((10 * done) / total);
    if (tenth > shownTenth && done < total) console.error(`${count(done)} of ${count(total)} ${unit}`);
    shownTenth = tenth;
  };
}

const andMore = (lines: string[], total: number) =>
  total > lines.length ? [...lines, `…and ${count(total - lines.length)} more`] : lines;

function problemLines({ problems, problemCount }: ImportReport): string[] {
  const lines = problems.map(
    ({ row, column, message }) => `Row ${row}${column && `, column ${column}`}: ${message}`,
  );
  return [...andMore(lines, problemCount), say('en', 'import.refused', { count: problemCount })];
}

function changeLines({ changes, changeCount }: ImportReport): string[] {
  const lines = changes.map(
    ({ row, partNumber, column, before, after }) =>
      `Row ${row}, ${partNumber}: ${column ? `${column} “${before}” → “${after}”` : 'new'}`,
  );
  return andMore(lines, changeCount);
}

function summaryLines(report: ImportReport): string[] {
  const tallies = (['shops', 'categories', 'products', 'variants'] as const).map(
    (kind) =>
      `  ${kind.padEnd(10)}  ${count(report[kind].added)} new, ${count(report[kind].changed)} changed`,
  );
  return [
    `Rows ${report.saved ? 'imported' : 'checked, and nothing saved'}: ${count(report.rows)}`,
    ...tallies,
  ];
}

const asText = (lines: string[]) => lines.map(printable).join('\n');

/** Reads nothing yet, so that a file beyond the limit is refused at once. */
export async function openFile(path: string): Promise<Blob> {
  await access(path, constants.R_OK).catch(failure('read', path));
  if (!(await stat(path)).isFile()) throw new SetupError(`Cannot read ${path}: it is not a file.`);
  return openAsBlob(path);
}

/** Prints the report, and returns whether the file was free of problems. */
export async function importFrom(file: Blob, name: string, dryRun: boolean): Promise<boolean> {
  const run = () => importFile(file, { dryRun, language: 'en', onProgress: progressLines('rows') });
  const report = await (dryRun ? run() : logged(importCatalogue.path, { file: name }, run)).catch(
    (error: unknown) => (error instanceof ImportRefused ? error.report : asSetupError(error)),
  );

  if (report.problemCount > 0) console.error(asText([...report.notes, ...problemLines(report)]));
  else
    console.log(asText([...report.notes, ...(dryRun ? changeLines(report) : []), ...summaryLines(report)]));
  return report.problemCount === 0;
}

export async function exportTo(path: string, format: TableFormat): Promise<void> {
  const bytes = await exportFile(format, progressLines('products')).catch(asSetupError);
  await writeFile(path, bytes, { flag: 'wx' }).catch(failure('write', path));
  console.log(`Wrote ${path}.`);
}
