// Finds the part that a file is named after: `PART.jpg`, `PART_2.jpg`, `PART_manual.pdf` or `PART/front.jpg`.
import { eq } from 'drizzle-orm';
import { posix } from 'node:path';
import { mediaKindOf, type MediaPlace } from '../../../../contract/staff/media';
import { groupBy, inTurns, uniqueBy } from '../../../platform/collections';
import { db } from '../../../platform/context';
import { products, skus } from '../../../schema/catalogue/products';
import { BATCH_ROWS } from '../model/entries';
import { nameKey } from '../model/file-names';

interface Owner {
  productId: number;
  productCode: string;
  /** Blank if the name is the product's code. */
  partNumber: string;
}

export interface NameMatch {
  /** More than one means that the name is ambiguous. */
  owners: Owner[];
  place: Exclude<MediaPlace, 'picture'>;
  /** The 2 of `PART_2.jpg`. 0 if the name has no number, and Infinity if it is not the part's name. */
  number: number;
  /** The folder's name, if that is what named the part. */
  folder: string;
}

const DRAWING = 'drawing|exploded(?:[ _-]view)?|爆炸图|分解图';
const MANUAL = 'manual|手册|说明书';
const DATASHEET = 'datasheet|数据表';
/** A hyphen never starts a number, since `NH-100-2` is more likely a part that the mall lacks. */
const SUFFIXED = new RegExp(
  String.raw`^(.+?)(?:[ _-](?:${DRAWING}|${MANUAL}|${DATASHEET}))?(?:_(\d{1,2})| ?[(（](\d{1,2})[)）])?$`,
);
const endsIn = (words: string) => new RegExp(String.raw`(?:^|[ _-])(?:${words})[\d _()（）]*$`);
const [IS_DRAWING, IS_MANUAL] = [endsIn(DRAWING), endsIn(MANUAL)];

/** A file's name cannot hold `/` or `"`, so any sign may stand for any other. Signs cannot be left out. */
const looseKey = (key: string) =>
  key
    .replaceAll(/[^\p{L}\p{N}+]+/gu, ' ')
    .trim()
    .normalize('NFKC');

function readPath(path: string) {
  const { dir, name } = posix.parse(nameKey(path));
  const stem = name.trim();
  const [, base = stem, underscored, bracketed] = SUFFIXED.exec(stem) ?? [];
  return { stem, base, number: Number(underscored ?? bracketed ?? 0), folder: posix.basename(dir) };
}

function placeOf(path: string, suffix: string): NameMatch['place'] {
  const kind = mediaKindOf(path);
  if (kind === 'cad') return 'cadFiles';
  if (kind === 'pdf') return IS_MANUAL.test(suffix) ? 'manuals' : 'datasheets';
  return IS_DRAWING.test(suffix) ? 'drawing' : 'pictures';
}

type Candidate = Owner & { key: string };

function matchPath(path: string, byLooseKey: Map<string, Candidate[]>): NameMatch | undefined {
  const { stem, base, number, folder } = readPath(path);
  const loosely = (key: string) => byLooseKey.get(looseKey(key)) ?? [];
  const exactly = (key: string) => loosely(key).filter((each) => each.key === key);
  const whole = { place: placeOf(path, ''), number: 0, folder: '' };
  const suffixed = { place: placeOf(path, stem.slice(base.length)), number, folder: '' };
  const inFolder = { place: placeOf(path, stem), number: Infinity, folder };

  // `A_2.jpg` may be the second picture of A or the first of A-2, so those two readings are rivals.
  const readings = [
    { ...whole, owners: exactly(stem) },
    { ...(exactly(base).length > 0 ? suffixed : whole), owners: [...exactly(base), ...loosely(stem)] },
    { ...suffixed, owners: loosely(base) },
    { ...inFolder, owners: exactly(folder) },
    { ...inFolder, owners: loosely(folder) },
  ];
  const match = readings.find(({ owners }) => owners.length > 0);
  // A product's code comes before its variant of the same number.
  return match && { ...match, owners: uniqueBy(match.owners, ({ productId, key }) => `${productId} ${key}`) };
}

/** Returns the match of each path, or undefined where no part has its name. */
export async function matchNames(paths: string[]): Promise<(NameMatch | undefined)[]> {
  const wanted = new Set(
    paths.map(readPath).flatMap(({ stem, base, folder }) => [stem, base, folder].map(looseKey)),
  );
  wanted.delete('');
  const parts = await db()
    .select({ productId: products.id, productCode: products.code, partNumber: skus.partNumber })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .orderBy(skus.id);

  const candidates: Candidate[] = [];
  for await (const batch of inTurns(parts, BATCH_ROWS)) {
    const named = batch.flatMap((part) => [
      { ...part, partNumber: '', key: nameKey(part.productCode) },
      { ...part, key: nameKey(part.partNumber) },
    ]);
    candidates.push(...named.filter(({ key }) => wanted.has(looseKey(key))));
  }
  const codesFirst = candidates.toSorted((a, b) => Number(a.partNumber !== '') - Number(b.partNumber !== ''));
  const byLooseKey = groupBy(codesFirst, ({ key }) => looseKey(key));
  return paths.map((path) => matchPath(path, byLooseKey));
}
