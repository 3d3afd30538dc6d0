import type { Language } from '../../../../../i18n/languages';
import type { ImportReport } from '../../../../contract/staff/catalogue-files';
import type { Cell } from '../../../../contract/csv';
import { formatMessage, type MessageValues } from '../../../platform/messages';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Difference } from '../../../schema/catalogue/catalogue-files';

const MAX_LISTED = 200;
const MAX_SHOWN_LENGTH = 120;
/** How much of what two long texts share is shown before they differ. */
const CONTEXT = 20;

function truncate(cell: Cell, start = 0): string {
  const text = String(cell);
  // A cut must not leave half of a surrogate pair.
  const part = text.slice(start, start + MAX_SHOWN_LENGTH).replaceAll(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${part}${text.length > start + MAX_SHOWN_LENGTH ? '…' : ''}`;
}

/** Where to start showing two texts, so that their first difference is in view. */
function startOfDifference(one: string, other: string): number {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared += 1;
  return shared > MAX_SHOWN_LENGTH - CONTEXT ? shared - CONTEXT : 0;
}

function toReportLine({ row, partNumber, column, before, after }: Difference) {
  const start = startOfDifference(before, after);
  return { row, partNumber, column, before: truncate(before, start), after: truncate(after, start) };
}

function pushUpToLimit<Item>(items: Item[], item: Item): void {
  if (items.length < MAX_LISTED) items.push(item);
}

const tally = () => ({ added: 0, changed: 0 });
const inRowOrder = <Item extends { row: number }>(items: Item[]) => items.toSorted((a, b) => a.row - b.row);

/** Counts everything that an import finds, and keeps the first of each kind. */
export class ReportBuilder {
  readonly report: ImportReport;
  private differences: Difference[] = [];
  private readonly settled: ImportReport['conflicts'] = [];
  private readonly changesByColumn = new Map<string, number>();

  constructor(
    rows: number,
    private readonly language: Language,
  ) {
    this.report = {
      rows,
      saved: false,
      runId: 0,
      shops: tally(),
      categories: tally(),
      products: tally(),
      variants: tally(),
      changes: [],
      changeCount: 0,
      columns: [],
      problems: [],
      problemCount: 0,
      notes: [],
      markedRows: 0,
      keptCount: 0,
      conflicts: [],
      conflictCount: 0,
      unsettledCount: 0,
      sold: [],
      soldCount: 0,
      moved: [],
      movedCount: 0,
    };
  }

  get canSave(): boolean {
    const { problemCount, unsettledCount, movedCount } = this.report;
    return problemCount + unsettledCount + movedCount === 0;
  }

  note(key: string, values?: MessageValues): void {
    this.report.notes.push(formatMessage(this.language, key, values));
  }

  change(change: Difference): void {
    const { report, changesByColumn } = this;
    const { column, sold } = change;
    this.differences.push(change);
    if (++report.changeCount <= MAX_LISTED) report.changes.push(toReportLine(change));
    if (column) changesByColumn.set(column, (changesByColumn.get(column) ?? 0) + 1);
    if (sold && ++report.soldCount <= MAX_LISTED) report.sold.push({ ...toReportLine(change), sold });
  }

  conflict(difference: Difference & Required<Pick<Difference, 'conflict'>>): void {
    const { before, after, conflict } = difference;
    const { choice = '' } = conflict;
    const exported = truncate(conflict.exported, startOfDifference(before, after));
    this.differences.push(difference);
    this.report.conflictCount += 1;
    if (!choice) this.report.unsettledCount += 1;
    pushUpToLimit(choice ? this.settled : this.report.conflicts, {
      ...toReportLine(difference),
      ...conflict,
      exported,
      choice,
    });
  }

  moved(cell: ImportReport['moved'][number]): void {
    const start = startOfDifference(cell.checked, cell.current);
    this.report.movedCount += 1;
    pushUpToLimit(this.report.moved, {
      ...cell,
      checked: truncate(cell.checked, start),
      current: truncate(cell.current, start),
    });
  }

  /** Returns the changes and conflicts that were recorded since the last call. */
  takeDifferences(): Difference[] {
    const { differences } = this;
    this.differences = [];
    return differences;
  }

  problem(row: number, column: string, { messageKey, values }: CellFault): void {
    if (++this.report.problemCount > MAX_LISTED) return;
    const brief = Object.entries(values).map(
      ([name, value]) => [name, typeof value === 'string' ? truncate(value) : value] as const,
    );
    this.report.problems.push({
      row,
      column,
      message: formatMessage(this.language, messageKey, Object.fromEntries(brief)),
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

  /**
   * Conflicts are reported only when the file has no other problem. Unsettled ones are also listed as problems,
   * so that callers that know only problems see them.
   */
  private problemsAndConflicts(): Partial<ImportReport> {
    const { problems, problemCount, conflicts, unsettledCount } = this.report;
    if (problemCount > 0)
      return { problems: inRowOrder(problems), conflicts: [], conflictCount: 0, unsettledCount: 0 };
    return {
      problemCount: unsettledCount,
      problems: inRowOrder(conflicts).map(({ row, column, cell, exported, before, after }) => ({
        row,
        column,
        message: formatMessage(this.language, 'import.conflict', { cell, exported, before, after }),
      })),
      conflicts: inRowOrder([...conflicts, ...this.settled].slice(0, MAX_LISTED)),
    };
  }

  finish(): ImportReport {
    const { changes, sold, moved } = this.report;
    return {
      ...this.report,
      ...this.problemsAndConflicts(),
      columns: [...this.changesByColumn].map(([column, count]) => ({ column, count })),
      changes: inRowOrder(changes),
      sold: inRowOrder(sold),
      moved: inRowOrder(moved),
    };
  }
}

/** What the action log keeps of an import: the first old values, and the run that has them all. */
export function logDetailOf({ runId, changes, columns }: ImportReport): object {
  return columns.length > 0 ? { runId, columns, changes: changes.filter(({ column }) => column) } : {};
}
