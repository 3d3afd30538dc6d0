// A block that goes from one list of blocks to another, such as into a column, is removed from one and added to the other.
// This module joins the two changes into one move.
import { objectIn } from '../../../engine';
import {
  canonical,
  compareBlocks,
  compareValues,
  leavesOf,
  MIN_SHARE,
  shareInCommon,
  type BlockChange,
  type BlockPlace,
} from './compare';

interface Found {
  change: BlockChange;
  place: BlockPlace | undefined;
  text: string;
}

const changesIn = (changes: BlockChange[], place?: BlockPlace): Omit<Found, 'text'>[] =>
  changes.flatMap((change) => [
    { change, place },
    ...change.slots.flatMap(({ path, changes: inner }) =>
      changesIn(inner, { block: change.block, index: change.index, path }),
    ),
  ]);

/** The pairs of a removed and an added block that may be one block, edited on its move. The most alike come first. */
function similarPairs(removals: Found[], additions: Found[]) {
  const described = (found: Found) => {
    const { block } = found.change;
    return { found, type: objectIn(block).type, leaves: new Set(leavesOf(block)) };
  };
  const olds = removals.map(described);
  return additions
    .map(described)
    .flatMap(({ found, type, leaves }) =>
      olds
        .filter((old) => old.type === type && old.found.place !== found.place)
        .map((old) => ({ removal: old.found, addition: found, share: shareInCommon(old.leaves, leaves) }))
        .filter(({ share }) => share >= MIN_SHARE),
    )
    .toSorted((one, other) => other.share - one.share);
}

/** Gives what takes the place of each change that is half of a move: the move for an addition, and nothing for a removal. */
function findMoves(changes: BlockChange[]): Map<BlockChange, BlockChange[]> {
  const all = changesIn(changes);
  const ofKind = (kind: BlockChange['kind']): Found[] =>
    all
      .filter(({ change }) => change.kind === kind)
      .map((found) => ({ ...found, text: canonical(found.change.block) }));
  const removals = new Map<string, Found[]>();
  for (const found of ofKind('removed'))
    removals.set(found.text, [...(removals.get(found.text) ?? []), found]);

  const replacements = new Map<BlockChange, BlockChange[]>();
  const isFree = ({ change }: Found) => changesIn([change]).every((part) => !replacements.has(part.change));
  function join(removal: Found, { change }: Found): void {
    for (const part of changesIn([change, removal.change])) replacements.set(part.change, []);
    const origin = { movedFrom: removal.change.index, formerList: removal.place ?? 'page' } as const;
    const edits = compareValues(removal.change.block, change.block);
    const kind = edits.values.length + edits.slots.length > 0 ? 'changed' : 'moved';
    replacements.set(change, [{ ...change, ...origin, ...edits, kind }]);
  }

  // The longest come first, so that a block moves together with the blocks inside it.
  for (const addition of ofKind('added').toSorted((one, other) => other.text.length - one.text.length)) {
    const removal = removals.get(addition.text)?.find(isFree);
    if (removal && isFree(addition)) join(removal, addition);
  }
  const left = (kind: BlockChange['kind']) => ofKind(kind).filter(isFree);
  for (const { removal, addition } of similarPairs(left('removed'), left('added'))) {
    if (isFree(removal) && isFree(addition)) join(removal, addition);
  }
  return replacements;
}

/** What turns one canvas into another, including the blocks that move into, out of or between other blocks. */
export function compareCanvases(before: readonly unknown[], after: readonly unknown[]): BlockChange[] {
  const changes = compareBlocks(before, after);
  const replacements = findMoves(changes);

  function withMoves(change: BlockChange): BlockChange[] {
    const replacement = replacements.get(change);
    if (replacement) return replacement;
    const slots = change.slots
      .map((slot) => ({ ...slot, changes: slot.changes.flatMap(withMoves) }))
      .filter((slot) => slot.changes.length > 0);
    if (change.kind !== 'changed' || change.values.length + slots.length > 0) return [{ ...change, slots }];
    // Its only change was to lose a block, and that block's move says so.
    return change.movedFrom === undefined ? [] : [{ ...change, kind: 'moved', slots }];
  }
  return changes.flatMap(withMoves);
}
