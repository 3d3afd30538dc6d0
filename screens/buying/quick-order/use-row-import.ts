import { useRef, useState } from 'react';
import { useText } from '../../../i18n';
import { useErrorText, useSend } from '../../../services/client';
import { withProgress } from '../../../services/client/transport/with-progress';
import { request, type ReplyOf } from '../../../services/contract/endpoint';
import { LIST_LIMITS, parseList, type Entry } from '../../../services/contract/trade/quick-order';
import { copyFile } from '../../shared/uploads/copy-file';
import { numberedAfter, withNewReading } from './entries';
import type { Notice, Notify } from './result-notice';
import type { List } from './use-list';

export const LIMITS = { rows: LIST_LIMITS.rows, megabytes: LIST_LIMITS.bytes / 2 ** 20 };

export type FileReading = ReplyOf<typeof parseList>;
export type ChosenColumns = Pick<
  FileReading,
  'partColumn' | 'quantityColumn' | 'referenceColumn' | 'pumpTagColumn' | 'needByColumn' | 'dateOrder'
>;
export type RowImport = ReturnType<typeof useRowImport>;

/** `afterRow` is the number of the list's last row before the file's rows were added. */
type LastFile = FileReading & { file: File; afterRow: number };

/**
 * Adds typed, pasted or uploaded rows to the list, and reports the result. A file's columns can be changed until
 * the next action.
 */
export function useRowImport(list: List) {
  const t = useText();
  const send = useSend();
  const errorText = useErrorText();
  const [notice, setNotice] = useState<Notice>();
  const [lastFile, setLastFile] = useState<LastFile>();
  const [pendingColumns, setPendingColumns] = useState<ChosenColumns>();
  const [reading, setReading] = useState<'paste' | 'file'>();
  const [shareRead, setShareRead] = useState<number>();
  // This counter detects replies that a later action or column choice has made stale.
  const step = useRef(0);

  const notify: Notify = (next) => {
    step.current += 1;
    setNotice(next);
    setLastFile(undefined);
    setPendingColumns(undefined);
  };

  function refuse(text: string): false {
    notify({ tone: 'danger', text });
    return false;
  }

  function showReading(file: LastFile) {
    notify({
      tone: 'accent',
      text: [t('quick.read', { count: file.rows.length }), ...file.notes].join('. '),
    });
    setLastFile(file);
  }

  const fits = (rows: Entry[]) =>
    list.entries.length + rows.length <= LIMITS.rows || refuse(t('quick.tooMany', LIMITS));

  function add(rows: Entry[]): boolean {
    if (!fits(rows)) return false;
    list.append(rows);
    notify(undefined);
    return true;
  }

  async function read(picked: File, source: typeof reading): Promise<boolean> {
    if (picked.size > LIST_LIMITS.bytes) return refuse(t('quick.tooLarge', LIMITS));
    setReading(source);
    try {
      const file = await copyFile(picked);
      const reply = await send(
        withProgress(request(parseList, { file }), ({ done, total }) => setShareRead(done / total)),
      );
      if (reply.rows.length === 0) return refuse([t('quick.noRows'), ...reply.notes].join('. '));
      if (!fits(reply.rows)) return false;
      showReading({ ...reply, file, afterRow: list.append(reply.rows) });
      return true;
    } catch (error) {
      return refuse(errorText(error));
    } finally {
      setReading(undefined);
      setShareRead(undefined);
    }
  }

  async function readAgain(columns: ChosenColumns) {
    if (!lastFile) return;
    const { file, afterRow, rows } = lastFile;
    const ownStep = (step.current += 1);
    setPendingColumns(columns);
    try {
      const reply = await send(request(parseList, { file, ...columns }));
      if (ownStep !== step.current) return;
      list.change((entries) =>
        withNewReading(entries, numberedAfter(afterRow, rows), numberedAfter(afterRow, reply.rows)),
      );
      showReading({ ...reply, file, afterRow });
    } catch (error) {
      if (ownStep !== step.current) return;
      // The selects go back to the columns that the list still shows.
      setPendingColumns(undefined);
      setNotice({ tone: 'danger', text: errorText(error) });
    }
  }

  return {
    notice,
    notify,
    reading,
    /** From 0 to 1, while a long list is read. */
    shareRead,
    add,
    read,
    readAgain,
    lastFile: lastFile && { ...lastFile, ...pendingColumns },
  };
}
