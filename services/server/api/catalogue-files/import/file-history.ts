// A file's history: the values that its rows were exported with, and the edits that earlier imports of it
// applied.
import { groupBy } from '../../../platform/collections';
import { db, now } from '../../../platform/context';
import { writeRows } from '../../../platform/queries/bulk-write';
import { inTexts } from '../../../platform/queries/conditions';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Row } from '../../../platform/spreadsheets/table';
import { loadExported } from '../export/exported-records';
import { isDash } from '../format/dash';
import type { ColumnPosition } from '../read/header';
import type { FileRow, ProductRows } from './identify-rows';
import { digestOf, ownerOf, readMark, type Mark } from '../format/export-marks';
import type { ReportBuilder } from './report';
import { importedEdits, type ExportedCells } from '../../../schema/catalogue/catalogue-files';

/** The exported records behind a row. A row that was added or copied lacks some or all of them. */
export interface Origin {
  generation: number;
  product: ExportedCells | undefined;
  variant: ExportedCells | undefined;
  /** The product that the row's mark was exported with, which is another if the row was copied. */
  original: ExportedCells | undefined;
}

const CODE_HEADING = 'Product code';

export class ProductHistory {
  readonly newEdits: string[] = [];

  constructor(
    readonly code: string,
    /** A row with no origin has no mark of this mall, and simply sets its values. */
    readonly origins: Map<FileRow, Origin>,
    private readonly imported: Set<string>,
  ) {}

  /** Records an edit. Returns false if an earlier import has already applied it. */
  addEdit({ generation }: Origin, ...edit: string[]): boolean {
    const digest = digestOf(generation, ...edit);
    if (this.imported.has(digest)) return false;
    this.newEdits.push(digest);
    return true;
  }
}

export class FileHistory {
  /** How many rows have a mark from another mall, or one that has expired. */
  unknownMarks = 0;
  private readonly rowsByOwner = new Map<string, Row>();
  private newestGeneration: number | undefined;

  constructor(
    rows: Row[],
    private readonly place: ColumnPosition | undefined,
    private readonly reporter: ReportBuilder,
  ) {
    if (!place) return;
    for (const row of rows) {
      const mark = this.markIn(row);
      const cell = row.cells[place.index] ?? '';
      if (mark) {
        this.rowsByOwner.set(mark.owner, row);
        this.newestGeneration = Math.max(this.newestGeneration ?? 0, mark.generation);
      } else if (cell !== '' && !isDash(cell)) {
        reporter.problem(row.number, place.label, new CellFault('import.markDamaged'));
      }
    }
  }

  private markIn(row: Row | undefined): Mark | undefined {
    return this.place && readMark(String(row?.cells[this.place.index] ?? ''));
  }

  /** A sort that leaves the mark's column out moves a part's mark to another row. */
  private markFor(code: string, row: FileRow) {
    const owner = ownerOf(code, row.partNumber);
    const beside = this.markIn(row);
    const own = beside?.owner === owner ? beside : this.markIn(this.rowsByOwner.get(owner));
    const mark = own ?? beside;
    return mark && { ...mark, variant: own?.variant ?? '' };
  }

  /** Loads the history of a batch of products, and returns a lookup function. */
  async load(batch: ProductRows[]): Promise<(product: ProductRows) => ProductHistory> {
    const { newestGeneration } = this;
    if (newestGeneration === undefined) return ({ code }) => new ProductHistory(code, new Map(), new Set());

    const marks = new Map(
      batch.flatMap(({ code, rows }) => rows.map((row) => [row, this.markFor(code, row)])),
    );
    const records = await loadExported(
      [...marks.values()].flatMap((mark) => (mark ? [mark.product, mark.variant] : [])),
    );
    const codes = batch.map(({ code }) => code);
    const edits = groupBy(
      await db().select().from(importedEdits).where(inTexts(importedEdits.productCode, codes)),
      ({ productCode }) => productCode,
    );

    return ({ code, rows }) => {
      const exportedProduct = (row: FileRow) => {
        const cells = records.get(marks.get(row)?.product ?? '');
        return cells?.[CODE_HEADING] === code ? cells : undefined;
      };
      const anyProduct = rows.map(exportedProduct).find(Boolean);
      const origins = new Map<FileRow, Origin>();
      for (const row of rows) {
        const mark = marks.get(row);
        const variant = records.get(mark?.variant ?? '');
        if (mark && !(mark.variant ? variant : records.has(mark.product))) {
          this.unknownMarks += 1;
          continue;
        }
        if (variant) this.reporter.report.markedRows += 1;
        const generation = mark?.generation ?? newestGeneration;
        const original = records.get(mark?.product ?? '');
        origins.set(row, { generation, original, product: exportedProduct(row) ?? anyProduct, variant });
      }
      return new ProductHistory(code, origins, new Set(edits.get(code)?.flatMap(({ digests }) => digests)));
    };
  }
}

export const saveEdits = (histories: ProductHistory[]): Promise<void> =>
  writeRows(
    importedEdits,
    histories
      .filter(({ newEdits }) => newEdits.length > 0)
      .map(({ code, newEdits }) => ({ productCode: code, digests: newEdits, createdAt: now() })),
  );
