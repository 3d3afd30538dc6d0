import { Callout } from '../../../blocks/kit/ui/callout';
import { useText } from '../../../i18n';
import { useDateText, useMoney, type Currency } from '../../../services/client';
import type { QuotationChange, QuotationOffer } from '../../../services/contract/trade/quotations';
import * as css from './quotations.css';

const WORDING: Record<QuotationChange['kind'], [message: string, values: 'counts' | 'amounts' | 'dates']> = {
  added: ['quotes.change.added', 'counts'],
  removed: ['quotes.change.removed', 'counts'],
  quantity: ['quotes.change.quantity', 'counts'],
  price: ['quotes.change.price', 'amounts'],
  leadTime: ['quotes.change.leadTime', 'counts'],
  details: ['quotes.change.details', 'counts'],
  freight: ['quotes.change.freight', 'amounts'],
  exWorks: ['quotes.change.exWorks', 'counts'],
  delivered: ['quotes.change.delivered', 'counts'],
  address: ['quotes.change.address', 'counts'],
  tax: ['quotes.change.tax', 'counts'],
  note: ['quotes.change.note', 'counts'],
  validity: ['quotes.change.validity', 'dates'],
  total: ['quotes.change.total', 'amounts'],
};

/** Lists how a revision differs from the one before it. */
export function Changes({ offer, currency }: { offer: QuotationOffer; currency: Currency }) {
  const t = useText();
  const money = useMoney();
  const dateText = useDateText();
  if (offer.revision < 2) return null;

  function describe({ kind, subject, counts, amounts, dates }: QuotationChange): string {
    const [message, shown] = WORDING[kind];
    const values = {
      counts,
      amounts: { before: money(amounts.before, { currency }), after: money(amounts.after, { currency }) },
      dates: { before: dateText(dates.before, 'minute'), after: dateText(dates.after, 'minute') },
    };
    return t(message, { subject, ...values[shown] });
  }
  const revision = offer.revision - 1;
  return (
    <Callout>
      <strong>{t(offer.changes.length > 0 ? 'quotes.changes' : 'quotes.changes.none', { revision })}</strong>
      <ul className={css.bullets}>
        {offer.changes.map((change, index) => (
          <li key={index}>{describe(change)}</li>
        ))}
      </ul>
    </Callout>
  );
}
