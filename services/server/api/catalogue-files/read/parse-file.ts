import { createHash } from 'node:crypto';
import { CATALOGUE_LIMITS } from '../../../../contract/staff/catalogue-files';
import type { Remark } from '../../../platform/messages';
import { normaliseText } from '../../../platform/normalise-text';
import { decimalMarkOf, type DecimalMark } from '../../../platform/spreadsheets/numbers';
import { readTable, type Table } from '../../../platform/spreadsheets/read-table';
import type { Market } from '../../../schema/people/markets';
import { allColumns, knownHeadings } from '../format/columns';
import { positionOf, readHeader, type Header } from './header';
import { ForeignSheet } from './platforms/foreign-sheet';
import { magento } from './platforms/magento';
import { shopify } from './platforms/shopify';
import { wooCommerce } from './platforms/woocommerce';

const PLATFORMS = [shopify, magento, wooCommerce];
const MAX_ROWS_LISTED = 20;

export interface CatalogueFile {
  table: Table;
  header: Header;
  /** Whether the file's product codes are another platform's handles. */
  hasForeignCodes: boolean;
  /** Notes on what was skipped, and on hidden rows and columns that were read. */
  notes: Remark[];
  decimalMark: DecimalMark | undefined;
  /** A hash of the file's bytes and the chosen market. It ties an import to the dry run of the same file. */
  digest: string;
}

function* numberCells(table: Table, header: Header) {
  for (const [{ name, market }, { index }] of header.places) {
    if (market || name === 'weight' || name === 'stock')
      for (const { cells } of table.rows) yield cells[index] ?? '';
  }
}

function rowsNote(key: string, numbers: number[]): Remark[] {
  const rows = numbers.slice(0, MAX_ROWS_LISTED).join(', ') + (numbers.length > MAX_ROWS_LISTED ? '…' : '');
  return numbers.length > 0 ? [[key, { count: numbers.length, rows }]] : [];
}

const namesNote = (key: string, names: string[]): Remark[] =>
  names.length > 0 ? [[key, { names: names.join(', ') }]] : [];

function notesOn(table: Table, header: Header): Remark[] {
  const hiddenColumns = [...header.places].filter(
    ([{ name }, { index }]) => name !== 'mark' && table.hiddenColumns.has(index),
  );
  const titles: Remark[] =
    table.header && table.above.length > 0 ? [['import.titleRows', { row: table.header.number }]] : [];
  return [
    ...titles,
    ...namesNote('import.unknownColumns', header.unknown),
    ...namesNote('import.yesOrNoColumns', header.yesOrNo),
    ...namesNote('sheet.otherSheets', table.otherSheets),
    ...rowsNote(
      'import.hiddenRows',
      table.rows.flatMap(({ hidden, number }) => (hidden ? number : [])),
    ),
    ...namesNote(
      'import.hiddenColumns',
      hiddenColumns.map(([, { label }]) => label),
    ),
  ];
}

async function digestOf(file: Blob, market = ''): Promise<string> {
  const digest = createHash('sha256').update(`${market}\n`);
  for await (const chunk of file.stream()) digest.update(chunk);
  return digest.digest('base64url');
}

interface ParseOptions {
  markets: Market[];
  /** The code of the market of prices whose heading names none. */
  market: string | undefined;
}

/** It may run on a thread that has no database. */
export async function parseCatalogueFile(
  file: Blob,
  { markets, market }: ParseOptions,
): Promise<CatalogueFile> {
  const columns = allColumns(markets);
  const known = knownHeadings(columns, markets);
  const written = await readTable(file, CATALOGUE_LIMITS, (text) => known.has(normaliseText(text)));

  const sheet = new ForeignSheet(written);
  const platform = PLATFORMS.find(({ signs }) => signs.some((sign) => sheet.has(sign)));
  platform?.rewrite(sheet);
  const table = { ...written, rows: sheet.rows };
  const header = readHeader(table, { columns, known, foreign: sheet.meanings, market });
  return {
    table,
    header,
    hasForeignCodes: [...sheet.meanings].some(
      ([index, name]) => name === 'code' && positionOf(header, 'code')?.index === index,
    ),
    notes: [
      ...namesNote('import.platform', platform ? [platform.name] : []),
      ...notesOn(table, header),
      ...[...sheet.skipped].flatMap(([key, numbers]) => rowsNote(key, numbers)),
    ],
    decimalMark: decimalMarkOf(numberCells(table, header), table.commaSeparated),
    digest: await digestOf(file, market),
  };
}
