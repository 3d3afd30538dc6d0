import type { Model } from './family';
import { WET_ENDS } from './sizes';
import { spec } from './specs';

/** Discharge (mm), best flow (m³/h), head there (m), efficiency (%), speed (rpm), motor (kW), weight (kg), price ($). */
export type PumpRow = [number, number, number, number, number, number, number, number];

/** The models of a series. `passage` is the largest particle as a share of the discharge. */
export function pumpModels(series: string, passage: number, rows: PumpRow[]): Model[] {
  return rows.map(([bore, flow, head, efficiency, speed, power, kilograms, dollars], index) => ({
    model: `${series}-${bore}`,
    code: WET_ENDS.find((size) => size.bore === bore)?.code ?? String(20 + index),
    dollars,
    kilograms,
    duty: { flow, head, efficiency },
    specs: [
      spec.flow(Math.round(flow * 0.4), Math.round(flow * 1.3)),
      spec.head(Math.round(head * 0.8), Math.round(head * 1.2)),
      spec.speed(speed),
      spec.power(power),
      spec.efficiency(efficiency),
      spec.discharge(bore),
      spec.solids(Math.round(bore * passage)),
    ],
  }));
}
