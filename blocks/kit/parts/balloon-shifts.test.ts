import { BALLOON_SIZE, balloonShifts } from './balloon-shifts';

const SIZE = { width: 300, height: 160 };

test('balloons that are clear of each other stay on their parts', () => {
  expect(
    balloonShifts(
      [10, 30, 50].map((x) => ({ x, y: 50 })),
      SIZE,
    ),
  ).toEqual([0, 0, 0]);
});

test('balloons on one spot at the edge move apart, inside the drawing, while there is room', () => {
  const shifts = balloonShifts(
    Array.from({ length: 7 }, () => ({ x: 50, y: 0 })),
    SIZE,
  );
  expect(shifts).toEqual([BALLOON_SIZE / 2, 38, 64, 90, 116, 142, 0]);
});
