// Splitting whole minor units so that the parts always add up. Products of two amounts can pass 2^53,
// so they are taken as BigInt.

export const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);

export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number) =>
  sum(items.map(amountOf));

/** `amount` × `part` / `whole`, rounded down, also below zero. */
export function fractionOf(amount: number, part: number, whole: number): number {
  const exact = BigInt(amount) * BigInt(part);
  return Number(exact / BigInt(whole)) - Number(exact % BigInt(whole) < 0n);
}

/**
 * Splits `amount` in proportion to `weights`; the largest remainders get the odd units. While `amount` is
 * at most the weights' sum, no share exceeds its weight. With no weight at all, the shares are equal.
 */
export function splitByWeight(amount: number, weights: readonly number[]): number[] {
  const whole = BigInt(sum(weights));
  if (whole === 0n && weights.length > 0) {
    return splitByWeight(
      amount,
      weights.map(() => 1),
    );
  }
  const parts = weights.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { share: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const odd = amount - sumOf(parts, (part) => part.share);
  for (const part of parts.toSorted((a, b) => b.remainder - a.remainder).slice(0, odd)) part.share += 1;
  return parts.map((part) => part.share);
}

/** Splits `amount` in proportion to `weights`. What a share cannot take under its cap goes to the others. */
export function splitWithinCaps(
  amount: number,
  weights: readonly number[],
  caps: readonly number[],
): number[] {
  const capped = splitByWeight(amount, weights).map((share, index) => Math.min(share, caps[index] ?? 0));
  const room = caps.map((cap, index) => cap - (capped[index] ?? 0));
  const passedOn = splitByWeight(amount - sum(capped), room);
  return capped.map((share, index) => share + (passedOn[index] ?? 0));
}
