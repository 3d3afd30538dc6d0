// Decides where each uploaded file goes, and puts it there in memory.
import type { MediaVerdict, PlacedFile } from '../../../../contract/staff/media';
import { groupBy } from '../../../platform/collections';
import type { ProductEntry } from '../model/entries';
import { slotsOf, type FileSlot } from '../model/file-slots';
import { isFileName, nameKey } from '../model/file-names';
import type { NameMatch } from './match-names';

export interface Arrival {
  /** Its key in `mediaNames`. */
  key: string;
  url: string;
  /** The address that its name has stood for until now. */
  earlierUrl: string | undefined;
  match: NameMatch | undefined;
}

export type Outcome = Omit<PlacedFile, 'path'>;

const outcome = (verdict: MediaVerdict, slots: FileSlot[]): Outcome => ({
  verdict,
  places: slots.map(({ entry, variant, place }) => ({
    productCode: entry.product.code,
    partNumber: variant?.sku.partNumber ?? '',
    place,
  })),
});

const itemKey = (item: string) => (isFileName(item) ? nameKey(item) : item);

function change(slot: FileSlot, items: string[]): void {
  slot.set([...new Set(items)]);
  (slot.variant ?? slot.entry).changed.add(slot.place);
}

export class FilePlacer {
  private readonly slotsByProduct: Map<number, FileSlot[]>;
  /** By address, or by the key of an awaited name. */
  private readonly holders: Map<string, { slot: FileSlot }[]>;
  /** The slots that a file of this upload is in. A second file must not push it out of a single picture's. */
  private readonly claimed = new Set<FileSlot>();

  constructor(entries: ProductEntry[]) {
    const slots = entries.flatMap(slotsOf);
    this.slotsByProduct = groupBy(slots, ({ entry }) => entry.product.id);
    this.holders = groupBy(
      slots.flatMap((slot) => slot.get().map((item) => ({ slot, item }))),
      ({ item }) => itemKey(item),
    );
  }

  /** Places a file where a catalogue file named it, or where its earlier version is. Undefined if there is no such place. */
  placeByName({ key, url, earlierUrl = url, match }: Arrival): Outcome | undefined {
    // Two folders may hold the same file, which is then stored once.
    const folderOwner = key.includes('/') ? match?.owners[0] : undefined;
    const holding = (item: string) =>
      (this.holders.get(item) ?? [])
        .map(({ slot }) => slot)
        .filter(({ entry }) => !folderOwner || entry.product.id === folderOwner.productId);
    const [awaiting, outdated] = [holding(key), earlierUrl === url ? [] : holding(earlierUrl)];
    const slots = [...new Set([...awaiting, ...outdated, ...holding(url)])];
    if (slots.length === 0) return undefined;

    const renewed = (item: string) => (item === earlierUrl || itemKey(item) === key ? url : item);
    for (const slot of [...awaiting, ...outdated]) change(slot, slot.get().map(renewed));
    for (const slot of slots) this.claimed.add(slot);
    if (outdated.length > 0) return outcome('replaced', slots);
    return outcome(awaiting.length > 0 ? 'added' : 'unchanged', slots);
  }

  /** Places a file with the part that it is named after. */
  placeByPart({ url, match }: Arrival): Outcome {
    const [owner, rival] = match?.owners ?? [];
    if (!match || !owner) return outcome('unmatched', []);
    const { place, number } = match;
    if (rival) {
      const places = match.owners.map(({ productCode, partNumber }) => ({ productCode, partNumber, place }));
      return { verdict: 'ambiguous', places };
    }

    const slots = this.slotsByProduct.get(owner.productId) ?? [];
    const own = slots.find(({ variant }) => variant?.sku.partNumber === owner.partNumber);
    const isOneOfSeveral = own !== undefined && own.entry.variants.length > 1;
    const isOwnPicture =
      isOneOfSeveral &&
      place === 'pictures' &&
      (number <= 1 || match.folder !== '') &&
      !this.claimed.has(own);
    const slot = isOwnPicture ? own : slots.find((each) => each.place === place);
    if (!slot) return outcome('unmatched', []);

    const items = slot.get();
    if (slot.room === 1 ? this.claimed.has(slot) : items.length >= slot.room) return outcome('full', [slot]);
    this.claimed.add(slot);
    const isCover = place === 'pictures' && number === 0 && !isOneOfSeveral;
    if (slot.room === 1) change(slot, [url]);
    else change(slot, isCover ? [url, ...items] : [...items, url]);
    return outcome(slot.room === 1 && items.some((item) => !isFileName(item)) ? 'replaced' : 'added', [slot]);
  }
}
