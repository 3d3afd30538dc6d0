import fc from 'fast-check';
import { atSpeed, operatingPoint } from './pump-curve';

const curve = [
  { flow: 100, head: 50, efficiency: 45 },
  { flow: 200, head: 46, efficiency: 64 },
  { flow: 300, head: 40, efficiency: 70 },
  { flow: 400, head: 30, efficiency: 62 },
];

test('a duty between two points runs at the rated speed, with the efficiency between theirs', () => {
  const point = operatingPoint(curve, { flow: 250, head: 43 });
  expect(point.speed).toBeCloseTo(1);
  expect(point.efficiency).toBeCloseTo(67);
  expect(point.ofBestFlow).toBeCloseTo(250 / 300);
});

test('any point of the curve at a lower speed gives that speed back', () => {
  fc.assert(
    fc.property(fc.double({ min: 0.751, max: 1, noNaN: true }), (speed) => {
      for (const duty of atSpeed(curve, speed)) {
        expect(operatingPoint(curve, duty).speed).toBeCloseTo(speed);
        expect(operatingPoint(curve, duty).efficiency).toBeCloseTo(duty.efficiency);
      }
    }),
    { seed: 7 },
  );
});

test.each([
  ['above the curve', 300, 42],
  ['left of its first point', 60, 45],
  ['right of its last point', 420, 25],
  ['below three quarters of its speed', 210, 19.6],
])('a duty %s is not covered', (_where, flow, head) => {
  expect(operatingPoint(curve, { flow, head })).toBeUndefined();
});

test('power follows the cube of the speed and NPSH stays as rated, where both neighbouring points have them', () => {
  const figures = [{}, { power: 40, npsh: 3 }, { power: 50, npsh: 5 }, { power: 55 }];
  const full = curve.map((point, index) => ({ ...point, ...figures[index] }));
  const slowed = operatingPoint(full, { flow: 250 * 0.8, head: 43 * 0.8 ** 2 });
  expect([slowed.power, slowed.npsh]).toEqual([expect.closeTo(45 * 0.8 ** 3), expect.closeTo(4)]);
  expect(operatingPoint(full, { flow: 350, head: 35 })).toMatchObject({
    power: expect.closeTo(52.5),
    npsh: undefined,
  });
});
