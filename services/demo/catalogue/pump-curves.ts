import type { CurvePoint, Duty } from '../../contract/catalogue/pump-curve';

const FLOW_SHARES = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3];

/** What lifting 1 m³/h of water by 1 m takes. */
const KW_PER_FLOW_AND_HEAD = 9.81 / 3600;

const toTenths = (value: number) => Math.round(value * 10) / 10;

/** The two ends of a pump's range, from its best efficiency point. Its technical table states them. */
export const rangeOf = ({ flow, head }: Duty): [Duty, Duty] => [
  { flow: Math.round(flow * 0.4), head: Math.round(head * 1.2) },
  { flow: Math.round(flow * 1.3), head: Math.round(head * 0.8) },
];

/** Head is the parabola through the ends of the range and the best point. Efficiency peaks there, and is 0 at no flow. */
export function curveOf(best: CurvePoint): CurvePoint[] {
  const [least, most] = rangeOf(best);
  const slope = (best.head - least.head) / (best.flow - least.flow);
  const bend = ((most.head - best.head) / (most.flow - best.flow) - slope) / (most.flow - least.flow);
  // Required NPSH grows with the pump's size, and steeply beyond the best point.
  const bestNpsh = 1.5 + 0.6 * best.flow ** 0.25;
  return FLOW_SHARES.map((share) => Math.round(best.flow * share)).map((flow) => {
    const head = toTenths(least.head + (flow - least.flow) * (slope + bend * (flow - best.flow)));
    const efficiency = toTenths(best.efficiency * (1 - (flow / best.flow - 1) ** 2));
    return {
      flow,
      head,
      efficiency,
      power: toTenths((KW_PER_FLOW_AND_HEAD * flow * head) / (efficiency / 100)),
      npsh: toTenths(bestNpsh * (0.5 + 0.5 * (flow / best.flow) ** 3)),
    };
  });
}
