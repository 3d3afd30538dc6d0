// Computes an order's tax. These functions are pure: `catalogue/tax/terms.ts` fetches their input.
import { addedTax, TaxMode } from '../../../contract/trade/tax';
import type { TaxTerms } from '../../schema/catalogue/tax';
import { splitByWeight, sum } from './shares';

/** One percent, in the unit of `TaxTerms.rate`. */
export const PERCENT = 1000;
const WHOLE = 100 * PERCENT;

/** A line's goods after every discount, and its share of the freight. */
interface LineAmounts {
  paid: number;
  freightShare: number;
}

/** The tax inside `paid` and inside `freightShare`. It is negative where it was taken off for an exempt buyer. */
export interface LineTax {
  tax: number;
  freightTax: number;
}

const roundedShare = (amount: number, part: number, whole: number) =>
  Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));

/** The tax on an amount of the market's prices, or inside it, rounded half up. */
export function taxOn(amount: number, terms: TaxTerms | null): number {
  if (!terms || terms.mode === TaxMode.exempt) return 0;
  return roundedShare(amount, terms.rate, terms.mode === TaxMode.added ? WHOLE : WHOLE + terms.rate);
}

/**
 * Turns the lines of one order from the market's prices into what the buyer pays. The tax is rounded once for the
 * order and then shared among its lines, so that it is the rate times the total however many lines there are.
 */
export function withTax<Line extends LineAmounts>(
  lines: readonly Line[],
  terms: TaxTerms | null,
): (Line & LineTax)[] {
  const amounts = lines.flatMap(({ paid, freightShare }) => [paid, freightShare]);
  const shares = splitByWeight(taxOn(sum(amounts), terms), amounts).map((share) =>
    terms?.mode === TaxMode.deducted ? 0 - share : share,
  );
  return lines.map((line, index) => {
    const tax = shares[2 * index] ?? 0;
    const freightTax = shares[2 * index + 1] ?? 0;
    return {
      ...line,
      paid: line.paid + addedTax(tax, terms),
      freightShare: line.freightShare + addedTax(freightTax, terms),
      tax,
      freightTax,
    };
  });
}

/** The reverse of `withTax`: a line's amounts in the market's prices. */
export const beforeTax = (line: LineAmounts & LineTax, terms: TaxTerms | null): LineAmounts => ({
  paid: line.paid - addedTax(line.tax, terms),
  freightShare: line.freightShare - addedTax(line.freightTax, terms),
});

export const taxOfLine = ({ tax, freightTax }: LineTax): number => tax + freightTax;
