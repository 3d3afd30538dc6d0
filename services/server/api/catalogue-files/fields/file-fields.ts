// The columns that hold files. A cell lists addresses, or the names of files that are uploaded in bulk.
import type { Cell } from '../../../../contract/csv';
import { MAX_HOTSPOTS } from '../../../../contract/staff/catalogue';
import { MEDIA_EXTENSIONS, mediaKindOf, type MediaKind } from '../../../../contract/staff/media';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { DocumentKind, Hotspot } from '../../../schema/catalogue/parts';
import type { ColumnName } from '../format/columns';
import { ITEMS } from '../format/list-formats';
import type { ProductEntry } from '../model/entries';
import { documentsOf, setDocuments } from '../model/file-slots';
import { listOf, singleCellField, textOf, type Field, type ReadContext } from './field';

/** A comma separates two URLs when the next one starts after it, or a file name ends before it. */
const COMMA_BETWEEN_URLS = /(?<!\\)[,，](?=\s*https?:\/\/|\s+\/)|(?<=\.[a-z][a-z\d]{2,3})[,，](?=[\s/]|$)/gi;
const BETWEEN_NAMES = new RegExp(
  String.raw`(?<=\.(?:${Object.values(MEDIA_EXTENSIONS).flat().join('|')}))[,，、；\s]+`,
  'i',
);
const FILE_NAME = /^[^/\\:]{1,255}$/;
const MAX_HOTSPOTS_LENGTH = 32_000;

const isAddress = (text: string) =>
  /^https?:\/\//i.test(text) ? URL.canParse(text) : /^\/(?![/\\])\S+$/.test(text);

function fileNamed(text: string, kinds: MediaKind[], { files }: ReadContext): string {
  const kind = FILE_NAME.test(text) ? mediaKindOf(text) : undefined;
  if (kind && kinds.includes(kind)) return files.resolve(text);
  const extensions = kinds.flatMap((each) => MEDIA_EXTENSIONS[each]).join(', ');
  throw new CellFault('import.notAddress', { text, extensions });
}

function filesOf(cell: Cell, kinds: MediaKind[], context: ReadContext): string[] {
  const files = listOf(String(cell).replaceAll(COMMA_BETWEEN_URLS, '|'), ITEMS).flatMap((text) =>
    isAddress(text)
      ? text
      : text
          .split(BETWEEN_NAMES)
          .filter(Boolean)
          .map((item) => (isAddress(item) ? item : fileNamed(item, kinds, context))),
  );
  return [...new Set(files)];
}

export function pictureOf(cell: Cell, context: ReadContext): string {
  const [picture = '', second] = filesOf(cell, ['picture'], context);
  if (second) throw new CellFault('import.onePicture');
  return picture;
}

const PERCENT = String.raw`(\d{1,3}(?:[.,]\d+)?) ?%?`;
const HOTSPOT = new RegExp(String.raw`^#?([1-9]\d{0,3})[:：\s]+${PERCENT} ?/ ?${PERCENT}$`);

/** `#3 12.5/40`: the position, and how far it is from the left and from the top, in percent. */
function hotspotOf(text: string): Hotspot {
  const [position, x = Infinity, y = Infinity] = (HOTSPOT.exec(text) ?? [])
    .slice(1)
    .map((figure) => Number(figure.replace(',', '.')));
  if (!position || x > 100 || y > 100) throw new CellFault('import.notHotspot', { text });
  return { position, x, y };
}

function hotspotsOf(cell: Cell): Hotspot[] {
  const items = ITEMS.split(textOf(cell, MAX_HOTSPOTS_LENGTH));
  if (items.length > MAX_HOTSPOTS) throw new CellFault('import.tooManyHotspots', { limit: MAX_HOTSPOTS });
  return items.map(hotspotOf);
}

const documents = (kind: DocumentKind, kinds: MediaKind[]) =>
  singleCellField<ProductEntry>(
    (entry) => ITEMS.join(documentsOf(entry, kind)),
    (entry, cell, context) => setDocuments(entry, kind, filesOf(cell, kinds, context)),
  );

export const FILE_FIELDS: [ColumnName, Field<ProductEntry>][] = [
  [
    'pictures',
    singleCellField(
      ({ product }) => ITEMS.join(product.images),
      ({ product }, cell, context) => void (product.images = filesOf(cell, ['picture'], context)),
    ),
  ],
  ['datasheets', documents('datasheet', ['pdf', 'picture'])],
  ['manuals', documents('manual', ['pdf', 'picture'])],
  ['cadFiles', documents('cad', ['cad'])],
  [
    'drawing',
    singleCellField(
      ({ drawing }) => ITEMS.join([drawing.image]),
      (entry, cell, context) => void (entry.drawing = { ...entry.drawing, image: pictureOf(cell, context) }),
    ),
  ],
  [
    'hotspots',
    singleCellField(
      ({ drawing }) => ITEMS.join(drawing.hotspots.map(({ position, x, y }) => `#${position} ${x}/${y}`)),
      (entry, cell) => void (entry.drawing = { ...entry.drawing, hotspots: hotspotsOf(cell) }),
    ),
  ],
];
