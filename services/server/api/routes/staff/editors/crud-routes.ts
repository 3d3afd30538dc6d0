import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { Code } from '../../../../../contract/codes';
import type { Endpoint } from '../../../../../contract/endpoint';
import type { RecordQuery, StaffRecord } from '../../../../../contract/staff/editable';
import type { SignedInViewer } from '../../../../people/accounts/viewer';
import { db } from '../../../../platform/context';
import { pageWindow } from '../../../../platform/queries/paging';
import { found, Refusal } from '../../../../platform/errors/refusal';
import { route, type Route } from '../../../routing/route';
import type { Draft } from '../../../../platform/http/draft';
import { errorCode } from '../../../../platform/errors/setup-error';
import { assertUnchanged, revisionOf } from '../revision';
import { staffAction } from '../../../routing/staff-action';
import type { TableWithId } from './upsert';

/** Room for an article in six languages, or for a product with all its variants. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;
const FOREIGN_KEY_VIOLATION = '23503';

interface Target {
  id?: number | undefined;
  revision?: string | undefined;
}

interface CrudOptions<Row, Params> {
  list: Endpoint<RecordQuery, { total: number; list: Row[] }, 'staff'>;
  save: Endpoint<Params, { id: number }, 'staff'>;
  remove?: Endpoint<Target, void, 'staff'>;
  table: TableWithId & { shopId?: AnyPgColumn };
  /** Limits the rows that staff can list and edit. */
  scope?: SQL | undefined;
  /** The column to sort by. The default is newest first. */
  order?: AnyPgColumn;
  matches: (term: string) => SQL | undefined;
  /** Loads the records with these ids, in any order. */
  read: (ids: number[]) => Promise<NoInfer<Draft<Row>>[]>;
  /** Takes the locks that a checkout takes before it locks this record, to avoid a deadlock. */
  lockFirst?: (id: number) => Promise<void>;
  /** `current` is the locked record, or undefined for a new one. Returns the id. */
  write: (params: Params, current: Row | undefined, viewer: SignedInViewer) => Promise<number>;
}

/**
 * Turns a foreign key violation into a refusal. Unlike a check beforehand, it also catches a reference that is
 * being created concurrently.
 */
async function withForeignKeyRefusal<Result>(messageKey: string, work: PromiseLike<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Error) || errorCode(error.cause) !== FOREIGN_KEY_VIOLATION) throw error;
    throw new Refusal(Code.parameterInvalid, messageKey);
  }
}

/** Lists, saves and deletes one kind of record. A change is logged, and refused unless its revision is current. */
export function crudRoutes<Row extends StaffRecord, Params extends Target>(
  kind: CrudOptions<Row, Params>,
): Route[] {
  const { table, scope, remove } = kind;
  const list: Endpoint<RecordQuery, unknown, 'staff'> = kind.list;
  const idsWhere = (wanted: SQL | undefined) => db().select({ id: table.id }).from(table).where(wanted);

  async function recordsOf(rows: { id: number }[]): Promise<Row[]> {
    const ids = rows.map(({ id }) => id);
    return kind.list.reply
      .parse({ list: await kind.read(ids) })
      .list.map((row) => ({ ...row, revision: revisionOf(row) }))
      .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }

  async function lock({ id = 0, revision }: Target): Promise<Row> {
    await kind.lockFirst?.(id);
    const [row] = await recordsOf(await idsWhere(and(scope, eq(table.id, id))).for('no key update'));
    const current = found(row);
    assertUnchanged(revision, current.revision);
    return current;
  }

  const routes = [
    route(list, async ({ params: { id, shopId, search, ...paging } }) => {
      const wanted = and(
        scope,
        id ? eq(table.id, id) : undefined,
        shopId && table.shopId ? eq(table.shopId, shopId) : undefined,
        search ? kind.matches(search) : undefined,
      );
      const { limit, offset } = pageWindow(paging);
      const order = [...(kind.order ? [kind.order] : []), desc(table.id)];
      const rows = await idsWhere(wanted)
        .orderBy(...order)
        .limit(limit)
        .offset(offset);
      return { total: await db().$count(table, wanted), list: await recordsOf(rows) };
    }),

    staffAction(
      kind.save,
      async ({ params, viewer }) => {
        const current = params.id ? await lock(params) : undefined;
        return { id: await withForeignKeyRefusal('desk.choiceGone', kind.write(params, current, viewer)) };
      },
      { maxBodyBytes: MAX_BODY_BYTES },
    ),
  ];
  if (!remove) return routes;

  const removal = staffAction(remove, async ({ params }) => {
    const { id } = await lock(params);
    await withForeignKeyRefusal('desk.inUse', db().delete(table).where(eq(table.id, id)));
  });
  return [...routes, removal];
}
