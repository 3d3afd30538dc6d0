// Matches each row of a file to a product and a variant.
import { MAX_CODE_LENGTH } from '../../../../contract/staff/catalogue';
import { inTurns } from '../../../platform/collections';
import { normaliseText } from '../../../platform/normalise-text';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import { codeAt, codeFaultAt, kindAt } from '../../../platform/spreadsheets/cells';
import type { Row } from '../../../platform/spreadsheets/table';
import { textOf } from '../fields/field';
import { positionOf, type ColumnPosition } from '../read/header';
import { readMark } from '../format/export-marks';
import type { CatalogueFile } from '../read/parse-file';
import type { ReportBuilder } from './report';
import { BATCH_ROWS } from '../model/entries';
import { codeKey, type StoredPart, type StoredParts } from '../model/stored-parts';
import { isUnedited } from '../format/unedited-cells';

export type FileRow = Row & { partNumber: string };

export interface ProductRows {
  code: string;
  /** The id is undefined for a new product. */
  id: number | undefined;
  rows: FileRow[];
}

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
/** How spreadsheets write a date to CSV, where no cell says that it is one: 1-Mar, Mar-01, 3/1/2026, 3月1日. */
const DATE_AS_TEXT = new RegExp(
  String.raw`^(?:\d\d?-${MONTH}(?:-\d\d)?|${MONTH}-\d\d|[0-3]?\d/[0-3]?\d/\d{4}|[0-3]\d\.[01]\d\.20\d\d|\d\d?月\d\d?日)$`,
);

function codeIn(row: Row, place: ColumnPosition | undefined): string {
  if (!place) return '';
  const fault = codeFaultAt(row, place.index);
  if (fault) throw fault;
  const text = codeAt(row, place.index);
  if (kindAt(row, place.index) === 'boolean') throw new CellFault('import.notCode', { text });
  return textOf(text, MAX_CODE_LENGTH).replaceAll(/\s+/g, ' ');
}

export async function identifyRows(
  { table, header, hasForeignCodes }: CatalogueFile,
  stored: StoredParts,
  reporter: ReportBuilder,
) {
  const [numberPlace, codePlace, markPlace] = (['partNumber', 'code', 'mark'] as const).map((name) =>
    positionOf(header, name),
  );
  const cellIn = ({ cells }: Row, place: ColumnPosition | undefined) => (place && cells[place.index]) ?? '';
  const byCode = new Map<string, ProductRows>();

  /** The row's mark tells which part it is, when a spreadsheet has only respelled its number or code. */
  function markedPart(row: Row, written: string, writtenCode: string): StoredPart | undefined {
    const mark = readMark(String(cellIn(row, markPlace)));
    return (mark ? stored.ownedBy(mark.owner) : []).find(
      ({ partNumber, code }) =>
        isUnedited(written, partNumber) && (!writtenCode || isUnedited(writtenCode, code)),
    );
  }

  /** Throws if an unknown part number looks like one that a spreadsheet has reformatted. */
  function checkNewNumber(row: Row, written: string): void {
    const value = cellIn(row, numberPlace);
    const unformatted =
      typeof value === 'number' && String(value) !== written ? stored.numbered(String(value)) : [];
    const [twin] = [...unformatted, ...stored.shortenedTo(written.replace(',', '.'))];
    if (twin) throw new CellFault('import.nearStored', { partNumber: written, other: twin.partNumber });
    if (DATE_AS_TEXT.test(written) && !row.formats?.[numberPlace?.index ?? 0])
      throw new CellFault('cell.becameDate', { text: written });
  }

  function identify(row: Row, written: string, writtenCode: string) {
    if (!normaliseText(written)) throw new CellFault('import.noPartNumber');
    const numbered = stored.numbered(written);
    const storedCode = writtenCode && stored.productsCoded(writtenCode)[0]?.code;
    // Another platform's handle only groups new parts. A part that the mall has stays in its product.
    const named = storedCode || (hasForeignCodes && numbered.length > 0 ? '' : writtenCode);
    const [found, rival] = numbered.filter(({ code }) => !named || code === named);
    if (found && rival) throw new CellFault('import.whichProduct', { one: found.code, other: rival.code });
    const sku = found ?? markedPart(row, written, writtenCode);
    if (!sku && numbered.length === 0) checkNewNumber(row, written);

    const code = sku?.code ?? (named || written);
    const product = stored.productsCoded(code).find((each) => codeKey(each.code) === codeKey(code));
    const group = byCode.get(codeKey(code)) ?? { code: product?.code ?? code, id: product?.id, rows: [] };
    group.rows.push({ ...row, partNumber: sku?.partNumber ?? written });
    byCode.set(codeKey(code), group);
  }

  function identifyOrReport(row: Row): void {
    if (table.overlong.has(row.number)) {
      reporter.problem(row.number, '', new CellFault('import.beyondHeader'));
      return;
    }
    reporter.attempt(row.number, codePlace?.label ?? '', () => {
      const code = codeIn(row, codePlace);
      reporter.attempt(row.number, numberPlace?.label ?? '', () =>
        identify(row, codeIn(row, numberPlace), code),
      );
    });
  }

  for await (const rows of inTurns(table.rows, BATCH_ROWS)) rows.forEach(identifyOrReport);
  return {
    products: [...byCode.values()],
    productCode: (text: string) => byCode.get(codeKey(text))?.code ?? stored.productsCoded(text)[0]?.code,
  };
}
