// The places in which a product shows files. In memory, a file that has not been uploaded yet is there under its
// name, so that it keeps its position. In the database it is a row of `awaitedFiles`, which buyers never see.
import { MAX_PRODUCT_DOCUMENTS, MAX_PRODUCT_PICTURES } from '../../../../contract/staff/catalogue';
import type { MediaPlace } from '../../../../contract/staff/media';
import { groupBy } from '../../../platform/collections';
import { db } from '../../../platform/context';
import { writeRows } from '../../../platform/queries/bulk-write';
import { inIds } from '../../../platform/queries/conditions';
import { awaitedFiles } from '../../../schema/catalogue/media';
import type { DocumentKind } from '../../../schema/catalogue/parts';
import { isFileName, nameKey } from './file-names';
import { loadEntries, type ProductEntry, type Variant } from './entries';
import type { Structure } from './shops-and-categories';

export interface FileSlot {
  entry: ProductEntry;
  /** Set for a variant's own picture. */
  variant?: Variant;
  place: MediaPlace;
  /** How many files it holds at most. */
  room: number;
  get: () => string[];
  set: (items: string[]) => void;
}

export const documentsOf = ({ documents }: ProductEntry, kind: DocumentKind): string[] =>
  documents.filter((each) => each.kind === kind).map(({ url }) => url);

/** A document whose URL is unchanged keeps its title. */
export function setDocuments(entry: ProductEntry, kind: DocumentKind, urls: string[]): void {
  const titleOf = (url: string) => entry.documents.find((each) => each.url === url)?.title ?? {};
  entry.documents = [
    ...entry.documents.filter((each) => each.kind !== kind),
    ...urls.map((url) => ({ kind, url, title: titleOf(url) })),
  ];
}

export function slotsOf(entry: ProductEntry): FileSlot[] {
  const documents = (place: MediaPlace, kind: DocumentKind): FileSlot => ({
    entry,
    place,
    room: MAX_PRODUCT_DOCUMENTS,
    get: () => documentsOf(entry, kind),
    set: (urls) => setDocuments(entry, kind, urls),
  });
  return [
    {
      entry,
      place: 'pictures',
      room: MAX_PRODUCT_PICTURES,
      get: () => entry.product.images,
      set: (urls) => void (entry.product.images = urls),
    },
    {
      entry,
      place: 'drawing',
      room: 1,
      get: () => [entry.drawing.image].filter(Boolean),
      set: ([image = '']) => void (entry.drawing = { ...entry.drawing, image }),
    },
    documents('datasheets', 'datasheet'),
    documents('manuals', 'manual'),
    documents('cadFiles', 'cad'),
    ...entry.variants.map((variant): FileSlot => ({
      entry,
      variant,
      place: 'picture',
      room: 1,
      get: () => [variant.sku.image].filter(Boolean),
      set: ([image = '']) => void (variant.sku.image = image),
    })),
  ];
}

/** Loads products with the names of their awaited files. A single picture that staff have set meanwhile stays. */
export async function loadWithAwaited(ids: number[], structure: Structure): Promise<ProductEntry[]> {
  const entries = await loadEntries(ids, structure);
  const rows = await db()
    .select()
    .from(awaitedFiles)
    .where(inIds(awaitedFiles.productId, ids))
    .orderBy(awaitedFiles.position);
  const byProduct = groupBy(rows, ({ productId }) => productId);
  for (const entry of entries.filter(({ product }) => byProduct.has(product.id))) {
    const slots = slotsOf(entry);
    for (const { place, skuId, position, name } of byProduct.get(entry.product.id) ?? []) {
      const slot = slots.find((each) => each.place === place && (each.variant?.sku.id ?? null) === skuId);
      if (slot && (slot.room > 1 || slot.get().length === 0))
        slot.set(slot.get().toSpliced(position, 0, name));
    }
  }
  return entries;
}

/** Takes the names out of the entries' slots. Call the result to store them, once all the records have ids. */
export function takeAwaited(entries: ProductEntry[]): () => Promise<void> {
  const taken = entries.flatMap(slotsOf).flatMap((slot) => {
    const items = slot.get();
    if (!items.some(isFileName)) return [];
    slot.set(items.filter((item) => !isFileName(item)));
    return items.flatMap((name, position) => (isFileName(name) ? { slot, name, position } : []));
  });
  return async () => {
    const ids = entries.map(({ product }) => product.id);
    await db().delete(awaitedFiles).where(inIds(awaitedFiles.productId, ids));
    await writeRows(
      awaitedFiles,
      taken.map(({ slot: { entry, variant, place }, name, position }) => ({
        productId: entry.product.id,
        skuId: variant?.sku.id ?? null,
        place,
        position,
        name,
        key: nameKey(name),
      })),
    );
  };
}
