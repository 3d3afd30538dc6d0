import { Callout } from '../../../blocks/kit/callout';
import { Panel } from '../../../blocks/kit/panel';
import { CurveChart } from '../../../blocks/kit/pumps/curve-chart';
import { ClearWaterNote, CurveTable, OperatingFigures } from '../../../blocks/kit/pumps/curve-notes';
import { split, stack } from '../../../blocks/kit/pumps/curve.css';
import { DutyForm } from '../../../blocks/kit/pumps/duty-form';
import { useCurveText } from '../../../blocks/kit/pumps/units';
import { useDuty } from '../../../blocks/kit/pumps/use-duty';
import { useText } from '../../../i18n';
import { useApi, useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/capabilities';
import { request } from '../../../services/contract/endpoint';
import type { ProductDetail } from '../../../services/contract/products';
import { operatingPoint } from '../../../services/contract/pump-curve';
import { getCurve } from '../../../services/contract/pumps';

/** A pump's curve, with the buyer's duty on it. */
export function Performance({ product: { productId, productName } }: { product: ProductDetail }) {
  const t = useText();
  const isOffered = useCapability(Feature.pumpCurves);
  const { data: curve = [] } = useApi(isOffered ? request(getCurve, { productId }) : undefined);
  const [choice, setChoice] = useDuty({ duty: undefined, units: 'metric' });
  const { duty, units } = choice;
  const words = useCurveText(units);
  if (curve.length === 0) return null;

  const point = duty && operatingPoint(curve, duty);
  return (
    <Panel title={t('product.curve')}>
      <div className={stack}>
        <DutyForm choice={choice} action={t('product.curve.plot')} onChange={setChoice} />
        {duty && (
          <Callout tone={point ? 'success' : 'warning'} role="status">
            {t(point ? 'product.curve.covers' : 'product.curve.misses', { duty: words.duty(duty) })}
            {point && <OperatingFigures point={point} units={units} />}
          </Callout>
        )}
        <div className={split}>
          <CurveChart curve={curve} name={productName} {...choice} />
          <CurveTable curve={curve} units={units} />
        </div>
        <ClearWaterNote />
      </div>
    </Panel>
  );
}
