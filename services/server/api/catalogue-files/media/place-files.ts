// The second step of a bulk upload: the stored files go to their products. A dry run does all but save.
import { sql } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import { posix } from 'node:path';
import type { PlacedFile } from '../../../../contract/staff/media';
import { fileUrl } from '../../../people/uploads/files';
import { groupBy, inBatches } from '../../../platform/collections';
import { db } from '../../../platform/context';
import { writeRows } from '../../../platform/queries/bulk-write';
import { inTexts } from '../../../platform/queries/conditions';
import { awaitedFiles, mediaNames, mediaUploads } from '../../../schema/catalogue/media';
import { productDocuments, pumpDrawings } from '../../../schema/catalogue/parts';
import { products, skus } from '../../../schema/catalogue/products';
import { lockCatalogue } from '../import/catalogue-writer';
import { saveEntries } from '../import/save-entries';
import { BATCH_ROWS, type ProductEntry } from '../model/entries';
import { loadWithAwaited } from '../model/file-slots';
import { loadStructure } from '../model/shops-and-categories';
import { nameKey, urlsByName } from '../model/file-names';
import { FilePlacer, type Arrival, type Outcome } from './file-placer';
import { matchNames, type NameMatch } from './match-names';

interface SentFile {
  path: string;
  id: string;
}

type NamedFile = SentFile & { match: NameMatch | undefined };

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;
const baseKey = ({ path }: SentFile) => nameKey(posix.basename(path));
const withFolder = (file: NamedFile) => (file.match?.folder ? `${file.match.folder}/` : '') + baseKey(file);
const rankOf = ({ match }: NamedFile) => Math.min(match?.number ?? 0, Number.MAX_SAFE_INTEGER);

/** Loads the products that show one of these addresses, await one of these names, or are named by a file. */
async function loadConcerned(arrivals: Arrival[]): Promise<ProductEntry[]> {
  const urls = arrivals.flatMap(({ url, earlierUrl = url }) => [url, earlierUrl]);
  const keys = arrivals.map(({ key }) => key);
  const showing = await union(
    db()
      .select({ id: products.id })
      .from(products)
      .crossJoin(sql`jsonb_array_elements_text(${products.images}) as picture`)
      .where(inTexts(sql`picture`, urls)),
    db().select({ id: skus.productId }).from(skus).where(inTexts(skus.image, urls)),
    db().select({ id: pumpDrawings.pumpId }).from(pumpDrawings).where(inTexts(pumpDrawings.image, urls)),
    db()
      .select({ id: productDocuments.productId })
      .from(productDocuments)
      .where(inTexts(productDocuments.url, urls)),
    db().select({ id: awaitedFiles.productId }).from(awaitedFiles).where(inTexts(awaitedFiles.key, keys)),
  );
  const named = arrivals.flatMap(({ match }) => match?.owners[0]?.productId ?? []);
  const structure = await loadStructure();
  const entries: ProductEntry[] = [];
  for (const ids of inBatches(new Set([...showing.map(({ id }) => id), ...named]), BATCH_ROWS))
    entries.push(...(await loadWithAwaited(ids, structure)));
  return entries;
}

/** Gives each file its key. A folder that names a part is in the key, unless a sheet knows the file without it. */
async function identify(files: NamedFile[]) {
  const awaited = await db()
    .selectDistinct({ key: awaitedFiles.key })
    .from(awaitedFiles)
    .where(inTexts(awaitedFiles.key, files.map(baseKey)));
  const known = await urlsByName(files.flatMap((file) => [baseKey(file), withFolder(file)]));
  const awaitedKeys = new Set(awaited.map(({ key }) => key));
  const stored = await db()
    .select()
    .from(mediaUploads)
    .where(
      inTexts(
        mediaUploads.id,
        files.map(({ id }) => id),
      ),
    );
  const uploads = new Map(stored.map((upload) => [upload.id, upload]));

  return files.map((file) => {
    const upload = uploads.get(file.id);
    const url = upload && nameKey(upload.name) === baseKey(file) ? fileUrl(upload.file) : '';
    const isKnownAlone = awaitedKeys.has(baseKey(file)) || known.get(baseKey(file)) === url;
    const key = isKnownAlone ? baseKey(file) : withFolder(file);
    return { ...file, key, url, earlierUrl: known.get(key) ?? known.get(baseKey(file)) };
  });
}

async function save(entries: ProductEntry[], accepted: (Arrival & SentFile)[]): Promise<void> {
  for (const batch of inBatches(entries, BATCH_ROWS)) await saveEntries(batch);
  const ids = accepted.map(({ id }) => id);
  await db().update(mediaUploads).set({ stagedAt: null }).where(inTexts(mediaUploads.id, ids));
  await writeRows(
    mediaNames,
    accepted.map(({ key, id }) => ({ key, uploadId: id })),
    'key',
  );
}

/** Finds the parts that the files are named after. It reads every part number, so call it before the transaction. */
export async function withMatches(files: SentFile[]): Promise<NamedFile[]> {
  const matches = await matchNames(files.map(({ path }) => path));
  return files.map((file, index) => ({ ...file, match: matches[index] }));
}

/** Returns each file's verdict. Unless it is a dry run, it needs an open transaction. */
export async function placeFiles(named: NamedFile[], { dryRun }: { dryRun: boolean }): Promise<PlacedFile[]> {
  if (!dryRun) await lockCatalogue();
  const files = await identify(named);
  const present = files.filter(({ url }) => url);
  const accepted = [...groupBy(present, ({ key }) => key).values()]
    .flatMap((same) => (new Set(same.map(({ id }) => id)).size === 1 ? same.slice(0, 1) : []))
    .toSorted((a, b) => rankOf(a) - rankOf(b) || inNaturalOrder(a.key, b.key));

  const entries = await loadConcerned(accepted);
  const placer = new FilePlacer(entries);
  const outcomes = new Map<string, Outcome | undefined>(
    accepted.map((file) => [file.key, placer.placeByName(file)]),
  );
  for (const file of accepted) outcomes.set(file.key, outcomes.get(file.key) ?? placer.placeByPart(file));
  if (!dryRun) await save(entries, accepted);

  return files.map(({ path, key, url }) => {
    if (!url) return { path, verdict: 'expired', places: [] };
    return { path, verdict: 'sameName', places: [], ...outcomes.get(key) };
  });
}
