// On a phone the whole drawing is so small that neighbouring balloons would cover each other.

/** The least size of a target for a finger, in pixels. */
export const BALLOON_SIZE = 24;

interface Size {
  width: number;
  height: number;
}

/**
 * How many pixels to move each hotspot's balloon up or down, so that it is clear of the earlier ones and inside a
 * drawing of this size. One that has no room anywhere stays, and zooming in parts it from the others.
 */
export function balloonShifts(
  hotspots: readonly { x: number; y: number }[],
  { width, height }: Size,
): number[] {
  const radius = BALLOON_SIZE / 2;
  const distances = Array.from({ length: Math.floor(height / 2) }, (_, step) => 2 * (step + 1));
  const shifts = [0, ...distances.flatMap((distance) => [-distance, distance])];
  const placed: { left: number; top: number }[] = [];
  return hotspots.map(({ x, y }) => {
    const [left, top] = [(x * width) / 100, (y * height) / 100];
    const neighbours = placed.filter((other) => Math.abs(other.left - left) <= BALLOON_SIZE);
    const isFree = (at: number) =>
      at >= radius &&
      at <= height - radius &&
      neighbours.every((other) => Math.abs(other.top - at) > BALLOON_SIZE);
    const shift = shifts.find((each) => isFree(top + each)) ?? 0;
    placed.push({ left, top: top + shift });
    return shift;
  });
}
