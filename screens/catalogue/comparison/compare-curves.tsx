import { useId } from 'react';
import { ChoiceGroup, Radio } from '../../../blocks/kit/forms/choice';
import { ClearWaterNote, CurveTable } from '../../../blocks/kit/pumps/curve-notes';
import * as chart from '../../../blocks/kit/pumps/curve.css';
import { UnitsChoice } from '../../../blocks/kit/pumps/duty-form';
import { axisEnd, FlowPlot } from '../../../blocks/kit/pumps/flow-plot';
import { MEASURES, seriesOf, useCurveText } from '../../../blocks/kit/pumps/units';
import { useDuty } from '../../../blocks/kit/pumps/use-duty';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useQuery } from '../../../services/client';
import type { ComparedProduct } from '../../../services/contract/catalogue/comparison';
import * as css from './compare.css';
import { letterOf } from './rows';

const LINE_STYLES = ['first', 'second', 'third', 'fourth'] as const;

/** The variants of one pump share its curve, so they share a line, which has all their letters. */
const pumpsAmong = (products: ComparedProduct[]) =>
  products.flatMap(({ productId, productName, curve }, index) => {
    const columns = products.flatMap((other, column) => (other.productId === productId ? column : []));
    const letters = columns.map(letterOf).join(', ');
    const look = LINE_STYLES[index] ?? 'first';
    return curve.length > 0 && columns[0] === index
      ? { letters, name: `${letters}: ${productName}`, curve, look }
      : [];
  });

/** One quantity of all the pumps on one chart. Their lines differ in pattern and letter as well as in colour. */
export default function CompareCurves({ products }: { products: ComparedProduct[] }) {
  const t = useText();
  const query = useQuery();
  const group = useId();
  const [{ units }, setChoice] = useDuty({ duty: undefined, units: 'metric' });
  const words = useCurveText(units);

  const pumps = pumpsAmong(products);
  const offered = MEASURES.filter((each) =>
    pumps.some(({ curve }) => seriesOf(curve, each, units).length > 0),
  );
  const measure = offered.find((each) => each === query.text('curve')) ?? 'head';
  const lines = pumps.map((pump) => ({ ...pump, points: seriesOf(pump.curve, measure, units) }));
  const drawn = lines.filter(({ points }) => points.length > 0);
  const all = drawn.flatMap(({ points }) => points);

  return (
    <div className={chart.stack}>
      <div className={css.curveChoices}>
        <ChoiceGroup label={t('curve.measure')}>
          {offered.map((each) => (
            <Radio
              key={each}
              name={group}
              label={words[each]}
              checked={each === measure}
              onChange={() => query.set({ curve: each }, { replace: true })}
            />
          ))}
        </ChoiceGroup>
        <UnitsChoice units={units} onChange={(next) => setChoice({ duty: undefined, units: next })} />
      </div>
      <FlowPlot
        label={t('curve.measureOf', {
          measure: words[measure],
          pumps: drawn.map(({ name }) => name).join('; '),
        })}
        units={units}
        flowEnd={axisEnd(Math.max(...all.map(([flow]) => flow)))}
        left={{ name: words[measure], end: axisEnd(Math.max(...all.map(([, value]) => value))) }}
        lines={drawn.map(({ letters, name, look, points }) => ({ look, points, legend: name, tag: letters }))}
      />
      {lines.map(
        ({ name, points }) =>
          points.length === 0 && (
            <p key={name} className={muted}>
              {t('curve.missing', { pump: name })}
            </p>
          ),
      )}
      <details>
        <summary className={css.figures}>{t('curve.table')}</summary>
        <div className={css.curveTables}>
          {pumps.map(({ name, curve }) => (
            <div key={name}>
              <p className={css.curveName}>{name}</p>
              <CurveTable curve={curve} units={units} label={name} />
            </div>
          ))}
        </div>
      </details>
      <ClearWaterNote />
    </div>
  );
}
