import { Callout } from '../../../../blocks/kit/ui/callout';
import { CurveChart, PowerChart } from '../../../../blocks/kit/pumps/curve-chart';
import { ClearWaterNote, CurveTable, OperatingFigures } from '../../../../blocks/kit/pumps/curve-notes';
import { split, stack } from '../../../../blocks/kit/pumps/curve.css';
import { DutyForm } from '../../../../blocks/kit/pumps/duty-form';
import { useCurveText } from '../../../../blocks/kit/pumps/units';
import { useDuty } from '../../../../blocks/kit/pumps/use-duty';
import { useText } from '../../../../i18n';
import { operatingPoint, type Curve } from '../../../../services/contract/catalogue/pump-curve';

/** Draws a pump's curve, and plots the buyer's duty point on it. */
export default function DutyCurve({ curve, name }: { curve: Curve; name: string }) {
  const t = useText();
  const [choice, setChoice] = useDuty({ duty: undefined, units: 'metric' });
  const { duty, units } = choice;
  const words = useCurveText(units);

  const point = duty && operatingPoint(curve, duty);
  return (
    <div className={stack}>
      <DutyForm choice={choice} action={t('product.curve.plot')} onChange={setChoice} />
      {duty && (
        <Callout tone={point ? 'success' : 'warning'} role="status">
          {t(point ? 'product.curve.covers' : 'product.curve.misses', { duty: words.duty(duty) })}
          {point && <OperatingFigures point={point} units={units} />}
        </Callout>
      )}
      <div className={split}>
        <div className={stack}>
          <CurveChart curve={curve} name={name} {...choice} />
          <PowerChart curve={curve} name={name} {...choice} />
        </div>
        <CurveTable curve={curve} units={units} />
      </div>
      <ClearWaterNote />
    </div>
  );
}
