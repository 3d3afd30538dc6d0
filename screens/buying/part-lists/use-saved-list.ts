import { useRef } from 'react';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useSend, type ApiState } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  addListRows,
  changeListRow,
  getPartList,
  type PartList,
} from '../../../services/contract/trade/part-lists';
import type { Entry } from '../../../services/contract/trade/quick-order';
import { useVerdicts } from '../quick-order/use-verdicts';

/**
 * Gives a saved list's rows with their verdicts, and saves each edit at once. Edits are sent one at a time, and the
 * list is read again after the last, which takes in colleagues' changes and undoes a refused one.
 */
export function useSavedList(
  { listId, rows: entries }: PartList,
  { mutate }: Pick<ApiState<PartList>, 'mutate'>,
) {
  const send = useSend();
  const toast = useToast();
  const lastEdit = useRef<Promise<unknown>>(Promise.resolve());

  function enqueue(edit: () => Promise<unknown>) {
    const own: Promise<unknown> = lastEdit.current
      .then(edit)
      .catch(toast.error)
      .then(() => lastEdit.current === own && void mutate());
    lastEdit.current = own;
  }

  function change(number: number, row: Entry | undefined) {
    const seen = entries.find((entry) => entry.row === number);
    if (!seen) return;
    const changed = (rows: Entry[]) => rows.flatMap((entry) => (entry.row === number ? (row ?? []) : entry));
    void mutate((list) => list && { ...list, rows: changed(list.rows) }, { revalidate: false });
    enqueue(() => send(request(changeListRow, { listId, seen, row })));
  }

  return {
    ...useVerdicts(entries),
    correct: (entry: Entry) => change(entry.row, entry),
    remove(numbers: number[]) {
      for (const number of numbers) change(number, undefined);
    },
    append: (rows: Entry[]) =>
      enqueue(async () => {
        const { version } = await send(request(getPartList, { listId }));
        await send(request(addListRows, { listId, version, rows }));
      }),
  };
}
