import { pathTo } from './field-path';

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Lists are merged item by item only if all versions have the same ids in the same order. */
function areAligned(...versions: Record<string, unknown>[]): boolean {
  const lists = versions.filter((version) => Array.isArray(version));
  const ids = lists.map((list) => list.map((item: unknown) => (isObject(item) ? item.id : undefined)));
  return ids.every((each) => !each.includes(undefined) && isSame(each, ids[0]));
}

/**
 * Applies my edits of `base` to `theirs`, a later version of it. If both changed a field, my value is kept, and
 * `conflicts` holds their value under the field's path. If I changed any of the fields in `together`, I keep them all.
 */
export function threeWayMerge<Values>(
  base: Values,
  mine: Values,
  theirs: Values,
  together: (keyof Values & string)[] = [],
) {
  const conflicts = new Map<string, unknown>();

  function merge<Part>(was: unknown, my: Part, their: Part, path: string): Part {
    if (isSame(my, was)) return their;
    if (isSame(their, was) || isSame(their, my)) return my;
    if (isObject(was) && isObject(my) && isObject(their) && areAligned(was, my, their)) {
      const keys = Object.keys({ ...my, ...their });
      const parts = keys.map(
        (key) => [key, merge(was[key], my[key], their[key], pathTo(path, key))] as const,
      );
      return Object.assign(structuredClone(their), Object.fromEntries(parts));
    }
    conflicts.set(path, their);
    return my;
  }

  const values = merge(base, mine, theirs, '');
  if (together.every((key) => isSame(mine[key], base[key]))) return { values, conflicts };

  const mixed = together.filter((key) => !isSame(values[key], mine[key]));
  for (const key of mixed) conflicts.set(key, theirs[key]);
  return { values: { ...values, ...Object.fromEntries(mixed.map((key) => [key, mine[key]])) }, conflicts };
}
