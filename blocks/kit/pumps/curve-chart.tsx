import { useText } from '../../../i18n';
import {
  atSpeed,
  operatingPoint,
  type Curve,
  type Duty,
} from '../../../services/contract/catalogue/pump-curve';
import { axisEnd, FlowPlot, type Line, type Point } from './flow-plot';
import { inUnits, seriesOf, useCurveText } from './units';
import type { DutyChoice } from './use-duty';

/** A duty further out than this many times the curve would shrink it to a dot, and is left off the chart. */
const MAX_STRETCH = 2;

type ChartProps = DutyChoice & { curve: Curve; name: string };

/** The duty if it is shown, and the ends of the axes. Both charts of a pump use them, so that their flows line up. */
function frameOf({ curve, duty, units }: ChartProps) {
  const most = (quantity: keyof Duty) => Math.max(...curve.map((point) => point[quantity]));
  const isNear = duty && duty.flow <= most('flow') * MAX_STRETCH && duty.head <= most('head') * MAX_STRETCH;
  const marked = isNear ? duty : undefined;
  const extent = inUnits(
    { flow: Math.max(most('flow'), marked?.flow ?? 0), head: Math.max(most('head'), marked?.head ?? 0) },
    units,
  );
  return { marked, flowEnd: axisEnd(extent.flow), headEnd: axisEnd(extent.head) };
}

/** Head and efficiency against flow. */
export function CurveChart(props: ChartProps) {
  const { curve, duty, units, name } = props;
  const t = useText();
  const words = useCurveText(units);
  const { marked, flowEnd, headEnd } = frameOf(props);
  const speed = (duty && operatingPoint(curve, duty)?.speed) ?? 1;

  const lines: Line[] = [
    { look: 'head', legend: t('curve.legend.head'), points: seriesOf(curve, 'head', units) },
  ];
  if (speed < 0.995) {
    const legend = t('curve.legend.slowed', { speed: words.percent(speed) });
    lines.push({ look: 'slowed', legend, points: seriesOf(atSpeed(curve, speed), 'head', units) });
  }
  const efficiencies = seriesOf(curve, 'efficiency', units);
  lines.push({
    look: 'efficiency',
    legend: t('curve.legend.efficiency'),
    points: efficiencies,
    isRight: true,
  });
  if (marked) {
    const { flow, head } = inUnits(marked, units);
    const dot: Point = [flow, head];
    const legend = t('curve.legend.duty', { duty: words.duty(marked) });
    lines.push({ look: 'duty', legend, points: [[0, head], dot, [flow, 0]], dot });
  }

  return (
    <FlowPlot
      label={t('curve.chartOf', { pump: name })}
      units={units}
      flowEnd={flowEnd}
      left={{ name: words.head, end: headEnd, look: 'head' }}
      right={{ name: words.efficiency, end: 100, look: 'efficiency' }}
      lines={lines}
    />
  );
}

/** Shaft power and required NPSH against flow, for a curve that has either. */
export function PowerChart(props: ChartProps) {
  const { curve, units, name } = props;
  const t = useText();
  const words = useCurveText(units);
  const legends = { power: t('curve.legend.power'), npsh: t('curve.legend.npsh') };
  const given = (['power', 'npsh'] as const)
    .map((look) => ({ look, legend: legends[look], points: seriesOf(curve, look, units) }))
    .filter(({ points }) => points.length > 0);
  const [left, right] = given.map(({ look, points }) => ({
    look,
    name: words[look],
    end: axisEnd(Math.max(...points.map(([, value]) => value))),
  }));
  return (
    left && (
      <FlowPlot
        label={t('curve.measureOf', {
          measure: given.map(({ look }) => words[look]).join(', '),
          pumps: name,
        })}
        units={units}
        flowEnd={frameOf(props).flowEnd}
        left={left}
        right={right}
        lines={given.map((line, index) => ({ ...line, isRight: index > 0 }))}
      />
    )
  );
}
