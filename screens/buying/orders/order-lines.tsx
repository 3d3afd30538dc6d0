import type { ReactNode } from 'react';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useMoney, type Currency } from '../../../services/client';
import type { OrderLine } from '../../../services/contract/trade/lines';
import { stack } from '../../shared/layout/layout.css';
import { LineItem } from '../lines/line-item';
import { LongLines } from '../lines/long-lines';
import * as css from './orders.css';

interface OrderLinesProps {
  of: Currency & { skus: readonly OrderLine[]; lineCount?: number };
  /** Only this many lines are shown, followed by a count of the rest. */
  maxLines?: number;
  /** Draws notes and links below a line. */
  children?: (line: OrderLine) => ReactNode;
}

/** Lists the lines of an order or a claim. */
export function OrderLines({ of: source, maxLines, children }: OrderLinesProps) {
  const t = useText();
  const money = useMoney();
  const seesPrices = useSeesPrices();
  const amount = (value: number) => (seesPrices ? money(value, { currency: source }) : '');

  const item = (line: OrderLine, dense = false) => (
    <li key={line.skuId} className={css.line}>
      <LineItem line={line} dense={dense}>
        {children?.(line)}
      </LineItem>
      <span className={css.lineAmount}>
        <span className={muted}>{`${amount(line.price)} × ${line.number} ${line.unit}`.trim()}</span>{' '}
        <strong>{amount(line.total || line.price * line.number)}</strong>
      </span>
    </li>
  );
  if (maxLines === undefined) return <LongLines lines={source.skus}>{item}</LongLines>;

  const hidden = (source.lineCount || source.skus.length) - maxLines;
  return (
    <ul className={stack}>
      {source.skus.slice(0, maxLines).map((line) => item(line))}
      {hidden > 0 && <li className={muted}>{t('order.moreLines', { count: hidden })}</li>}
    </ul>
  );
}
