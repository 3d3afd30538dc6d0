// Reads a contract's file into entries. Nothing here knows the catalogue or the stored prices.
import { CONTRACT_LIMITS } from '../../../contract/staff/contract-prices';
import type { DateOrder } from '../../../contract/trade/allocations';
import { MAX_QUANTITY } from '../../../contract/trade/lines';
import { inTurns } from '../../platform/collections';
import { invalid } from '../../platform/errors/refusal';
import type { Remark } from '../../platform/messages';
import { toMajor, toMinor } from '../../platform/money';
import { CellFault } from '../../platform/spreadsheets/cell-fault';
import { codeAt, codeFaultAt, formulaFaultAt } from '../../platform/spreadsheets/cells';
import { dateOrderOf, isAmbiguousDay, readPeriodDay } from '../../platform/spreadsheets/days';
import { decimalMarkOf, PIECES, readNumber } from '../../platform/spreadsheets/numbers';
import { withThread } from '../../platform/spreadsheets/on-thread';
import type { Table } from '../../platform/spreadsheets/read-table';
import { columnCount, columnLabel, type Row } from '../../platform/spreadsheets/table';
import type { ContractPrice } from '../../schema/catalogue/contract-prices';
import type { Market } from '../../schema/people/markets';
import { currencyIn, fieldOf, type Field } from './columns';
import { parseContractFile } from './parse-file';
import { url as worker } from './parse-file.worker?thread';

export type Terms = Pick<ContractPrice, 'minQuantity' | 'price' | 'validFrom' | 'validUntil'>;

/** A row of the file. It has either terms or a problem. */
export interface Entry {
  row: number;
  partNumber: string;
  shop: string;
  terms?: Terms;
  problem?: { column?: string | undefined; remark: Remark };
  remarks: Remark[];
}

const MAX_PRICE = 1e11;
const MAX_TEXT_LENGTH = 100;
const ROWS_PER_TURN = 1000;
/** Less than this is left over from a spreadsheet's binary fractions, and not worth a remark. */
const FLOATING_POINT_ERROR = 1e-7;

type Columns = Map<Field, { index: number; label: string }>;

function findColumns({ header, rows }: Table, market: Market) {
  const columns: Columns = new Map();
  const unread: string[] = [];
  const width = columnCount(header, rows);
  for (let index = 0; index < width; index++) {
    const heading = String(header?.cells[index] ?? '').slice(0, MAX_TEXT_LENGTH);
    const [field, label] = [fieldOf(heading), columnLabel(index, heading)];
    const twin = field && field !== 'name' && columns.get(field);
    if (twin) throw invalid('contract.twoColumns', { first: twin.label, second: label });
    const found = (field === 'price' && currencyIn(heading)) || market.currency;
    if (found !== market.currency) throw invalid('contract.currency', { found, wanted: market.currency });
    if (field) columns.set(field, { index, label });
    else if (heading || rows.some(({ cells }) => cells[index])) unread.push(label);
  }
  if (!columns.has('partNumber') || !columns.has('price')) throw invalid('contract.noColumns');
  return { columns, unread };
}

/** The order that the file's dates show comes before the chosen one. Without one, it gives a date that needs a choice. */
function datesOf({ rows }: Table, columns: Columns, chosen: DateOrder | undefined) {
  const indexes = [columns.get('validFrom'), columns.get('validUntil')].flatMap((each) => each?.index ?? []);
  const texts = [...new Set(rows.flatMap(({ cells }) => indexes.map((index) => String(cells[index] ?? ''))))];
  const shown = dateOrderOf(texts);
  return { dateOrder: shown ?? chosen, doubtfulDate: shown ? undefined : texts.find(isAmbiguousDay) };
}

function entryReader(
  table: Table,
  columns: Columns,
  market: Market,
  dateOrder: DateOrder | undefined,
): (row: Row) => Entry {
  const indexOf = (field: Field) => columns.get(field)?.index ?? -1;
  const cellsOf = (...fields: Field[]) =>
    table.rows.flatMap(({ cells }) => fields.map((field) => cells[indexOf(field)] ?? ''));
  const mark = decimalMarkOf(cellsOf('price', 'minQuantity'), table.commaSeparated);
  const units = [market.currency, market.currencySymbol];
  const priceRules = { decimals: Math.max(1, market.decimals), min: 0, max: MAX_PRICE, units };
  const quantityRules = { decimals: 0, min: 0, max: MAX_QUANTITY, units: [...PIECES, '+', '≥'] };

  return (row) => {
    const textAt = (field: Field) => codeAt(row, indexOf(field)).slice(0, MAX_TEXT_LENGTH);
    const entry: Entry = {
      row: row.number,
      partNumber: textAt('partNumber'),
      shop: textAt('shop'),
      remarks: [],
    };
    let column: string | undefined;
    /** Also notes the column, so that a fault in the cell can name it. */
    function cellAt(field: Field) {
      column = columns.get(field)?.label;
      const fault = (field === 'partNumber' ? codeFaultAt : formulaFaultAt)(row, indexOf(field));
      if (fault) throw fault;
      const cell = row.cells[indexOf(field)] ?? '';
      return cell === '' ? undefined : cell;
    }
    function dayAt(field: Field, end: 'first' | 'last') {
      const cell = cellAt(field);
      if (cell === undefined) return null;
      const day = readPeriodDay(String(cell), end, dateOrder);
      if (day instanceof CellFault) throw day;
      return day;
    }
    function readPrice() {
      const cell = cellAt('price');
      if (cell === undefined) throw new CellFault('contract.blank');
      const written = readNumber(cell, priceRules, mark);
      const price = toMinor(written, market);
      if (price === 0) throw new CellFault('contract.free');
      if (Math.abs(toMajor(price, market) - written) > FLOATING_POINT_ERROR) {
        entry.remarks.push(['contract.rounded', { text: String(cell) }]);
      }
      return price;
    }

    try {
      if (table.overlong.has(row.number)) throw new CellFault('contract.overlong');
      if (cellAt('partNumber') === undefined) throw new CellFault('contract.blank');
      const found = String(cellAt('currency') ?? market.currency).slice(0, MAX_TEXT_LENGTH);
      if (!units.some((unit) => unit.normalize('NFKC') === found.normalize('NFKC').toUpperCase())) {
        throw new CellFault('contract.currency', { found, wanted: market.currency });
      }
      const price = readPrice();
      const minQuantity = Math.max(1, readNumber(cellAt('minQuantity') ?? 1, quantityRules, mark));
      const [validFrom, validUntil] = [dayAt('validFrom', 'first'), dayAt('validUntil', 'last')];
      if (validFrom && validUntil && validUntil < validFrom) throw new CellFault('contract.endsFirst');
      return { ...entry, terms: { minQuantity, price, validFrom, validUntil } };
    } catch (fault) {
      if (!(fault instanceof CellFault)) throw fault;
      return { ...entry, problem: { column, remark: [fault.messageKey, fault.values] } };
    }
  };
}

/** Every row below the header becomes an entry. Hidden ones do too, or a filter would remove their prices. */
export async function readContractFile(file: Blob, market: Market, chosenOrder: DateOrder | undefined) {
  const { table } = await withThread(parseContractFile, worker, CONTRACT_LIMITS)(file, undefined);
  const { columns, unread } = findColumns(table, market);
  if (table.rows.length === 0) throw invalid('contract.noRows');
  const { dateOrder, doubtfulDate } = datesOf(table, columns, chosenOrder);
  const read = entryReader(table, columns, market, dateOrder);
  const entries: Entry[] = [];
  for await (const rows of inTurns(table.rows, ROWS_PER_TURN)) entries.push(...rows.map(read));

  const hidden = table.rows.filter((row) => row.hidden).length;
  const notes: (Remark | false)[] = [
    table.above.length > 0 && ['contract.titles', { row: table.header?.number ?? 0 }],
    unread.length > 0 && ['contract.unreadColumns', { columns: unread.join(', ') }],
    hidden > 0 && ['contract.hiddenRows', { count: hidden }],
    table.otherSheets.length > 0 && ['sheet.otherSheets', { names: table.otherSheets.join(', ') }],
  ];
  return { entries, doubtfulDate, notes: notes.filter((note) => note !== false) };
}
