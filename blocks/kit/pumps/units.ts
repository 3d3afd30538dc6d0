import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import type { Curve, Duty } from '../../../services/contract/catalogue/pump-curve';

export type Units = 'metric' | 'us';

/** What a curve gives for each flow. */
export const MEASURES = ['head', 'efficiency', 'power', 'npsh'] as const;
export type Measure = (typeof MEASURES)[number];

/** How many of each unit make one m³/h, metre, percent or kW. */
const FACTORS: Record<Units, Record<'flow' | Measure, number>> = {
  metric: { flow: 1, head: 1, efficiency: 1, power: 1, npsh: 1 },
  us: { flow: 4.402868, head: 3.28084, efficiency: 1, power: 1.341022, npsh: 3.28084 },
};

const SYMBOLS = {
  metric: { flow: 'curve.unit.cubicMetres', head: 'curve.unit.metres', power: 'curve.unit.kilowatts' },
  us: { flow: 'curve.unit.gallons', head: 'curve.unit.feet', power: 'curve.unit.horsepower' },
};

export const measureIn = (value: number, measure: Measure, units: Units): number =>
  value * FACTORS[units][measure];

/** The flow and one measure of each point that has it. */
export const seriesOf = (curve: Curve, measure: Measure, units: Units): [number, number][] =>
  curve.flatMap(({ flow, [measure]: value }): [number, number][] =>
    value === undefined ? [] : [[flow * FACTORS[units].flow, measureIn(value, measure, units)]],
  );

export const inUnits = ({ flow, head }: Duty, units: Units): Duty => ({
  flow: flow * FACTORS[units].flow,
  head: head * FACTORS[units].head,
});

export const inMetric = ({ flow, head }: Duty, units: Units): Duty => ({
  flow: flow / FACTORS[units].flow,
  head: head / FACTORS[units].head,
});

/** The names of a curve's quantities with their units, and how their figures are written. */
export function useCurveText(units: Units) {
  const t = useText();
  const intl = useIntl();
  const symbols = { flow: t(SYMBOLS[units].flow), head: t(SYMBOLS[units].head) };
  const figure = (value: number) => intl.formatNumber(value, { maximumFractionDigits: 1 });
  return {
    flow: t('curve.flow', { unit: symbols.flow }),
    head: t('curve.head', { unit: symbols.head }),
    efficiency: t('curve.efficiency'),
    power: t('curve.power', { unit: t(SYMBOLS[units].power) }),
    npsh: t('curve.npsh', { unit: symbols.head }),
    figure,
    percent: (share: number) => intl.formatNumber(share, { style: 'percent' }),
    duty(metric: Duty) {
      const { flow, head } = inUnits(metric, units);
      return t('duty.text', {
        flow: `${figure(flow)} ${symbols.flow}`,
        head: `${figure(head)} ${symbols.head}`,
      });
    },
  };
}
