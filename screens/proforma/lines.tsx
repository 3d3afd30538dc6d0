import { useIntl } from 'react-intl';
import { useText } from '../../i18n';
import type { Proforma } from '../../services/contract/proforma';
import * as css from './lines.css';

type Consignment = Proforma['consignments'][number];

const COLUMNS: [keyof typeof css.cell, string][] = [
  ['index', 'proforma.column.index'],
  ['item', 'proforma.column.item'],
  ['code', 'proforma.column.hsCode'],
  ['code', 'proforma.column.origin'],
  ['figure', 'proforma.column.weight'],
  ['figure', 'proforma.column.quantity'],
  ['figure', 'proforma.column.unitPrice'],
  ['figure', 'proforma.column.amount'],
];

export const termOf = ({ incoterm, place }: Consignment): string => `${incoterm} ${place}`.trim();

const linesOf = ({ consignments }: Proforma) => consignments.flatMap(({ skus }) => skus);

/** Amounts carry no symbol: the headings name the currency by its code. */
function useFigures({ currencyDecimals }: Proforma) {
  const intl = useIntl();
  const digits = { minimumFractionDigits: currencyDecimals, maximumFractionDigits: currencyDecimals };
  return {
    amount: (value: number) => intl.formatNumber(value, digits),
    count: (value: number) => intl.formatNumber(value),
    kilograms: (value: number) => intl.formatNumber(value, { minimumFractionDigits: 1 }),
  };
}

/** The headings repeat on every printed page, and no line is split between two. */
export function Lines({ proforma }: { proforma: Proforma }) {
  const t = useText();
  const { amount, count, kilograms } = useFigures(proforma);
  const numbers = new Map(linesOf(proforma).map((line, index) => [line, index + 1]));

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- on a phone it scrolls, also by keyboard
    <div role="region" tabIndex={0} aria-label={t('proforma.column.item')} className={css.scroller}>
      <table className={css.table}>
        <thead>
          <tr className={css.headings}>
            {COLUMNS.map(([kind, label]) => (
              <th key={label} scope="col" className={css.cell[kind]}>
                {t(label, { currency: proforma.currency })}
              </th>
            ))}
          </tr>
        </thead>
        {proforma.consignments.map((consignment, index) => (
          <tbody key={index}>
            <tr className={css.shopRow}>
              <th scope="rowgroup" colSpan={COLUMNS.length} className={css.cell.item}>
                {consignment.shopName} <span className={css.note}>· {termOf(consignment)}</span>
              </th>
            </tr>
            {consignment.skus.map((line) => (
              <tr key={line.skuId} className={css.row}>
                <td className={css.cell.index}>{numbers.get(line)}</td>
                <td className={css.cell.item}>
                  <strong className={css.partNumber}>{line.SKU}</strong> {line.productName}
                  <span className={css.note}>{line.values.map((value) => ` · ${value}`).join('')}</span>
                  {line.leadTimeDays > 0 && (
                    <p className={css.leadTime}>{t('kit.madeToOrder', { days: line.leadTimeDays })}</p>
                  )}
                </td>
                <td className={css.cell.code}>{line.hsCode}</td>
                <td className={css.cell.code}>{line.origin}</td>
                <td className={css.cell.figure}>{line.weight > 0 && kilograms(line.weight * line.number)}</td>
                <td className={css.cell.figure}>{count(line.number)}</td>
                <td className={css.cell.figure}>{amount(line.price)}</td>
                <td className={css.cell.figure}>{amount(line.total)}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

export function Totals({ proforma }: { proforma: Proforma }) {
  const t = useText();
  const { amount, kilograms } = useFigures(proforma);
  const { breakdown, currency } = proforma;
  const lines = linesOf(proforma);
  const weight = lines.reduce((sum, line) => sum + line.weight * line.number, 0);
  const days = Math.max(...lines.map(({ leadTimeDays }) => leadTimeDays));
  const row = (label: string, value: string, className = css.sum) => (
    <div className={className}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );

  return (
    <div className={css.totals}>
      <div>
        <p>{t('proforma.summary', { count: lines.length, weight: kilograms(weight) })}</p>
        {days > 0 && <p>{t('proforma.longestLeadTime', { days })}</p>}
      </div>
      <dl className={css.sums}>
        {row(t('proforma.goods'), amount(breakdown.goods))}
        {breakdown.discount > 0 && row(t('proforma.discount'), `−${amount(breakdown.discount)}`)}
        {row(t('proforma.freight'), amount(breakdown.freight))}
        {row(t('proforma.total'), `${currency} ${amount(breakdown.payable)}`, css.total)}
      </dl>
    </div>
  );
}
