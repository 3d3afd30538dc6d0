// A field defines both how a value of the catalogue is written to cells, and how cells are read back into it.
import { translate, type Translations } from '../../../../../i18n/languages';
import type { Cell } from '../../../../contract/csv';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Label } from '../../../schema/catalogue/products';
import { readNumber, type DecimalMark, type NumberRules } from '../../../platform/spreadsheets/numbers';
import { trimCellText } from '../../../platform/spreadsheets/collect-rows';
import type { Column } from '../format/columns';
import { isDash } from '../format/dash';
import type { ListFormat } from '../format/list-formats';
import type { FileNames } from '../model/file-names';
import type { NameMatcher } from '../model/name-matcher';
import type { Structure } from '../model/shops-and-categories';

/** What reading a cell needs to know of the whole file. */
export interface ReadContext {
  structure: Structure;
  names: NameMatcher;
  files: FileNames;
  decimalMark: DecimalMark | undefined;
  /** The code of the product, stored or in the file, that this text names. */
  productCode: (text: string) => string | undefined;
}

interface CellInput {
  column: Column;
  cell: Cell;
}

export interface Field<Target> {
  /** Its columns, one for each language, are read together. Any other field reads each column by itself. */
  together?: boolean;
  show: (target: Target, column: Column) => Cell;
  /** Throws a `CellFault`. */
  read: (target: Target, given: [CellInput, ...CellInput[]], context: ReadContext) => void;
}

/**
 * Defines a single-cell field. A cell that equals the current value is skipped, so an exported value is never
 * refused by today's rules.
 */
export function singleCellField<Target>(
  show: Field<Target>['show'],
  read: (target: Target, cell: Cell, context: ReadContext, column: Column) => void,
): Field<Target> {
  return {
    show,
    read(target, [{ cell, column }], context) {
      const shown = show(target, column);
      const isSame =
        cell === shown || (typeof shown === 'string' && cell === trimCellText(shown).normalize());
      if (!isSame) read(target, cell, context, column);
    },
  };
}

export function textOf(cell: Cell, maxLength: number): string {
  const text = isDash(cell) ? '' : String(cell);
  if (text.length > maxLength) throw new CellFault('cell.tooLong', { limit: maxLength });
  return text;
}

export const numberOf = (cell: Cell, rules: NumberRules, { decimalMark }: ReadContext): number =>
  isDash(cell) ? 0 : readNumber(cell, rules, decimalMark);

const MAX_LIST_LENGTH = 10_000;
const MAX_LABEL_LENGTH = 500;

export const listOf = (cell: Cell, format: ListFormat): string[] =>
  isDash(cell) ? [] : [...new Set(format.split(textOf(cell, MAX_LIST_LENGTH)))];

/** Combines the same list in several languages into one list of translated labels. */
function zipLanguages(given: CellInput[], format: ListFormat): Translations[] {
  const lists = given.map(({ cell }) => (isDash(cell) ? [] : format.split(textOf(cell, MAX_LIST_LENGTH))));
  const [first = []] = lists;
  if (lists.some(({ length }) => length !== first.length)) throw new CellFault('import.languagesDiffer');
  if (lists.flat().some(({ length }) => length > MAX_LABEL_LENGTH)) {
    throw new CellFault('cell.tooLong', { limit: MAX_LABEL_LENGTH });
  }
  return first.map((_, index) =>
    Object.fromEntries(given.map(({ column: { language = 'en' } }, at) => [language, lists[at]?.[index]])),
  );
}

/**
 * Defines a field of translated labels. A language's cell stays blank unless a label has a text in that
 * language.
 */
export function translatedField<Target>(
  format: ListFormat,
  labelsOf: (target: Target) => Label[],
  read: (target: Target, labels: Translations[], context: ReadContext) => void,
): Field<Target> {
  return {
    together: true,
    show(target, { language = 'en' }) {
      const labels = labelsOf(target);
      const hasLanguage = labels.some((label) =>
        typeof label === 'string' ? language === 'en' : label[language],
      );
      return hasLanguage ? format.join(labels.map((label) => translate(label, language))) : '';
    },
    read: (target, given, context) => read(target, zipLanguages(given, format), context),
  };
}
