// A cart or an order has one line for each sku. The line's allocations say what its units are for.
import * as z from 'zod/mini';
import { calendarDay } from '../calendar-day';
import * as param from '../params';
import { int, list, object, text } from '../wire';

export const MAX_ALLOCATIONS = 500;
export const MAX_REFERENCE_LENGTH = 100;
export const MAX_TAG_LENGTH = 40;

/** What a buyer notes on some units. Each detail may be empty. */
export interface LineDetails {
  /** The buyer's own, such as a work order or a material number. */
  reference: string;
  pumpTag: string;
  /** A calendar day, `yyyy-MM-dd`, in no time zone. */
  needBy: string;
}

export interface Allocation extends LineDetails {
  number: number;
}

export const DETAIL_NAMES = ['pumpTag', 'reference', 'needBy'] as const;
export type DetailName = (typeof DETAIL_NAMES)[number];

/** How a list writes a date such as 03/04/2027. */
export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const detailFields = { reference: text, pumpTag: text, needBy: text };

/** Their numbers add up to at most the line's. The other units have no details. */
export const allocations = list(object({ number: int, ...detailFields }));

export const detailParams = {
  reference: param.optional(param.text(MAX_REFERENCE_LENGTH)),
  pumpTag: param.optional(param.text(MAX_TAG_LENGTH)),
  needBy: param.optional(calendarDay),
};

/** Needs `Feature.lineDetails`. */
export const sentAllocations = z
  .array(z.object({ number: param.id, ...detailParams }))
  .check(z.maxLength(MAX_ALLOCATIONS));

export const detailsOf = ({
  reference = '',
  pumpTag = '',
  needBy = '',
}: Partial<LineDetails>): LineDetails => ({ reference, pumpTag, needBy });

export const hasDetails = ({ reference, pumpTag, needBy }: Partial<LineDetails>): boolean =>
  Boolean(reference || pumpTag || needBy);

export const allocatedUnits = (allocated: readonly { number: number }[]): number =>
  allocated.reduce((sum, { number }) => sum + number, 0);

/** Adds up the rows that have the same details, in the order of their first mention. A row with none is left out. */
export function mergeAllocations(rows: readonly (Partial<LineDetails> & { number: number })[]): Allocation[] {
  const merged = new Map<string, Allocation>();
  for (const row of rows.filter(hasDetails)) {
    const details = detailsOf(row);
    const key = JSON.stringify(details);
    merged.set(key, { number: (merged.get(key)?.number ?? 0) + row.number, ...details });
  }
  return [...merged.values()];
}

/**
 * The allocations of a line whose quantity changes. A single one that covers the line follows it, and otherwise
 * the units without details change first. The result is undefined when the buyer must choose which one shrinks.
 */
export function resizeAllocations(
  allocated: readonly Allocation[],
  before: number,
  after: number,
): Allocation[] | undefined {
  const [only, second] = allocated;
  if (only && !second && (only.number === before || only.number > after)) return [{ ...only, number: after }];
  return allocatedUnits(allocated) <= after ? [...allocated] : undefined;
}

/** One row for each allocation, and one with no details for the rest of the line. */
export function splitByAllocation(line: {
  number: number;
  allocations: readonly Allocation[];
}): Allocation[] {
  const rest = line.number - allocatedUnits(line.allocations);
  return [...line.allocations, ...(rest > 0 ? [{ number: rest, ...detailsOf({}) }] : [])];
}
