import type { MarketCode } from '../../contract/people/markets';
import { Code } from '../../contract/codes';
import { FULL_RATE, toMajor, toMinor, type Precision } from '../../contract/money';
import { Refusal } from './errors/refusal';

export { applyRate, FULL_RATE, toMajor, toMinor } from '../../contract/money';

export type MarketAmounts = Partial<Record<MarketCode, number>>;

/** Converts to minor units, and refuses an amount that has too many decimals for the currency. */
export function exactMinor(amount: number, market: Precision & { currency: string }): number {
  const minor = toMinor(amount, market);
  if (toMajor(minor, market) === amount) return minor;
  const { currency, decimals } = market;
  throw new Refusal(Code.parameterInvalid, 'desk.tooPrecise', { amount: String(amount), currency, decimals });
}

/** The protocol writes a rate as tenths paid: 8.5 means pay 85%. */
export const toTenths = (rate: number): number => rate / (FULL_RATE / 10);
