import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import type { Proforma } from '../../../services/contract/trade/proforma';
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

/** Draws the table of lines. Its headings repeat on every printed page, and no line is split across pages. */
export function Lines({ proforma }: { proforma: Proforma }) {
  const t = useText();
  const { amount, count, kilograms } = useFigures(proforma);
  const numbers = new Map(linesOf(proforma).map((line, index) => [line, index + 1]));
  const heading = (label: string) => t(label, { currency: proforma.currency });
  // A phone has no room for columns, so there each cell shows its own heading.
  const cell = (kind: keyof typeof css.cell, label: string, value: string | false) => (
    <td className={css.cell[kind]} data-heading={heading(label)}>
      {value}
    </td>
  );

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- in a narrow window it scrolls, also by keyboard
    <div role="region" tabIndex={0} aria-label={t('proforma.column.item')} className={css.scroller}>
      <table className={css.table}>
        <thead>
          <tr className={css.headings}>
            {COLUMNS.map(([kind, label]) => (
              <th key={label} scope="col" className={css.cell[kind]}>
                {heading(label)}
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
                {cell('code', 'proforma.column.hsCode', line.hsCode)}
                {cell('code', 'proforma.column.origin', line.origin)}
                {cell(
                  'figure',
                  'proforma.column.weight',
                  line.weight > 0 && kilograms(line.weight * line.number),
                )}
                {cell('figure', 'proforma.column.quantity', count(line.number))}
                {cell('figure', 'proforma.column.unitPrice', amount(line.price))}
                {cell('figure', 'proforma.column.amount', amount(line.total))}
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
  const saving = (label: string, value: number) => value > 0 && row(label, `−${amount(value)}`);

  return (
    <div className={css.totals}>
      <div>
        <p>{t('proforma.summary', { count: lines.length, weight: kilograms(weight) })}</p>
        {days > 0 && <p>{t('proforma.longestLeadTime', { days })}</p>}
      </div>
      <dl className={css.sums}>
        {row(t('proforma.goods'), amount(breakdown.goods))}
        {saving(t('cart.bundleSaving'), breakdown.bundleSaving)}
        {saving(t('proforma.discount'), breakdown.discount - breakdown.bundleSaving)}
        {row(t('proforma.freight'), amount(breakdown.freight))}
        {row(t('proforma.total'), `${currency} ${amount(breakdown.payable)}`, css.total)}
      </dl>
    </div>
  );
}
