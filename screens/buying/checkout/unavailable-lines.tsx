import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import type { Line } from '../../../services/contract/trade/lines';
import { LineItem } from '../lines/line-item';
import { LongLines } from '../lines/long-lines';
import { LineProblemNote } from '../cart/line-problem';
import { ListPriceChoice } from '../cart/list-price-choice';
import * as css from './checkout.css';

interface UnavailableLinesProps {
  lines: readonly Line[];
  backHref: string;
  onListPrice: (skuId: number, chosen: boolean) => void;
}

/** Lists the lines that were left out of the order, with the reasons. */
export function UnavailableLines({ lines, backHref, onListPrice }: UnavailableLinesProps) {
  const t = useText();
  if (lines.length === 0) return null;
  const change = (
    <ButtonLink href={backHref} size="sm" variant="secondary">
      {t('checkout.change')}
    </ButtonLink>
  );
  return (
    <Panel title={t('checkout.unavailable')} actions={change} className={css.unavailable}>
      <LongLines lines={lines} pageName="unavailablePage">
        {(line, dense) => (
          <li key={line.skuId} className={css.line}>
            <LineItem line={line} dense={dense}>
              <LineProblemNote line={line} />
              <ListPriceChoice line={line} onChange={(chosen) => onListPrice(line.skuId, chosen)} />
            </LineItem>
            <p className={css.amounts}>{`× ${line.number}`}</p>
          </li>
        )}
      </LongLines>
    </Panel>
  );
}
