import fc from 'fast-check';
import { TaxMode } from '../../../contract/trade/tax';
import { takeTogether } from './part-tax';
import { remainderOf, takeUnits } from './refunds';
import { sumOf } from './shares';
import { beforeTax, taxOfLine, withTax } from './tax';

const terms = (mode, rate) => ({ mode, rate, name: {}, exemption: '' });
const payable = (lines) => sumOf(lines, (line) => line.paid + line.freightShare);

test.each([
  ['added', 20_000, 2200, 13_200],
  ['added', 9975, 1097, 12_097],
  ['added', 0, 0, 11_000],
  ['included', 13_000, 1265, 11_000],
  ['exempt', 20_000, 0, 11_000],
  ['deducted', 13_000, -1265, 9735],
])('100.00 of goods and 10.00 of freight, %s at %i', (mode, rate, tax, total) => {
  const lines = withTax([{ paid: 10_000, freightShare: 1000 }], terms(TaxMode[mode], rate));
  expect([sumOf(lines, taxOfLine), payable(lines)]).toEqual([tax, total]);
});

test('300 lines that each round down still pay the rate on their total', () => {
  const lines = Array.from({ length: 300 }, () => ({ paid: 2, freightShare: 0 }));
  expect(sumOf(withTax(lines, terms(TaxMode.added, 20_000)), taxOfLine)).toBe(120);
});

const amount = fc.oneof(fc.nat(500), fc.nat(9_000_000_000));
const anyLines = fc.array(
  fc.record({ unitPrice: amount, quantity: fc.integer({ min: 1, max: 50 }), freightShare: amount }),
  { minLength: 1, maxLength: 6 },
);
const anyTerms = fc
  .tuple(fc.constantFrom(1, 2, 3, 4), fc.nat(100_000))
  .map(([mode, rate]) => terms(mode, rate));

test('a part of every line is taxed at the rate on its own total, and leaves no line overdrawn', () => {
  const anyLine = fc.record({
    paid: fc.integer({ min: 5000, max: 9e7 }),
    freightShare: fc.nat(9000),
    quantity: fc.integer({ min: 2, max: 50 }),
    pick: fc.nat(),
  });
  const anyOrder = fc.array(anyLine, { minLength: 1, maxLength: 41, size: 'max' });
  fc.assert(
    fc.property(anyOrder, anyTerms, (given, taxTerms) => {
      const wanted = withTax(given, taxTerms).map((from) => ({
        from,
        quantity: 1 + (from.pick % (from.quantity - 1)),
      }));
      const taken = takeTogether(wanted, taxTerms);
      const priced = taken.map(({ units }) => beforeTax(units, taxTerms));
      const afresh = sumOf(withTax(priced, taxTerms), taxOfLine);
      expect(Math.abs(sumOf(taken, ({ units }) => taxOfLine(units)) - afresh)).toBeLessThanOrEqual(1);
      expect(priced).toEqual(
        wanted.map(({ from, quantity }) => beforeTax(takeUnits(from, quantity), taxTerms)),
      );
      const left = taken.map(({ from, units }) => remainderOf(from, [units]));
      expect(left.filter(({ paid, freightShare }) => paid < 0 || freightShare < 0)).toEqual([]);
    }),
    { seed: 20, numRuns: 200 },
  );
});

test('however the units are split, each part has its price before tax, and the parts add up', () => {
  fc.assert(
    fc.property(anyLines, anyTerms, fc.nat(), (given, taxTerms, pick) => {
      const priced = given.map((line) => ({ ...line, paid: line.unitPrice * line.quantity }));
      const lines = withTax(priced, taxTerms);
      expect(priced).toMatchObject(lines.map((line) => beforeTax(line, taxTerms)));

      for (const line of lines) {
        const first = takeUnits(line, pick % line.quantity);
        const parts = [first, takeUnits(remainderOf(line, [first]), line.quantity - first.quantity)];
        expect([payable(parts), sumOf(parts, taxOfLine)]).toEqual([payable([line]), taxOfLine(line)]);
        for (const part of parts) {
          expect(beforeTax(part, taxTerms).paid).toBe(line.unitPrice * part.quantity);
          expect(Math.min(part.paid, part.freightShare)).toBeGreaterThanOrEqual(0);
        }
      }
    }),
    { seed: 20, numRuns: 300 },
  );
});
