import { useText } from '../../../i18n';
import type { PrintedDocument } from '../../../services/contract/trade/documents';
import { TaxMode } from '../../../services/contract/trade/tax';
import { useTaxLabel } from '../lines/tax-label';
import { linesOf, showsLeadTimes } from './lines';
import * as css from './lines.css';
import { useFigures } from './use-figures';

const row = (label: string, value: string, className = css.sum) => (
  <div className={className}>
    <dt>{label}</dt>
    <dd className={css.sumFigure}>{value}</dd>
  </div>
);

function Sums({ document }: { document: PrintedDocument }) {
  const t = useText();
  const { amount } = useFigures(document);
  const { breakdown, currency, tax, kind } = document;
  const taxLabel = useTaxLabel()(tax);
  const isIncluded = tax.mode === TaxMode.included;
  const saving = (label: string, value: number) => value > 0 && row(label, `−${amount(value)}`);
  const taxRow = tax.amount < 0 ? saving(taxLabel, -tax.amount) : row(taxLabel, amount(tax.amount));
  const total = t(kind === 'creditNote' ? 'document.totalCredited' : 'proforma.total');

  return (
    <dl className={css.sums}>
      {row(t('proforma.goods'), amount(breakdown.goods))}
      {saving(t('cart.bundleSaving'), breakdown.bundleSaving)}
      {saving(t('proforma.discount'), breakdown.discount - breakdown.bundleSaving)}
      {row(t('proforma.freight'), amount(breakdown.freight))}
      {tax.mode === TaxMode.added && row(t('tax.netTotal'), amount(breakdown.payable - tax.amount))}
      {taxLabel && !isIncluded && taxRow}
      {row(total, `${currency} ${amount(breakdown.payable)}`, css.total)}
      {isIncluded && taxRow}
      {isIncluded && row(t('tax.netTotal'), amount(breakdown.payable - tax.amount))}
    </dl>
  );
}

export function Totals({ document }: { document: PrintedDocument }) {
  const t = useText();
  const { kilograms } = useFigures(document);
  const lines = linesOf(document);
  const weight = lines.reduce((sum, line) => sum + line.weight * line.number, 0);
  const days = Math.max(...lines.map(({ leadTimeDays }) => leadTimeDays));

  return (
    <div className={css.totals}>
      <div>
        <p>{t('proforma.summary', { count: lines.length, weight: kilograms(weight) })}</p>
        {/* A quotation does not know yet how it will be paid, so its notes say when lead times start. */}
        {days > 0 && showsLeadTimes(document) && document.kind !== 'quotation' && (
          <p>{t(document.paymentDays ? 'document.longestLeadTime' : 'proforma.longestLeadTime', { days })}</p>
        )}
      </div>
      {document.kind !== 'packingList' && <Sums document={document} />}
    </div>
  );
}
