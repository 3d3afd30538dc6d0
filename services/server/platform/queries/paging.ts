import { sql } from 'drizzle-orm';

const DEFAULT_PAGE_SIZE = 20;

export interface Paging {
  page?: number | undefined;
  pageSize?: number | undefined;
}

export const pageWindow = ({ page = 1, pageSize = DEFAULT_PAGE_SIZE }: Paging) => ({
  limit: pageSize,
  offset: (page - 1) * pageSize,
});

type Total = { total: number };

/** A field for a select that is given to `selectPage`: the number of rows on all pages. */
export const totalOfRows = sql<number>`(count(*) over ())::int`;

/** Reads one page, and its total, in one query. `read` selects a window of ordered rows. */
export async function readPage<Row extends Total>(
  read: (window: { limit: number; offset: number }) => PromiseLike<Row[]>,
  paging: Paging,
): Promise<Total & { list: Row[] }> {
  const window = pageWindow(paging);
  const list = await read(window);
  // A page past the end has no row to carry the total.
  const [first] = list.length === 0 && window.offset > 0 ? await read({ limit: 1, offset: 0 }) : list;
  return { total: first?.total ?? 0, list };
}

/** `readPage` for an ordered select that is built for this call. */
export const selectPage = <Row extends Total>(
  select: { limit: (limit: number) => { offset: (offset: number) => PromiseLike<Row[]> } },
  paging: Paging,
) => readPage(({ limit, offset }) => select.limit(limit).offset(offset), paging);

/** One page of a list that is already in memory, and whose length something else limits. */
export function pageOf<Item>(items: Item[], paging: Paging): { total: number; list: Item[] } {
  const { limit, offset } = pageWindow(paging);
  return { total: items.length, list: items.slice(offset, offset + limit) };
}
