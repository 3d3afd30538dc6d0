import { setImmediate as nextTurn } from 'node:timers/promises';

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item of each key, in their order. */
export const uniqueBy = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] =>
  [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map((row) => row.id);

/** A batch ends with the item that fills it. */
export function* inBatches<Item>(
  items: Iterable<Item>,
  size: number,
  weigh = (_item: Item) => 1,
): Generator<Item[]> {
  let batch: Item[] = [];
  let weight = 0;
  for (const item of items) {
    batch.push(item);
    weight += weigh(item);
    if (weight < size) continue;
    yield batch;
    [batch, weight] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Like `inBatches`, for long work on the request thread: other requests get a turn between the batches. */
export async function* inTurns<Item>(items: Iterable<Item>, size: number): AsyncGenerator<Item[]> {
  for (const batch of inBatches(items, size)) {
    yield batch;
    if (batch.length === size) await nextTurn();
  }
}
