import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { textLink } from '../../../blocks/kit/theme/text.css';
import type { Tone } from '../../../blocks/kit/theme/tones.css';
import { useText } from '../../../i18n';
import type { Invoice, InvoiceStatus } from '../../../services/contract/trade/invoices';
import { documentPath } from '../../shared/paths/buying-paths';
import * as css from './invoices.css';

export const STATUSES: Record<InvoiceStatus, { label: string; tone: Tone }> = {
  open: { label: 'invoices.open', tone: 'accent' },
  due: { label: 'invoices.due', tone: 'warning' },
  overdue: { label: 'invoices.overdue', tone: 'danger' },
  settled: { label: 'invoices.settled', tone: 'success' },
  creditNote: { label: 'invoices.creditNote', tone: 'neutral' },
};

export function InvoiceBadge({ invoice: { status } }: { invoice: Invoice }) {
  const t = useText();
  return <Badge tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Badge>;
}

/** Links an invoice's or a credit note's number to its printable sheet. */
export function InvoiceLink({ invoice: { status, invoiceId, number } }: { invoice: Invoice }) {
  const href = documentPath(status === 'creditNote' ? status : 'invoice', invoiceId);
  return (
    <Anchor href={href} className={textLink}>
      <strong className={css.unbroken}>{number}</strong>
    </Anchor>
  );
}

/** A credit note is listed with a minus, so that a column of totals adds up. */
export const signedTotal = ({ status, total }: Invoice): number => (status === 'creditNote' ? -total : total);
