// Shares that are each rounded down would leave the tax of a 40-line invoice some 40 minor units short of its rate.
import { addedTax, TaxMode } from '../../../contract/trade/tax';
import type { TaxTerms } from '../../schema/catalogue/tax';
import { takeUnits, type PaidUnits } from './refunds';
import { sumOf } from './shares';
import { beforeTax, taxOn } from './tax';

/** Some units of an order line, and what is left of that line to take them from. */
interface Wanted {
  from: PaidUnits;
  quantity: number;
}

const GOODS = { amount: 'paid', tax: 'tax' } as const;
const FREIGHT = { amount: 'freightShare', tax: 'freightTax' } as const;

const isWithin = (part: number, whole: number) => part >= Math.min(0, whole) && part <= Math.max(0, whole);

/**
 * Takes the units of one shipment or claim. Single minor units of tax then move between them and what stays on their
 * lines, until their tax is the rate on their total. A line's last units have what is left of it, and never move.
 */
export function takeTogether<Line extends Wanted>(
  wanted: readonly Line[],
  terms: TaxTerms | null,
  { withFreight = true } = {},
): (Line & { units: PaidUnits })[] {
  const taken = wanted.map((line) => ({ ...line, units: takeUnits(line.from, line.quantity) }));
  const shares = (withFreight ? [GOODS, FREIGHT] : [GOODS]).flatMap((fields) =>
    taken.map(({ from, units }) => ({ ...fields, from, units })),
  );
  const priced = sumOf(shares, ({ units, amount }) => beforeTax(units, terms)[amount]);
  const due = taxOn(priced, terms) * (terms?.mode === TaxMode.deducted ? -1 : 1);
  let missing = due - sumOf(shares, ({ units, tax }) => units[tax]);

  for (const { from, units, amount, tax } of shares) {
    if (units.quantity === from.quantity || units[amount] === 0) continue;
    const step = Math.sign(missing);
    const [newTax, newAmount] = [units[tax] + step, units[amount] + addedTax(step, terms)];
    if (!isWithin(newTax, from[tax]) || !isWithin(newAmount, from[amount])) continue;
    units[tax] = newTax;
    units[amount] = newAmount;
    missing -= step;
  }
  return taken;
}
