import { DETAIL_NAMES, type LineDetails } from '../../../services/contract/trade/allocations';
import type { Entry } from '../../../services/contract/trade/quick-order';

/** The details that a row has, without the empty ones. */
const detailsWith = (valueOf: (name: keyof LineDetails) => string | undefined): Partial<LineDetails> =>
  Object.fromEntries(DETAIL_NAMES.flatMap((name) => (valueOf(name) ? [[name, valueOf(name)]] : [])));

/** Renumbers rows to follow `lastRow`. It copies only the buyer's input, so that no price is stored in the draft. */
export const numberedAfter = (lastRow: number, rows: Entry[]): Entry[] =>
  rows.map(({ row, partNumber, quantity, description, cellFault, ...details }) => ({
    row: lastRow + row,
    partNumber,
    quantity,
    ...detailsWith((name) => details[name]),
    ...(description && { description }),
    ...(cellFault && { cellFault }),
  }));

const byRow = (entries: Entry[]) => new Map(entries.map((entry) => [entry.row, entry]));

/**
 * Updates the list after a file is parsed again with other columns. Removed rows stay removed, and the buyer's
 * correction to a cell is kept if both readings agree on that cell.
 */
export function withNewReading(list: Entry[], oldReading: Entry[], newReading: Entry[]): Entry[] {
  const [listed, before, after] = [byRow(list), byRow(oldReading), byRow(newReading)];
  const kept = list.flatMap((entry) => {
    const [old, fresh] = [before.get(entry.row), after.get(entry.row)];
    if (!old) return entry;
    if (!fresh) return [];
    const sourceOf = (name: keyof Entry) => (fresh[name] === old[name] ? entry : fresh);
    const { reference: _reference, pumpTag: _pumpTag, needBy: _needBy, ...part } = sourceOf('partNumber');
    return {
      ...part,
      ...detailsWith((name) => sourceOf(name)[name]),
      quantity: sourceOf('quantity').quantity,
    };
  });
  const added = newReading.filter(({ row }) => !before.has(row) && !listed.has(row));
  return [...kept, ...added].toSorted((a, b) => a.row - b.row);
}
