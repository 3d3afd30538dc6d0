import { posix } from 'node:path';
import type { Cell } from '../../contract/csv';
import { asNumber, readNumberFormats, type ShowNumber } from './number-formats';
import { MAX_COLUMNS, unreadable, type Row } from './table';
import { openXmlArchive, type Attributes, type ReadPart, type XmlListener } from './xml-archive';

export interface Sheet {
  name: string;
  /** Hands over each row as it is read. */
  read: (take: (row: Row) => void) => Promise<void>;
}

/** `_x000D_` is how a workbook writes a character that XML cannot hold. */
const unescaped = (text: string) =>
  text.includes('_x')
    ? text
        .replaceAll(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
        .replaceAll(/\0|\p{Surrogate}/gu, '')
    : text;

/** Gathers the runs of a text, leaving out the phonetic guides of East Asian workbooks. */
function textCollector() {
  let text = '';
  let inGuide = false;
  return {
    open: (name: string) => void (inGuide ||= name === 'rPh'),
    close(name: string, content: string) {
      if (name === 'rPh') inGuide = false;
      else if (name === 't' && !inGuide) text += content;
    },
    take() {
      const whole = unescaped(text);
      text = '';
      return whole;
    },
  };
}

async function readSharedTexts(readPart: ReadPart, path: string): Promise<string[]> {
  const texts: string[] = [];
  const runs = textCollector();
  await readPart(path, {
    open: runs.open,
    close: (name, content) => (name === 'si' ? texts.push(runs.take()) : runs.close(name, content)),
  });
  return texts;
}

const columnOf = (address: string) =>
  Array.from(address.replace(/\d+$/, '')).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) -
  1;

function rowListener(texts: string[], styles: ShowNumber[], take: (row: Row) => void): XmlListener {
  const runs = textCollector();
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let value = '';

  function content(): Cell {
    if (cell.t === 'inlineStr') return runs.take();
    if (value === '') return '';
    if (cell.t === 's') return texts[Number(value)] ?? '';
    const isNumber = (cell.t ?? 'n') === 'n' && Number.isFinite(Number(value));
    return isNumber ? (styles[Number(cell.s)] ?? asNumber)(Number(value)) : unescaped(value);
  }

  function place(read: Cell) {
    if (read === '') return;
    if (column >= MAX_COLUMNS)
      throw unreadable('sheet.tooManyColumns', { row: row.number, limit: MAX_COLUMNS });
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = read;
  }

  return {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes;
        column = cell.r ? columnOf(cell.r) : column + 1;
        value = '';
      } else if (name === 'row') {
        row = { number: Number(attributes.r) || row.number + 1, cells: [] };
        column = -1;
      } else runs.open(name);
    },
    close(name, text) {
      if (name === 'v') value = text;
      else if (name === 'c') place(content());
      else if (name === 'row') take(row);
      else runs.close(name, text);
    },
  };
}

async function elementsOf(readPart: ReadPart, path: string, wanted: string): Promise<Attributes[]> {
  const elements: Attributes[] = [];
  await readPart(path, { open: (name, attributes) => name === wanted && elements.push(attributes) });
  return elements;
}

/** The visible sheets of an XLSX file. A formula reads as its last result. */
export async function readWorkbook(bytes: Buffer, maxUnpackedBytes: number): Promise<Sheet[]> {
  const readPart = await openXmlArchive(bytes, maxUnpackedBytes);
  const links = await elementsOf(readPart, 'xl/_rels/workbook.xml.rels', 'Relationship');
  const pathOf = (link: Attributes | undefined) => posix.resolve('/xl', link?.Target ?? '').slice(1);
  const pathOfKind = (kind: string) => pathOf(links.find(({ Type }) => Type?.endsWith(`/${kind}`)));
  const linksById = new Map(links.map((link) => [link.Id, link]));

  const texts = await readSharedTexts(readPart, pathOfKind('sharedStrings'));
  const styles = await readNumberFormats(readPart, pathOfKind('styles'));
  const sheets = await elementsOf(readPart, 'xl/workbook.xml', 'sheet');
  if (sheets.length === 0) throw unreadable('sheet.notATable');
  return sheets
    .filter(({ state = 'visible' }) => state === 'visible')
    .map((sheet) => {
      const [, linkId] = Object.entries(sheet).find(([name]) => name.endsWith(':id')) ?? [];
      const path = pathOf(linksById.get(linkId));
      return { name: sheet.name ?? '', read: (take) => readPart(path, rowListener(texts, styles, take)) };
    });
}
