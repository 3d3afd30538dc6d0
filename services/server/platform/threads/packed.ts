// Sending a long list to or from a thread would block the request thread while all of it is copied. A packed
// list is copied a part at a time. It is also much smaller, and lies outside the heap.
import { deserialize, serialize } from 'node:v8';
import { inTurns } from '../collections';

const ITEMS_IN_A_PART = 1000;

export interface Packed<Item> {
  parts: Uint8Array[];
  length: number;
  /** Never set. It only carries the type of the items. */
  item?: Item;
}

export async function pack<Item>(items: Iterable<Item>): Promise<Packed<Item>> {
  const parts = [];
  let length = 0;
  for await (const part of inTurns(items, ITEMS_IN_A_PART)) {
    parts.push(serialize(part));
    length += part.length;
  }
  return { parts, length };
}

const itemsOf: <Item>(part: Uint8Array) => Item[] = deserialize;

/** Gives the items, with only one part unpacked at a time. */
export function* itemsIn<Item>({ parts }: Packed<Item>): Generator<Item> {
  for (const part of parts) yield* itemsOf<Item>(part);
}

export async function unpack<Item>({ parts }: Packed<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const batch of inTurns(parts, 1)) items.push(...batch.flatMap(itemsOf<Item>));
  return items;
}
