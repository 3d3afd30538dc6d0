// Numbers as people write them: 1,234.5, 1.234,5, 1 234,5, 1'234.5, $12, 10 pcs.
import type { Cell } from '../../../contract/csv';
import { normaliseText } from '../normalise-text';
import { CellFault } from './cell-fault';
import { fromExponentForm, isRoundedOff } from './table';

export type DecimalMark = '.' | ',';

export interface NumberRules {
  /** 0 takes whole numbers only. More decimals than these are rounded by the caller. */
  decimals: number;
  min: number;
  max: number;
  /** What may stand before or after the number. */
  units?: readonly string[];
}

export const PIECES =
  'x × pc pcs piece pieces ea each unit units no nos set sets 个 件 只 台 套 根 片 u un und unid ud uds unité unités unidad unidades unidade pza pzas pz pieza piezas pce pces peça peças шт штук штука штуки ед компл'.split(
    ' ',
  );

const MAX_NUMBER_LENGTH = 40;
const NUMBER_AND_UNIT = /^([^\d.,+−-]*)([+−-]?[\d.,](?:[\d.,'’ ]*\d)?)(\D*)$/;
/** Matches a number such as 1,234, whose separator could mark thousands or decimals. */
const AMBIGUOUS_SEPARATOR = /^[1-9]\d{0,2}([.,])\d{3}$/;
/** Thousands are all parted by the same sign, so the comma of `1 234,567` is the decimal mark. */
const PATTERN_BY_DECIMAL_MARK = {
  '.': /^(?:\d*|[1-9]\d{0,2}([,'’ ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}([.'’ ])\d{3}(?:\1\d{3})*)(?:,\d+)?$/,
};
const MARKS: DecimalMark[] = ['.', ','];

function partsOf(text: string) {
  const match = text.length <= MAX_NUMBER_LENGTH ? NUMBER_AND_UNIT.exec(text.normalize('NFKC')) : null;
  const [, before = '', signed = '', after = ''] = match ?? [];
  const digits = signed.replace(/^[+−-]/, '');
  const marks = digits ? MARKS.filter((mark) => PATTERN_BY_DECIMAL_MARK[mark].test(digits)) : [];
  return { digits, marks, isNegative: /^[−-]/.test(signed), units: [before.trim(), after.trim()] };
}

/** The mark that these cells show, if they agree. `12,50` shows a comma, and `1,234` shows nothing. */
export function decimalMarkOf(cells: Iterable<Cell>, commaSeparated: boolean): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  for (const cell of cells) {
    const { marks } = typeof cell === 'string' && /[.,]/.test(cell) ? partsOf(cell) : { marks: [] };
    if (marks[0] && !marks[1]) shown.add(marks[0]);
  }
  if (shown.size === 0) return commaSeparated ? '.' : undefined;
  return shown.size === 1 ? [...shown][0] : undefined;
}

const unitKey = (unit: string) => normaliseText(unit) + unit.normalize('NFKC').replaceAll(/[^\p{S}%]/gu, '');

function fromText(text: string, { decimals, units = [] }: NumberRules, fileMark: DecimalMark | undefined) {
  if (isRoundedOff(text)) throw new CellFault('cell.roundedOff', { text });
  const written = partsOf(text);
  const isUnit = (word: string) => !word || units.some((unit) => unitKey(unit) === unitKey(word));
  const [, doubtful] = AMBIGUOUS_SEPARATOR.exec(written.digits) ?? [];
  const mark = doubtful ? fileMark : written.marks[0];
  if (written.marks.length === 0 || !written.units.every(isUnit))
    throw new CellFault('cell.notNumber', { text });
  // Where three decimals make no sense, 12.000 may well be twelve thousand, whatever the other cells say.
  if (!mark || (doubtful === mark && decimals < 3)) {
    const thousands = written.digits.replace(/\D/, '');
    throw new CellFault('cell.ambiguousNumber', { text, thousands });
  }
  const [whole = '', fraction = ''] = written.digits.split(mark);
  return Number(`${written.isNegative ? '-' : ''}0${whole.replaceAll(/\D/g, '')}.${fraction}`);
}

/** Throws a `CellFault` rather than guess. */
export function readNumber(cell: Cell, rules: NumberRules, fileMark?: DecimalMark): number {
  const value = typeof cell === 'number' ? cell : (fromExponentForm(cell) ?? fromText(cell, rules, fileMark));
  const text = String(cell);
  if (rules.decimals === 0 && !Number.isInteger(value)) throw new CellFault('cell.notWhole', { text });
  if (value < rules.min || value > rules.max) {
    throw new CellFault('cell.outOfRange', { text, min: rules.min, max: rules.max });
  }
  return value;
}
