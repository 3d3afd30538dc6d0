import { and, desc, eq, getTableColumns, sql } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { Code } from '../../../contract/codes';
import { MAX_LINES } from '../../../contract/trade/lines';
import { MAX_LISTS } from '../../../contract/trade/part-lists';
import type { Entry } from '../../../contract/trade/quick-order';
import { db, now } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { insertRow } from '../../platform/queries/insert-row';
import type { Account } from '../../schema/people/accounts';
import { partLists, type PartList } from '../../schema/trade/part-lists';
import { editShared } from '../../people/membership/edit-shared';
import { ownedBy, ownerOf } from '../../people/companies/ownership';

const { rows: _rows, ...SUMMARY_COLUMNS } = getTableColumns(partLists);

export const listSummariesOf = (account: Account) =>
  db()
    .select({ ...SUMMARY_COLUMNS, rowCount: sql<number>`jsonb_array_length(${partLists.rows})` })
    .from(partLists)
    .where(ownedBy(partLists, account))
    .orderBy(desc(partLists.updatedAt), desc(partLists.id));

export async function findOwnList(account: Account, listId: number): Promise<PartList> {
  const [list] = await db()
    .select()
    .from(partLists)
    .where(and(eq(partLists.id, listId), ownedBy(partLists, account)));
  return found(list, 'partList.notFound');
}

function assertNameFree(name: string, others: { name: string }[]): void {
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw new Refusal(Code.parameterInvalid, 'partList.nameTaken', { name });
  }
}

const changedMeanwhile = ({ updatedBy }: PartList) =>
  new Refusal(Code.staleVersion, 'partList.changedMeanwhile', { name: updatedBy });

/** A row is stored without its empty fields, so that equal rows compare as equal. */
const stored = ({ row, partNumber, quantity, ...optional }: Entry): Entry => ({
  row,
  partNumber,
  quantity,
  ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)),
});

const numberedAfter = (last: number, rows: Entry[]) =>
  rows.map((entry, index) => stored({ ...entry, row: last + index + 1 }));

const signatureOf = ({ name }: Account) => ({ updatedAt: now(), updatedBy: name });

export const createList = (owner: Account, name: string, rows: Entry[]): Promise<PartList> =>
  editShared(owner, async (account) => {
    const others = await listSummariesOf(account);
    const numbered = numberedAfter(0, rows);
    // A retry after a lost reply finds the list that the first call made.
    const namesake = others.find((other) => other.name === name);
    const earlier = namesake && (await findOwnList(account, namesake.id));
    if (earlier && isDeepStrictEqual(earlier.rows, numbered)) return earlier;
    assertNameFree(name, others);
    if (others.length >= MAX_LISTS)
      throw new Refusal(Code.tooLarge, 'partList.tooMany', { limit: MAX_LISTS });
    return insertRow(partLists, {
      ...ownerOf(account),
      ...signatureOf(account),
      name,
      rows: numbered,
    });
  });

type Changes = Partial<Pick<PartList, 'name' | 'rows'>>;

/** `changesTo` gives undefined when the list is already as it should be. */
const updateList = (
  editor: Account,
  listId: number,
  changesTo: (list: PartList) => Promise<Changes | undefined> | Changes | undefined,
): Promise<void> =>
  editShared(editor, async (account) => {
    const list = await findOwnList(account, listId);
    const changes = await changesTo(list);
    if (!changes) return;
    await db()
      .update(partLists)
      .set({ ...changes, ...signatureOf(account), version: list.version + 1 })
      .where(eq(partLists.id, listId));
  });

export const appendRows = (account: Account, listId: number, version: number, rows: Entry[]) =>
  updateList(account, listId, (list) => {
    if (list.version !== version) throw changedMeanwhile(list);
    if (list.rows.length + rows.length > MAX_LINES) {
      throw new Refusal(Code.tooLarge, 'partList.full', { limit: MAX_LINES });
    }
    return { rows: [...list.rows, ...numberedAfter(list.rows.at(-1)?.row ?? 0, rows)] };
  });

/** Without a `replacement`, the row is removed. */
export const changeRow = (account: Account, listId: number, seen: Entry, replacement: Entry | undefined) =>
  updateList(account, listId, (list) => {
    const current = list.rows.find(({ row }) => row === seen.row);
    const wanted = replacement && stored({ ...replacement, row: seen.row });
    if (isDeepStrictEqual(current, wanted)) return undefined;
    if (!isDeepStrictEqual(current, stored(seen))) throw changedMeanwhile(list);
    return { rows: list.rows.flatMap((entry) => (entry === current ? (wanted ?? []) : entry)) };
  });

export const renameList = (account: Account, listId: number, seenName: string, name: string) =>
  updateList(account, listId, async (list) => {
    if (list.name === name) return undefined;
    if (list.name !== seenName) throw changedMeanwhile(list);
    const others = (await listSummariesOf(account)).filter(({ id }) => id !== listId);
    assertNameFree(name, others);
    return { name };
  });

export const deleteList = (editor: Account, listId: number, version: number): Promise<void> =>
  editShared(editor, async (account) => {
    const list = await findOwnList(account, listId);
    if (list.version !== version) throw changedMeanwhile(list);
    await db().delete(partLists).where(eq(partLists.id, listId));
  });
