// Compares two canvases. Blocks have no ids, so they are matched by their content and their order.
import { diffArrays } from 'diff';
import { isEmpty, isList, isObject, objectIn, textIn, type Path } from '../../../engine';

/** An edited item is looked for among this many of its kind on either side of its own place. */
const SEARCH_RADIUS = 20;

export interface ValueChange {
  path: Path;
  before: unknown;
  after: unknown;
  /** A list's item has only changed its place, from this index to the last step of the path. */
  movedFrom?: number;
}

/** A list of blocks inside another block. */
export interface BlockPlace {
  block: unknown;
  index: number;
  path: Path;
}

export interface BlockChange {
  kind: 'added' | 'removed' | 'moved' | 'changed';
  /** The raw block as it will be, or as it was if it is removed. */
  block: unknown;
  /** Its index in its own list, likewise. */
  index: number;
  movedFrom?: number | undefined;
  /** The list that `movedFrom` counts in, if that is not the block's own. */
  formerList?: BlockPlace | 'page';
  values: ValueChange[];
  /** The changes in each list of blocks that it holds. */
  slots: { path: Path; changes: BlockChange[] }[];
}

/** JSON in which the order of keys does not matter. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, inner: unknown) =>
    isObject(inner)
      ? Object.fromEntries(Object.entries(inner).toSorted(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );

export function leavesOf(value: unknown, name = ''): string[] {
  if (isList(value)) return value.flatMap((item) => leavesOf(item, name));
  if (isObject(value)) return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, key));
  return name === 'type' || isEmpty(value) ? [] : [`${name}=${JSON.stringify(value)}`];
}

/** Two blocks in different places count as one block, edited, if they have this share of their values in common. */
export const MIN_SHARE = 0.5;

export const shareInCommon = (one: ReadonlySet<string>, other: ReadonlySet<string>): number =>
  [...one].filter((leaf) => other.has(leaf)).length / Math.max(1, one.size, other.size);

interface Item {
  index: number;
  value: unknown;
  text: string;
  /** How many unchanged items come before it. */
  gap: number;
}

interface Match {
  before?: Item;
  after?: Item;
}

/** The items of both lists that are not part of their longest common run. */
function changedItems(beforeList: readonly unknown[], afterList: readonly unknown[]): [Item[], Item[]] {
  const itemsOf = (list: readonly unknown[]) =>
    list.map((value, index): Item => ({ index, value, text: canonical(value), gap: 0 }));
  const [before, after] = [itemsOf(beforeList), itemsOf(afterList)];
  // The time that a diff takes grows with the square of the differences, so it gets only the items that both lists have.
  const alsoIn = (items: Item[], others: Item[]) => {
    const texts = new Set(others.map(({ text }) => text));
    return items.filter(({ text }) => texts.has(text));
  };
  const [olds, news] = [alsoIn(before, after), alsoIn(after, before)];
  const unchanged = new Set<Item>();
  for (const part of diffArrays(
    olds.map(({ text }) => text),
    news.map(({ text }) => text),
  )) {
    const items = [
      ...(part.added ? [] : olds.splice(0, part.count)),
      ...(part.removed ? [] : news.splice(0, part.count)),
    ];
    if (!part.added && !part.removed) for (const item of items) unchanged.add(item);
  }

  function rest(items: Item[]): Item[] {
    let gap = 0;
    return items.flatMap((item) => {
      if (unchanged.has(item)) gap += 1;
      return unchanged.has(item) ? [] : [{ ...item, gap }];
    });
  }
  return [rest(before), rest(after)];
}

const typeOf = ({ value }: Item) => textIn(objectIn(value).type);

/** Pairs what was taken out of a list with what was put in: equal items first, then the most similar of one type. */
function matchItems(beforeList: readonly unknown[], afterList: readonly unknown[]): Match[] {
  const [removed, added] = changedItems(beforeList, afterList);
  const matches: Match[] = [];
  const free = new Set([...removed, ...added]);
  function pair(before: Item | undefined, after: Item) {
    if (!before || !free.has(before) || !free.has(after)) return;
    free.delete(before);
    free.delete(after);
    matches.push({ before, after });
  }

  for (const after of added)
    pair(
      removed.find((before) => before.text === after.text && free.has(before)),
      after,
    );

  const leaves = new Map([...free].map((item) => [item, new Set(leavesOf(item.value))]));
  function likeness(before: Item, after: Item): number {
    const share = shareInCommon(leaves.get(before) ?? new Set(), leaves.get(after) ?? new Set());
    if (before.gap === after.gap) return 1 + share;
    return share >= MIN_SHARE ? share : 0;
  }
  const candidates = [...new Set(added.map(typeOf))].flatMap((type) => {
    const ofType = (items: Item[]) => items.filter((item) => free.has(item) && typeOf(item) === type);
    const olds = ofType(removed);
    return ofType(added).flatMap((after, at) =>
      olds
        .slice(Math.max(0, at - SEARCH_RADIUS), at + SEARCH_RADIUS)
        .map((before) => ({ before, after, score: likeness(before, after) })),
    );
  });
  for (const { before, after, score } of candidates.toSorted((one, other) => other.score - one.score)) {
    if (score > 0) pair(before, after);
  }

  const order = ({ before, after = before }: Match) => after?.index ?? 0;
  return [
    ...removed.filter((before) => free.has(before)).map((before) => ({ before })),
    ...matches,
    ...added.filter((after) => free.has(after)).map((after) => ({ after })),
  ].toSorted((one, other) => order(one) - order(other));
}

const movedFrom = ({ before, after }: Match) =>
  before && after && before.index !== after.index && (before.gap !== after.gap || before.text === after.text)
    ? before.index
    : undefined;

/** This goes by shape and not by schema, so it also looks into blocks that the registry does not know. */
const holdsBlocks = (list: readonly unknown[]) =>
  list.some((item) => isObject(item) && 'type' in item && 'componentContent' in item);

type Differences = Pick<BlockChange, 'values' | 'slots'>;

function collect(before: unknown, after: unknown, path: Path, found: Differences): void {
  if (canonical(before) === canonical(after) || (isEmpty(before) && isEmpty(after))) return;
  const [oldList, newList] = [before ?? [], after ?? []];
  const [oldGroup, newGroup] = [before ?? {}, after ?? {}];

  if (isList(oldList) && isList(newList) && [oldList, newList].some(holdsBlocks)) {
    found.slots.push({ path, changes: compareBlocks(oldList, newList) });
  } else if (isList(oldList) && isList(newList) && [...oldList, ...newList].some(isObject)) {
    for (const match of matchItems(oldList, newList)) {
      const [old, next] = [match.before?.value, match.after?.value];
      const itemPath = [...path, (match.after ?? match.before)?.index ?? 0];
      const from = movedFrom(match);
      if (from !== undefined)
        found.values.push({ path: itemPath, before: old, after: next, movedFrom: from });
      if (match.before && match.after) collect(old, next, itemPath, found);
      else found.values.push({ path: itemPath, before: old, after: next });
    }
  } else if (
    isObject(oldGroup) &&
    isObject(newGroup) &&
    !('typeText' in oldGroup || 'typeText' in newGroup)
  ) {
    for (const key of Object.keys({ ...oldGroup, ...newGroup }))
      collect(oldGroup[key], newGroup[key], [...path, key], found);
  } else {
    found.values.push({ path, before, after });
  }
}

/** The values that differ between two raw objects. A link counts as one value. */
export function compareValues(before: unknown, after: unknown): Differences {
  const found: Differences = { values: [], slots: [] };
  collect(before, after, [], found);
  return found;
}

/** The blocks inside a block come and go with it. */
function slotsIn(value: unknown, isAdded: boolean, path: Path = []): BlockChange['slots'] {
  if (isList(value) && holdsBlocks(value))
    return [{ path, changes: isAdded ? compareBlocks([], value) : compareBlocks(value, []) }];
  const entries = isList(value) ? [...value.entries()] : Object.entries(objectIn(value));
  return entries.flatMap(([step, inner]) => slotsIn(inner, isAdded, [...path, step]));
}

/** What turns one list of raw blocks into another, in the order of the page. Unchanged blocks are left out. */
export function compareBlocks(before: readonly unknown[], after: readonly unknown[]): BlockChange[] {
  return matchItems(before, after).flatMap((match): BlockChange[] => {
    const item = match.after ?? match.before;
    const base = { block: item?.value, index: item?.index ?? 0, values: [], slots: [] };
    if (!match.before || !match.after) {
      const isAdded = match.after !== undefined;
      return [{ ...base, kind: isAdded ? 'added' : 'removed', slots: slotsIn(base.block, isAdded) }];
    }

    const found = compareValues(match.before.value, match.after.value);
    const from = movedFrom(match);
    if (found.values.length + found.slots.length > 0)
      return [{ ...base, ...found, kind: 'changed', movedFrom: from }];
    return from === undefined ? [] : [{ ...base, kind: 'moved', movedFrom: from }];
  });
}
