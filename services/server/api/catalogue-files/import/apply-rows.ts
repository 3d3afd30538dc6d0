// Applies a product's rows to the stored product in memory, and records the changes and problems.
import type { Permission } from '../../../../contract/staff/permissions';
import { groupBy } from '../../../platform/collections';
import { normaliseText } from '../../../platform/normalise-text';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import { codeFaultAt, formulaFaultAt, shownAt } from '../../../platform/spreadsheets/cells';
import type { Row } from '../../../platform/spreadsheets/table';
import { holdsCodes, isNumeric, type Column, type ColumnName } from '../format/columns';
import { assertMayChange } from './column-permissions';
import { withCurrentNames } from './copied-rows';
import {
  draftOfEntry,
  draftOfVariant,
  newVariant,
  snapshotOf,
  type ProductEntry,
  type Variant,
} from '../model/entries';
import type { Field, ReadContext } from '../fields/field';
import { positionOf, type Header, type ColumnPosition } from '../read/header';
import type { ProductHistory } from './file-history';
import type { FileRow } from './identify-rows';
import type { CellMerger, FileCell, Subject } from './merge-cells';
import { NewPartNumbers } from './new-part-numbers';
import { dropUnusedOptions, optionFaults } from '../model/options';
import { PRODUCT_FIELDS } from '../fields/product-fields';
import type { ReportBuilder } from './report';
import { codeKey, type StoredParts } from '../model/stored-parts';
import type { Structure } from '../model/shops-and-categories';
import { VARIANT_FIELDS, type VariantOf } from '../fields/variant-fields';

/** The mall as it was before the import. */
interface StoredMall {
  structure: Structure;
  parts: StoredParts;
  /** Units sold since the last export, by sku id. */
  sold: Map<number, number>;
}

/** A field, and the file's columns that it reads in one go. */
interface Step<Target> {
  name: ColumnName;
  field: Field<Target>;
  columns: [Column, ColumnPosition][];
}

const stepsOf = <Target>(fields: Map<ColumnName, Field<Target>>, { places }: Header): Step<Target>[] =>
  [...fields].flatMap(([name, field]) => {
    const own = [...places].filter(([column]) => column.name === name);
    return (field.together ? [own] : own.map((column) => [column])).map((columns) => ({
      name,
      field,
      columns,
    }));
  });

export class RowApplier {
  private readonly productSteps;
  private readonly variantSteps;
  private readonly newNumbers;
  /** The row that claimed each old number. */
  private readonly oldNumbers = new Map<string, number>();

  constructor(
    private readonly header: Header,
    private readonly context: ReadContext,
    private readonly reporter: ReportBuilder,
    private readonly merger: CellMerger,
    private readonly mall: StoredMall,
    private readonly permissions: readonly Permission[] | undefined,
  ) {
    this.newNumbers = new NewPartNumbers(mall.parts);
    this.productSteps = stepsOf(PRODUCT_FIELDS, header);
    this.variantSteps = stepsOf(VARIANT_FIELDS, header);
  }

  private problem({ number }: Row, name: ColumnName, fault: CellFault): void {
    this.reporter.problem(number, positionOf(this.header, name)?.label ?? '', fault);
  }

  /** Returns the column's value for these rows. Any of them may supply it, and those that do must agree. */
  private givenIn(rows: FileRow[], [column, { index, label }]: [Column, ColumnPosition]): FileCell[] {
    const given = rows.flatMap((row) => {
      const value = row.cells[index] ?? '';
      if (value === '') return [];
      const fault =
        holdsCodes(column.name) && row.formats?.[index]
          ? codeFaultAt(row, index)
          : formulaFaultAt(row, index);
      if (fault) this.reporter.problem(row.number, label, fault);
      return fault
        ? []
        : { column, row, index, label, cell: isNumeric(column.name) ? value : shownAt(row, index) };
    });
    const [first] = given;
    if (!first) return [];
    const rival = given.find(({ cell }) => String(cell) !== String(first.cell));
    if (rival)
      this.reporter.problem(
        rival.row.number,
        label,
        new CellFault('import.rowsDisagree', { row: first.row.number }),
      );
    return [first];
  }

  /** Returns whether the field changed. Only the changes of a stored record are listed. */
  private readField<Target>(
    field: Field<Target>,
    subject: Subject<Target>,
    given: FileCell[],
    sold: number | undefined,
  ): boolean {
    const { target, stored } = subject;
    const { cells, isSettled } = this.merger.merge(field, subject, given);
    const [first, ...others] = cells;
    if (!first) return false;
    const watched = cells.flatMap((cell) =>
      cell.column.dependent ? [cell, { ...cell, column: cell.column.dependent }] : cell,
    );
    const shown = stored ? watched.map(({ column }) => String(field.show(target, column))) : [];
    field.read(target, [first, ...others], this.context);
    if (!stored) return true;

    const changes = watched
      .map(({ column, row }, at) => ({
        row: row.number,
        partNumber: row.partNumber,
        column: column.heading,
        before: shown[at] ?? '',
        after: String(field.show(target, column)),
        ...(isSettled && { isSettled }),
        ...(sold && { sold }),
      }))
      .filter(({ before, after }) => before !== after);
    for (const change of changes) this.reporter.change(change);
    return changes.length > 0;
  }

  /**
   * Returns the names of the fields that changed. `sold` counts the units sold since the last export, which a
   * new stock figure would overwrite.
   */
  private read<Target>(
    steps: Step<Target>[],
    subject: Subject<Target>,
    rows: FileRow[],
    sold?: number,
  ): Set<ColumnName> {
    const changed = new Set<ColumnName>();
    for (const { name, field, columns } of steps) {
      const given = columns.flatMap((column) => this.givenIn(rows, column));
      const [first] = given;
      if (!first) continue;
      this.reporter.attempt(first.row.number, first.label, () => {
        if (!this.readField(field, subject, given, name === 'stock' ? sold : undefined)) return;
        assertMayChange(name, this.permissions);
        changed.add(name);
      });
    }
    return changed;
  }

  private addVariant(entry: ProductEntry, row: FileRow): Variant {
    const { partNumber } = row;
    const fault = this.newNumbers.claim(entry, row);
    if (fault) this.problem(row, 'partNumber', fault);

    const variant = newVariant(partNumber, entry);
    entry.variants.push(variant);
    this.reporter.change({ row: row.number, partNumber, column: '', before: '', after: '' });
    return variant;
  }

  private claimOldNumbers({ replaces }: Variant, row: FileRow): void {
    const place = positionOf(this.header, 'replaces');
    if (!place || !row.cells[place.index]) return;
    for (const text of replaces) {
      const earlier = this.oldNumbers.get(normaliseText(text));
      if (earlier)
        this.problem(row, 'replaces', new CellFault('import.replacedTwice', { text, row: earlier }));
      this.oldNumbers.set(normaliseText(text), row.number);
    }
  }

  private checkWhole(entry: ProductEntry, row: FileRow): void {
    const present = { name: Object.keys(entry.product.name)[0], shop: entry.shop, category: entry.category };
    const faults = { name: 'import.needsName', shop: 'import.needsShop', category: 'import.needsCategory' };
    const lacking = (['name', 'shop', 'category'] as const).find((name) => !present[name]);
    if (lacking) this.problem(row, lacking, new CellFault(faults[lacking], { product: entry.product.code }));
  }

  apply(entry: ProductEntry, rows: FileRow[], history: ProductHistory): void {
    const { report } = this.reporter;
    const problemsBefore = report.problemCount;
    const [firstRow] = rows;
    if (!firstRow) return;
    const storedEntry = entry.product.id > 0 ? snapshotOf(entry, this.mall.structure) : undefined;
    const draft = () => draftOfEntry(entry);
    const refresh = (cells: FileCell[]) =>
      withCurrentNames(
        cells,
        history.origins.get(cells[0]?.row ?? firstRow)?.original,
        entry,
        this.mall.structure,
      );
    entry.changed = this.read(
      this.productSteps,
      { kind: 'product', target: entry, stored: storedEntry, draft, history, refresh },
      rows,
    );
    if (report.problemCount === problemsBefore) this.checkWhole(entry, firstRow);

    const stored = new Map(entry.variants.map((variant) => [codeKey(variant.sku.partNumber), variant]));
    const rowOf = new Map<Variant, FileRow>();
    for (const [key, own] of groupBy(rows, ({ partNumber }) => codeKey(partNumber))) {
      const [row = firstRow] = own;
      const variant = stored.get(key) ?? this.addVariant(entry, row);
      const subject: Subject<VariantOf> = {
        kind: 'variant',
        target: { entry, variant },
        stored:
          storedEntry && stored.has(key)
            ? { entry: storedEntry, variant: draftOfVariant(variant) }
            : undefined,
        draft: () => ({ entry, variant: draftOfVariant(variant) }),
        history,
      };
      const sold = history.origins.get(row)?.variant ? undefined : this.mall.sold.get(variant.sku.id);
      variant.changed = this.read(this.variantSteps, subject, own, sold);
      if (!stored.has(key)) variant.changed.add('partNumber');
      if (variant.changed.size > 0) report.variants[stored.has(key) ? 'changed' : 'added'] += 1;
      this.claimOldNumbers(variant, row);
      rowOf.set(variant, row);
    }

    if (entry.variants.some(({ changed }) => changed.has('options') || changed.has('partNumber'))) {
      entry.changed.add('options');
      dropUnusedOptions(entry);
      const faults = report.problemCount === problemsBefore ? optionFaults(entry) : [];
      for (const [variant, fault] of faults) this.problem(rowOf.get(variant) ?? firstRow, 'options', fault);
    }
    if (entry.changed.size > 0) report.products[entry.product.id > 0 ? 'changed' : 'added'] += 1;
  }
}
