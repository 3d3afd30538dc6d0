// Amounts are integers in a currency's minor unit; decimals exist only on the wire.

export interface Precision {
  decimals: number;
}

/** Rates are the share that is paid, in basis points. */
export const FULL_RATE = 10_000;

export const toMajor = (minor: number, { decimals }: Precision): number => minor / 10 ** decimals;

/** Rounds half up. Shifting the decimal text avoids 1.005 × 100 = 100.49999999999999. */
export function toMinor(major: number, { decimals }: Precision): number {
  const [digits, exponent] = major.toExponential().split('e');
  return Math.round(Number(`${digits}e${Number(exponent) + decimals}`));
}

/** Rounds half up, and is exact however large the product of the two. */
export const applyRate = (amount: number, rate: number): number =>
  Number((BigInt(amount) * BigInt(rate) + BigInt(FULL_RATE / 2)) / BigInt(FULL_RATE));
