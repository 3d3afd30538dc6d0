import { useAtom } from '../../../services/client';
import type { Entry } from '../../../services/contract/trade/quick-order';
import { draftAtom, type Draft } from './draft';
import { numberedAfter } from './entries';
import { useVerdicts } from './use-verdicts';

export type List = ReturnType<typeof useList>;

/** Holds the buyer's entries together with the server's verdict on each. */
export function useList(buyerId: number) {
  const [draft, setDraft] = useAtom(draftAtom);
  const own = (stored: Draft) => (stored.buyerId === buyerId ? stored.entries : []);
  const change = (edit: (entries: Entry[]) => Entry[]) =>
    setDraft((stored) => ({ buyerId, entries: edit(own(stored)) }));

  const entries = own(draft);

  return {
    entries,
    ...useVerdicts(entries),
    /**
     * Appends rows, numbered after the list's last row, and returns that row's number. The first file therefore
     * keeps its own row numbers.
     */
    append(added: Entry[]): number {
      let last = 0;
      change((before) => {
        last = before.at(-1)?.row ?? 0;
        return [...before, ...numberedAfter(last, added)];
      });
      return last;
    },
    change,
    correct: (corrected: Entry) =>
      change((before) => before.map((entry) => (entry.row === corrected.row ? corrected : entry))),
    remove(numbers: number[]) {
      const removed = new Set(numbers);
      change((before) => before.filter(({ row }) => !removed.has(row)));
    },
  };
}
