import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { cx } from '../../../../blocks/kit/theme/class-names';
import { useText } from '../../../../i18n';
import { useMoney } from '../../../../services/client';
import type { Sales } from '../../../../services/contract/staff/reports';
import * as css from './sales.css';

/** How many columns have room for a label on a desk's screen, and on a phone. */
const [WIDE_LABELS, NARROW_LABELS] = [12, 4];

const percentOf = (amount: number, largest: number) => `${largest > 0 ? (100 * amount) / largest : 0}%`;

export interface Ranked {
  name: ReactNode;
  amount: number;
  count?: number | undefined;
  /** The sum of all the others has no bar, which would dwarf those of the largest. */
  isRest?: boolean;
}

interface BarTableProps {
  /** The message keys of the headings of the names and of the counts. */
  headings: [name: string, count: string];
  rows: Ranked[];
  sales: Sales;
}

/** A table that is its own chart: each name has a bar below it. */
export function BarTable({ headings: [nameKey, countKey], rows, sales }: BarTableProps) {
  const t = useText();
  const intl = useIntl();
  const money = useMoney();
  const largest = Math.max(...rows.map(({ amount, isRest }) => (isRest ? 0 : amount)));
  return (
    <table className={css.table}>
      <thead>
        <tr>
          <th className={css.name}>{t(nameKey)}</th>
          <th className={css.number}>{t(countKey)}</th>
          <th className={css.number}>{t('staff.sales')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, amount, count, isRest }, index) => (
          <tr key={index}>
            <th scope="row" className={css.name}>
              {name}
              {!isRest && <div className={css.rowBar} style={{ width: percentOf(amount, largest) }} />}
            </th>
            <td className={css.number}>{count === undefined ? '' : intl.formatNumber(count)}</td>
            <td className={css.number}>{money(amount, { currency: sales })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MonthChart({ sales }: { sales: Sales }) {
  const t = useText();
  const intl = useIntl();
  const { months } = sales;
  const largest = Math.max(...months.map(({ amount }) => amount));
  const monthText = (month: string) =>
    intl.formatDate(`${month}-01`, { timeZone: 'UTC', month: 'short', year: 'numeric' });
  const hasRoom = (index: number, labels: number) =>
    (months.length - 1 - index) % Math.ceil(months.length / labels) === 0;
  const rows = months.map(({ month, amount, orders }) => ({ name: monthText(month), amount, count: orders }));
  return (
    <div>
      <h3 className={css.heading}>{t('staff.sales.byMonth')}</h3>
      {/* The table below says the same. */}
      <div aria-hidden className={css.chart}>
        {months.map(({ month, amount }, index) => (
          <div key={month} className={css.column}>
            <div className={css.track}>
              <div className={css.columnBar} style={{ height: percentOf(amount, largest) }}>
                {amount > 0 && (amount === largest || months.length <= WIDE_LABELS) && (
                  <span
                    className={cx(
                      css.value,
                      amount < largest && months.length > NARROW_LABELS && css.wideOnly,
                    )}
                  >
                    {intl.formatNumber(amount, { notation: 'compact', maximumSignificantDigits: 3 })}
                  </span>
                )}
              </div>
            </div>
            <span className={cx(css.month, !hasRoom(index, NARROW_LABELS) && css.wideOnly)}>
              {hasRoom(index, WIDE_LABELS) && monthText(month)}
            </span>
          </div>
        ))}
      </div>
      <details>
        <summary className={css.summary}>{t('staff.sales.asTable')}</summary>
        <BarTable headings={['staff.sales.month', 'staff.orders']} rows={rows.toReversed()} sales={sales} />
      </details>
    </div>
  );
}
