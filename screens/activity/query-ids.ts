import type { Query } from '../../services/client';
import { ids as idList } from '../../services/contract/params';

/** Older links write 0 for an id that is not set. */
const written = (query: Query, name: string): string | undefined =>
  query.text(name) === '0' ? undefined : query.text(name);

/** The ids under the first of these names that is set: none if none is, and undefined if it cannot be read. */
export function idsInQuery(query: Query, ...names: string[]): number[] | undefined {
  const text = names.map((name) => written(query, name)).find(Boolean);
  if (text === undefined) return [];
  const ids = idList.safeParse(text).data;
  return ids?.length ? [...new Set(ids)] : undefined;
}

/** Likewise for a single id, with 0 for none. */
export function idInQuery(query: Query, ...names: string[]): number | undefined {
  const ids = idsInQuery(query, ...names);
  return ids && ids.length <= 1 ? (ids[0] ?? 0) : undefined;
}
