import fc from 'fast-check';
import { AfterSaleState } from '../../../contract/trade/after-sale';
import { TaxMode } from '../../../contract/trade/tax';
import { refundFor, remainderOf, takeUnits } from '../../catalogue/totals/refunds';
import { beforeTax, withTax } from '../../catalogue/totals/tax';
import { lineUnits, unitsToShipFrom } from './line-units';

const unitsToShip = (units, quantity) => takeUnits(unitsToShipFrom(units, quantity), quantity);

const NOTHING = { quantity: 0, paid: 0, freightShare: 0, tax: 0, freightTax: 0 };

const anyLine = fc.record({
  quantity: fc.integer({ min: 1, max: 40 }),
  unitPrice: fc.integer({ min: 1, max: 1e9 }),
  percentOff: fc.constantFrom(0, 0, 7, 33),
  freightShare: fc.nat(100_000),
  mode: fc.constantFrom(TaxMode.added, TaxMode.included, TaxMode.exempt, TaxMode.deducted),
  rate: fc.constantFrom(9975, 13_000, 20_000),
});

const anySteps = fc.array(fc.tuple(fc.constantFrom('ship', 'cancel', 'credit', 'withdraw'), fc.nat()), {
  maxLength: 25,
});

function play({ quantity, unitPrice, percentOff, freightShare, mode, rate }, steps) {
  const terms = { mode, rate };
  const paid = quantity * unitPrice - Math.floor((quantity * unitPrice * percentOff) / 100);
  const [line] = withTax([{ quantity, paid, freightShare }], terms);
  const [shipments, claims] = [[], []];
  const standing = () => lineUnits(line, shipments, claims);
  const claim = (pool, count, beforeShipment, state) =>
    claims.push({ ...takeUnits(pool, count), beforeShipment, state });

  for (const [step, roll] of steps) {
    const units = standing();
    const pool = step === 'ship' || step === 'cancel' ? units.claimableOutstanding : units.claimableShipped;
    if (pool.quantity === 0) continue;
    const count = 1 + (roll % Math.min(pool.quantity, 7));
    if (step === 'ship') shipments.push(unitsToShip(units, count));
    else
      claim(
        pool,
        count,
        step === 'cancel',
        step === 'withdraw' ? AfterSaleState.closed : AfterSaleState.refunded,
      );
  }
  const granted = (beforeShipment) =>
    claims.filter((each) => each.state === AfterSaleState.refunded && each.beforeShipment === beforeShipment);
  return { line, terms, shipments, standing, claim, granted };
}

test('shipments, cancellations and credits of a line add up to it exactly, in any order and under any tax', () => {
  const property = fc.property(anyLine, anySteps, (given, steps) => {
    const { line, terms, shipments, standing, claim, granted } = play(given, steps);
    if (standing().outstanding.quantity > 0)
      shipments.push(unitsToShip(standing(), standing().outstanding.quantity));
    expect(remainderOf(line, [...shipments, ...granted(true)])).toEqual(NOTHING);

    // What is kept is worth its share of the line, give or take the odd minor unit of each step.
    const kept = standing().claimableShipped;
    const net = refundFor(shipments, false).total - refundFor(granted(false), false).total;
    const share = ((line.paid + line.freightShare) * kept.quantity) / line.quantity;
    expect(Math.abs(net - share)).toBeLessThanOrEqual(2 * (steps.length + 1));

    if (kept.quantity > 0) claim(kept, kept.quantity, false, AfterSaleState.refunded);
    expect(refundFor(granted(false), false)).toEqual(refundFor(shipments, false));

    // Without a discount, no invoice may show one that rounding made up.
    const madeUp = shipments.filter(
      (part) => beforeTax(part, terms).paid !== part.quantity * given.unitPrice,
    );
    expect(given.percentOff === 0 ? madeUp : []).toEqual([]);
  });
  fc.assert(property, { seed: 20_261_230, numRuns: 500 });
});
