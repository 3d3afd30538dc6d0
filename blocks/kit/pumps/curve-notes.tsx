import { useText } from '../../../i18n';
import { useEnvironment } from '../../../services/client';
import {
  bestPointOf,
  type Curve,
  type OperatingPoint,
} from '../../../services/contract/catalogue/pump-curve';
import { Badge } from '../ui/badge';
import { muted } from '../theme/text.css';
import * as css from './curve.css';
import { inUnits, measureIn, MEASURES, useCurveText, type Units } from './units';

/** The chart's data as a table. */
export function CurveTable({ curve, units, label }: { curve: Curve; units: Units; label?: string }) {
  const t = useText();
  const words = useCurveText(units);
  const best = bestPointOf(curve);
  const measures = MEASURES.filter((measure) => curve.some((point) => point[measure] !== undefined));
  return (
    <table aria-label={label ?? t('curve.table')} className={css.table}>
      <thead>
        <tr>
          {(['flow', ...measures] as const).map((quantity) => (
            <th key={quantity} scope="col" className={css.heading}>
              {words[quantity]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {curve.map((point) => (
          <tr key={point.flow}>
            <td className={css.cell}>{words.figure(inUnits(point, units).flow)}</td>
            {measures.map((measure) => {
              const value = point[measure];
              return (
                <td key={measure} className={css.cell}>
                  {measure === 'efficiency' && point === best && (
                    <Badge tone="success">{t('curve.best')}</Badge>
                  )}{' '}
                  {value === undefined ? '—' : words.figure(measureIn(value, measure, units))}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How a pump runs at a duty. */
export function OperatingFigures({ point, units }: { point: OperatingPoint; units: Units }) {
  const t = useText();
  const words = useCurveText(units);
  const figures = [
    [t('duty.ofBestFlow'), words.percent(point.ofBestFlow)],
    [t('duty.efficiency'), words.percent(point.efficiency / 100)],
    [t('duty.speed'), words.percent(point.speed)],
    ...(['power', 'npsh'] as const).flatMap((measure) => {
      const value = point[measure];
      return value === undefined ? [] : [[words[measure], words.figure(measureIn(value, measure, units))]];
    }),
  ];
  return (
    <dl className={css.figures}>
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt className={css.figureName}>{label}</dt>
          <dd className={css.figureValue}>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ClearWaterNote() {
  const t = useText();
  const { settings } = useEnvironment();
  return (
    <p className={muted}>
      {t('curve.clearWater')} {settings.demo && t('curve.illustrative')}
    </p>
  );
}
