import type { Language } from '../../../i18n/languages';
import type { ImportReport } from '../../contract/catalogue-files';
import type { Cell } from '../../contract/csv';
import { say, type MessageValues } from '../messages';
import { CellFault } from '../spreadsheets/numbers';

const MOST_LISTED = 200;
const LONGEST_SHOWN = 120;

export const shortened = (cell: Cell): string => {
  const text = String(cell);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
};

const tally = () => ({ added: 0, changed: 0 });
const byRow = (a: { row: number }, b: { row: number }) => a.row - b.row;

/** Counts everything that an import finds, and keeps the first of each kind. */
export class Findings {
  readonly report: ImportReport;

  constructor(
    rows: number,
    private readonly language: Language,
  ) {
    const tallies = { shops: tally(), categories: tally(), products: tally(), variants: tally() };
    this.report = {
      rows,
      saved: false,
      ...tallies,
      changes: [],
      changeCount: 0,
      problems: [],
      problemCount: 0,
      notes: [],
    };
  }

  note(key: string, values: MessageValues): void {
    this.report.notes.push(say(this.language, key, values));
  }

  change(change: ImportReport['changes'][number]): void {
    if (++this.report.changeCount <= MOST_LISTED) this.report.changes.push(change);
  }

  problem(row: number, column: string, { messageKey, values }: CellFault): void {
    if (++this.report.problemCount > MOST_LISTED) return;
    const brief = Object.entries(values).map(
      ([name, value]) => [name, typeof value === 'string' ? shortened(value) : value] as const,
    );
    this.report.problems.push({
      row,
      column,
      message: say(this.language, messageKey, Object.fromEntries(brief)),
    });
  }

  /** A `CellFault` becomes a problem of this cell, so that one run finds them all. */
  attempt(row: number, column: string, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      this.problem(row, column, error);
    }
  }

  finish(saved: boolean): ImportReport {
    const { changes, problems } = this.report;
    return { ...this.report, saved, changes: changes.toSorted(byRow), problems: problems.toSorted(byRow) };
  }
}
