// An XLSX file: its sheets, and the reading of one of them.
import { invalid } from '../errors/refusal';
import { RowCollector, tooManyColumns } from './collect-rows';
import { readStyles } from './number-formats';
import { sheetListener, type Range, type SheetContext } from './read-sheet';
import { TOP_ROWS, type Limits, type Row } from './table';
import { readSharedTexts } from './workbook-texts';
import { isTrue, XmlPackage, type Attributes } from './xml-package';

interface SheetContent {
  collector: RowCollector;
  merges: Range[];
  hiddenColumns: Set<number>;
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Whether this sheet was open when the workbook was saved. */
  isActive: boolean;
  /** The first filled rows, from about so many bytes. Undefined for an empty sheet. It never refuses. */
  readTop: (maxBytes: number) => Promise<Row[] | undefined>;
  read: () => Promise<SheetContent>;
}

const MAX_SHEETS = 1000;
const LONGEST_NAME = 100;
/** Where a package without relationships of its own is likely to have it. */
const USUAL_PATH = 'xl/workbook.xml';

async function readTop(
  xml: XmlPackage,
  path: string,
  context: SheetContext,
  limits: Limits,
  maxBytes: number,
) {
  const collector = new RowCollector({ ...limits, characters: maxBytes });
  const isFull = () => collector.rows.length >= TOP_ROWS;
  let hasMore = false;
  const listener = sheetListener(context, {
    row: (row) => isFull() || collector.add(row),
    tooWide: () => void (hasMore = true),
  });
  try {
    await xml.readStart(path, listener, (bytesRead) => {
      hasMore ||= bytesRead > maxBytes;
      return isFull() || bytesRead > maxBytes;
    });
  } catch {
    // If this sheet is chosen, reading it whole reports the cause.
    hasMore = true;
  }
  return hasMore || collector.rows.length > 0 ? collector.rows : undefined;
}

async function readWhole(xml: XmlPackage, path: string, context: SheetContext, limits: Limits) {
  if (!xml.has(path)) throw invalid('sheet.damaged');
  const content: SheetContent = { collector: new RowCollector(limits), merges: [], hiddenColumns: new Set() };
  const listener = sheetListener(context, {
    row: (row) => content.collector.add(row),
    merge: (range) => content.merges.push(range),
    hiddenColumn: (index) => content.hiddenColumns.add(index),
    tooWide(rowNumber) {
      throw tooManyColumns(rowNumber);
    },
  });
  await xml.read(path, listener);
  return content;
}

async function readWorkbookPart(xml: XmlPackage, path: string) {
  const sheets: Attributes[] = [];
  const settings = new Map<string, Attributes>();
  await xml.read(path, {
    open(name, attributes, parent) {
      if (name === 'sheet' && parent === 'sheets') sheets.push(attributes);
      else if (['workbookPr', 'workbookView', 'calcPr'].includes(name) && !settings.has(name))
        settings.set(name, attributes);
      if (sheets.length > MAX_SHEETS) throw invalid('sheet.tooManySheets', { limit: MAX_SHEETS });
    },
  });
  return {
    sheets,
    activeIndex: Number(settings.get('workbookView')?.activeTab ?? 0),
    date1904: isTrue(settings.get('workbookPr')?.date1904),
    awaitsCalculation: isTrue(settings.get('calcPr')?.fullCalcOnLoad),
  };
}

/** The worksheets, in the order of their tabs. A formula reads as its last result. */
export async function readWorkbook(bytes: Buffer, limits: Limits): Promise<Sheet[]> {
  const xml = await XmlPackage.open(bytes, limits);
  const main = (await xml.relationshipsOf('')).find(({ kind }) => kind === 'officeDocument');
  const workbookPath = main?.path ?? USUAL_PATH;
  if (workbookPath.endsWith('.bin')) throw invalid('sheet.notATable');
  const { sheets, activeIndex, ...settings } = await readWorkbookPart(xml, workbookPath);
  if (sheets.length === 0) throw invalid('sheet.notATable');

  const links = await xml.relationshipsOf(workbookPath);
  const pathOf = (wanted: string) => links.find(({ kind }) => kind === wanted)?.path;
  const linksById = new Map(links.map((link) => [link.id, link]));
  const context: SheetContext = {
    ...settings,
    cellLength: limits.cellLength,
    texts: await readSharedTexts(xml, pathOf('sharedStrings'), limits.cellLength),
    styleAt: await readStyles(xml, pathOf('styles')),
  };

  return sheets.flatMap((sheet, index): Sheet[] => {
    const [, linkId] = Object.entries(sheet).find(([name]) => name.endsWith(':id')) ?? [];
    const { kind = 'worksheet', path = '' } = linksById.get(linkId) ?? {};
    if (kind !== 'worksheet') return [];
    return [
      {
        name: (sheet.name ?? '').slice(0, LONGEST_NAME),
        isHidden: (sheet.state ?? 'visible') !== 'visible',
        isActive: index === activeIndex,
        readTop: async (maxBytes) => (xml.has(path) ? readTop(xml, path, context, limits, maxBytes) : []),
        read: () => readWhole(xml, path, context, limits),
      },
    ];
  });
}
