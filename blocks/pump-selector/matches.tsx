import { ChartSpline } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useText } from '../../i18n';
import { operatingPoint, type Duty } from '../../services/contract/catalogue/pump-curve';
import type { SelectedPump } from './contract';
import { Anchor } from '../kit/ui/anchor';
import { IconButton } from '../kit/ui/button';
import { Picture } from '../kit/media/picture';
import { Price } from '../kit/commerce/price';
import { CurveChart } from '../kit/pumps/curve-chart';
import { OperatingFigures } from '../kit/pumps/curve-notes';
import type { Units } from '../kit/pumps/units';
import { productPathWith } from '../kit/pumps/use-duty';
import { muted } from '../kit/theme/text.css';
import { QuotationLink } from './quotation-link';
import * as css from './matches.css';

interface MatchesProps {
  title: ReactNode;
  pumps: readonly SelectedPump[];
  duty: Duty;
  units: Units;
}

/** The ranked pumps, beside the curve of one of them. */
export function Matches({ title, pumps, duty, units }: MatchesProps) {
  const t = useText();
  const chart = useRef<HTMLDivElement>(null);
  const [plottedId, setPlottedId] = useState<number>();
  const plotted = pumps.find(({ productId }) => productId === plottedId) ?? pumps[0];

  function plot({ productId }: SelectedPump) {
    setPlottedId(productId);
    chart.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className={css.matches}>
      <div>
        <p className={css.title}>{title}</p>
        <p className={muted}>{t('selector.ranking')}</p>
        <ol className={css.list}>
          {pumps.map((pump) => {
            const point = operatingPoint(pump.curve, duty);
            return (
              <li key={pump.productId} className={css.match}>
                <Picture src={pump.image} alt="" fit="contain" className={css.picture} />
                <div className={css.words}>
                  <Anchor href={productPathWith(pump, { duty, units })} className={css.name}>
                    {pump.productName}
                  </Anchor>
                  {point && <OperatingFigures point={point} units={units} />}
                  <Price amount={pump.price} original={pump.originalPrice} size="sm" />
                  <QuotationLink pump={pump} duty={duty} units={units} />
                </div>
                <IconButton
                  icon={ChartSpline}
                  label={t('selector.plot', { pump: pump.productName })}
                  variant={pump === plotted ? 'primary' : 'secondary'}
                  aria-pressed={pump === plotted}
                  onClick={() => plot(pump)}
                />
              </li>
            );
          })}
        </ol>
      </div>
      {plotted && (
        <div ref={chart} className={css.chart}>
          <p className={css.title}>{plotted.productName}</p>
          <CurveChart curve={plotted.curve} name={plotted.productName} duty={duty} units={units} />
        </div>
      )}
    </div>
  );
}
