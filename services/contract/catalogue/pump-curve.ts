// Where a pump runs for a duty. The server ranks by it, and the browser draws it.

/** In m³/h and metres. */
export interface Duty {
  flow: number;
  head: number;
}

export interface CurvePoint extends Duty {
  /** In percent. */
  efficiency: number;
  /** At the shaft, in kW. */
  power?: number | undefined;
  /** The net positive suction head that the pump requires, in metres. */
  npsh?: number | undefined;
}

/** By rising flow, with straight lines between the points. */
export type Curve = readonly CurvePoint[];

export interface OperatingPoint {
  /** As a share of the rated speed. */
  speed: number;
  efficiency: number;
  /** The flow as a share of the flow at best efficiency, at that speed. */
  ofBestFlow: number;
  /** At that speed. Each is missing unless the points on both sides have it. */
  power?: number | undefined;
  npsh?: number | undefined;
}

/** Below this share of the rated speed, a smaller pump is the better choice. */
const MIN_SPEED = 0.75;
/** The small margin allows for a duty that was read off the curve and rounded. */
const MAX_SPEED = 1.004;

/** The affinity laws: flow follows the speed, head its square, and power its cube. NPSH is left as rated, which errs safely. */
const pointAtSpeed = (point: CurvePoint, speed: number): CurvePoint => ({
  ...point,
  flow: point.flow * speed,
  head: point.head * speed ** 2,
  power: point.power && point.power * speed ** 3,
});

export const atSpeed = (curve: Curve, speed: number): Curve =>
  curve.map((point) => pointAtSpeed(point, speed));

export const bestPointOf = (curve: Curve): CurvePoint | undefined =>
  curve.toSorted((a, b) => b.efficiency - a.efficiency)[0];

/** The point of the rated curve that a change of speed moves onto the duty. */
function ratedPointFor(curve: Curve, duty: Duty): CurvePoint | undefined {
  const steepness = duty.head / duty.flow ** 2;
  const surplus = ({ flow, head }: Duty) => head - steepness * flow ** 2;
  const tolerance = duty.head * 1e-9;
  for (const [index, to] of curve.entries()) {
    const from = curve[index - 1];
    if (!from || surplus(from) < -tolerance || surplus(to) > tolerance) continue;
    const slope = (to.head - from.head) / (to.flow - from.flow);
    const headAtNoFlow = from.head - slope * from.flow;
    const flow = (slope + Math.sqrt(slope ** 2 + 4 * steepness * headAtNoFlow)) / (2 * steepness);
    const along = (flow - from.flow) / (to.flow - from.flow);
    const between = (start: number | undefined, end: number | undefined) =>
      start === undefined || end === undefined ? undefined : start + along * (end - start);
    return {
      flow,
      head: headAtNoFlow + slope * flow,
      efficiency: from.efficiency + along * (to.efficiency - from.efficiency),
      power: between(from.power, to.power),
      npsh: between(from.npsh, to.npsh),
    };
  }
  return undefined;
}

/** Undefined unless the curve passes through the duty at some speed from 75% of the rated one up to it. */
export function operatingPoint(curve: Curve, duty: Duty): OperatingPoint | undefined {
  const [rated, best] = [ratedPointFor(curve, duty), bestPointOf(curve)];
  if (!rated || !best) return undefined;
  const speed = duty.flow / rated.flow;
  if (!(speed >= MIN_SPEED && speed <= MAX_SPEED)) return undefined;
  const { efficiency, power, npsh } = pointAtSpeed(rated, Math.min(1, speed));
  return { speed: Math.min(1, speed), efficiency, ofBestFlow: rated.flow / best.flow, power, npsh };
}

/** The pumps whose curve covers a duty, the nearest to its best efficiency first. */
export function rankForDuty<Pump extends { productId: number; curve: Curve }>(
  pumps: Pump[],
  duty: Duty,
): Pump[] {
  return pumps
    .flatMap((pump) => {
      const point = operatingPoint(pump.curve, duty);
      return point ? { pump, offBest: Math.abs(1 - point.ofBestFlow) } : [];
    })
    .toSorted((a, b) => a.offBest - b.offBest || a.pump.productId - b.pump.productId)
    .map(({ pump }) => pump);
}
