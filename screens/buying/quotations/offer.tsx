import { Printer } from 'lucide-react';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { SelectField } from '../../../blocks/kit/forms/field';
import { muted } from '../../../blocks/kit/theme/text.css';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { useMoney, useQuery, type Currency } from '../../../services/client';
import type {
  QuotationDetail,
  QuotationLine,
  QuotationOffer,
} from '../../../services/contract/trade/quotations';
import { Fact, Facts } from '../../shared/details/facts';
import { stack } from '../../shared/layout/layout.css';
import { row, spread } from '../../shared/layout/rows.css';
import { documentPath } from '../../shared/paths/buying-paths';
import { LineItem } from '../lines/line-item';
import { AmountRow } from '../lines/summary';
import { TaxedTotal } from '../lines/taxed-total';
import { line as lineClass, lineAmount } from '../orders/orders.css';
import { Changes } from './changes';
import * as css from './quotations.css';

/** Without a currency, the lines are shown as they were requested, with no prices. */
export function QuotationLines({
  lines,
  currency,
}: {
  lines: readonly QuotationLine[];
  currency?: Currency;
}) {
  const t = useText();
  const money = useMoney();
  const isPriced = useSeesPrices() && currency !== undefined;
  return (
    <ul className={stack}>
      {lines.map((line, index) => (
        <li key={index} className={lineClass}>
          <LineItem line={line}>
            {currency && line.leadTimeDays === 0 && <span className={muted}>{t('quotes.fromStock')}</span>}
          </LineItem>
          <span className={lineAmount}>
            <span className={isPriced ? muted : undefined}>
              {isPriced && money(line.price, { currency })} × {line.number} {line.unit}
            </span>{' '}
            {isPriced && <strong>{money(line.total, { currency })}</strong>}
          </span>
        </li>
      ))}
    </ul>
  );
}

interface TotalsProps {
  of: Pick<QuotationOffer, 'goods' | 'freight' | 'tax' | 'payable'>;
  currency: Currency;
}

export function QuotationTotals({ of: { goods, freight, tax, payable }, currency }: TotalsProps) {
  const t = useText();

  return (
    <dl className={css.totals}>
      <AmountRow label={t('cart.subtotal')} amount={goods} currency={currency} />
      <AmountRow label={t('checkout.freight')} amount={freight} currency={currency} />
      <TaxedTotal label={t('cart.total')} amount={payable} tax={tax} currency={currency} />
    </dl>
  );
}

function RevisionChoice({ current, shown }: { current: number; shown: number }) {
  const t = useText();
  const query = useQuery();
  const choose = (revision: number) => query.set({ revision: revision === current ? undefined : revision });
  return (
    <SelectField
      hideLabel
      label={t('quotes.revisions')}
      value={shown}
      onChange={({ target }) => choose(Number(target.value))}
    >
      {Array.from({ length: current }, (_, index) => current - index).map((revision) => (
        <option key={revision} value={revision}>
          {t('quotes.revision', { revision })}
        </option>
      ))}
    </SelectField>
  );
}

/** Draws the revision that the URL names, or else the current one. */
export function Offer({ quotation }: { quotation: QuotationDetail }) {
  const t = useText();
  const money = useMoney();
  const seesPrices = useSeesPrices();
  const { offer, revision } = quotation;
  const tools = (
    <div className={row}>
      {revision > 1 && <RevisionChoice current={revision} shown={offer.revision} />}
      <ButtonLink href={documentPath('quotation', offer.documentId)} variant="secondary" icon={Printer}>
        {t('quotes.print')}
      </ButtonLink>
    </div>
  );
  return (
    <Panel title={t('quotes.revision', { revision: offer.revision })} actions={tools}>
      <div className={stack}>
        {offer.revision < revision && (
          <Callout tone="warning">{t('quotes.superseded', { revision })}</Callout>
        )}
        {seesPrices && <Changes offer={offer} currency={quotation} />}
        {offer.shops.map(({ shopId, shopName, exWorks, freight, skus }) => (
          <div key={shopId} className={css.shop}>
            <div className={spread}>
              <h3 className={css.shopName}>{shopName}</h3>
              <span className={muted}>
                {exWorks
                  ? t('order.exWorks')
                  : seesPrices && t('quotes.delivered', { freight: money(freight, { currency: quotation }) })}
              </span>
            </div>
            <QuotationLines lines={skus} currency={quotation} />
          </div>
        ))}
        {seesPrices && <QuotationTotals of={offer} currency={quotation} />}
        {offer.note && (
          <Facts>
            <Fact label={t('quotes.conditions')}>
              <span className={css.typed}>{offer.note}</span>
            </Fact>
          </Facts>
        )}
      </div>
    </Panel>
  );
}
