// This file reads and checks what a row notes beside its part: a reference, a pump tag and a need-by date.
import {
  DETAIL_NAMES,
  detailsOf,
  MAX_REFERENCE_LENGTH,
  MAX_TAG_LENGTH,
  type DateOrder,
  type LineDetails,
} from '../../../contract/trade/allocations';
import { daysAt } from '../../platform/calendar';
import { now } from '../../platform/context';
import type { MessageValues, Remark } from '../../platform/messages';
import { codeAt } from '../../platform/spreadsheets/cells';
import { dateOrderOf, hasDateOrder, readDay } from '../../platform/spreadsheets/days';
import { isFormulaError, isRoundedOff, type Row } from '../../platform/spreadsheets/table';
import type { Column, DetailColumns } from './columns';

/** People fill a cell with one of these to say that it is empty. */
const NOTHING = /^(?:[\p{Pd}/]+|n\/?a)$/iu;
const unlessNothing = (text: string) => (NOTHING.test(text) ? '' : text);

/** A date cell's value is a full date, whatever part of it the sheet shows. */
const dateTextAt = ({ cells }: Row, column: Column | undefined) =>
  column ? unlessNothing(String(cells[column.index] ?? '')) : '';

/** Says in which order a column's day and month are read. `example` is empty when no date needs an order. */
export function readDateOrder(rows: Row[], column: Column | undefined, chosen: DateOrder | undefined) {
  const texts = rows.map((row) => dateTextAt(row, column));
  return { order: chosen ?? dateOrderOf(texts), example: texts.find(hasDateOrder) ?? '' };
}

/** A date that cannot be read stays as it was written, and the row's verdict says why. */
export function detailsIn(row: Row, columns: DetailColumns, order: DateOrder | undefined): LineDetails {
  const textIn = (column: Column | undefined) => (column ? unlessNothing(codeAt(row, column.index)) : '');
  const written = dateTextAt(row, columns.needBy);
  const day = written && readDay(written, order);
  return {
    reference: textIn(columns.reference),
    pumpTag: textIn(columns.pumpTag),
    needBy: typeof day === 'string' ? day : written,
  };
}

/** A day has passed only once it has ended in every time zone. */
const hasPassed = (day: string) => day < daysAt(now()).earliestDay;

function textFaults(text: string, limit: number, tooLong: string): Remark[] {
  if (isFormulaError(text)) return [['cell.formulaError', { text }]];
  if (isRoundedOff(text)) return [['cell.roundedOff', { text }]];
  return text.length > limit ? [[tooLong, { limit }]] : [];
}

/** `faults` keep the row from being ordered, and `warnings` do not. `day` is its need-by date as `yyyy-MM-dd`. */
export function checkDetails(entry: Partial<LineDetails>) {
  const { reference, pumpTag, needBy } = detailsOf(entry);
  const read = needBy && readDay(needBy);
  const day = typeof read === 'string' ? read : '';
  const faults = [
    ...textFaults(reference, MAX_REFERENCE_LENGTH, 'list.referenceTooLong'),
    ...textFaults(pumpTag, MAX_TAG_LENGTH, 'list.tagTooLong'),
  ];
  if (typeof read !== 'string') faults.push([read.messageKey, read.values]);
  const warnings: Remark[] = day && hasPassed(day) ? [['list.datePassed']] : [];
  return { day, faults, warnings };
}

const LABELS = { reference: 'list.reference', pumpTag: 'list.pumpTag', needBy: 'list.needBy' };

/** Labels each detail that is given, for a text that has no fields of its own for them. */
export const labelDetails = (
  details: Partial<LineDetails>,
  format: (messageKey: string, values: MessageValues) => string,
): string[] =>
  DETAIL_NAMES.flatMap((name) => (details[name] ? format(LABELS[name], { value: details[name] }) : []));
