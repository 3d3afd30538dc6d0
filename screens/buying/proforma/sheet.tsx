import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Picture } from '../../../blocks/kit/media/picture';
import { useText } from '../../../i18n';
import { useDateText, useEnvironment, useSiteText } from '../../../services/client';
import type { Proforma } from '../../../services/contract/trade/proforma';
import { addressLine } from '../../shared/addresses/place';
import { Lines, termOf, Totals } from './lines';
import * as css from './sheet.css';

/** Only an `@page` rule can write in the page margins, which are outside the document. */
const pageRule = (number: string) => `@page {
  size: A4;
  margin: 14mm 14mm 18mm;
  @bottom-left { content: "${number.replaceAll(/[^\w-]/g, '')}"; font: 8pt sans-serif; }
  @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; }
}`;

/** Facts with no value are left out. */
function Facts({ facts, className }: { facts: [label: string, value: string][]; className: string }) {
  return (
    <dl className={className}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className={css.fact}>
            <dt className={css.label}>{label}</dt>
            <dd className={css.value}>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={css.part}>
      <h2 className={css.partTitle}>{title}</h2>
      {children}
    </section>
  );
}

function Party({ title, name, lines }: { title: string; name: string; lines: string[] }) {
  return (
    <Part title={title}>
      <strong>{name}</strong>
      {lines.filter(Boolean).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </Part>
  );
}

function Parties({ proforma: { seller, buyer, receive } }: { proforma: Proforma }) {
  const t = useText();
  const { locale } = useIntl();
  const site = useSiteText();
  const { settings } = useEnvironment();
  const taxLine = (taxId: string) => taxId && t('proforma.taxId', { taxId });
  return (
    <div className={css.parties}>
      <Party
        title={t('proforma.seller')}
        name={seller.legalName || site.name}
        lines={[seller.legalAddress || site.address, taxLine(seller.taxId), settings.email, settings.phone]}
      />
      <Party
        title={t('proforma.buyer')}
        name={buyer.legalName}
        lines={[buyer.legalAddress, taxLine(buyer.taxId), buyer.name, buyer.email]}
      />
      {receive.receiveName && (
        <Party
          title={t('proforma.consignee')}
          name={receive.receiveName}
          lines={[addressLine(receive, locale), receive.receivePhone]}
        />
      )}
    </div>
  );
}

function Closing({ proforma }: { proforma: Proforma }) {
  const t = useText();
  const { settings } = useEnvironment();
  const { transfer, taxStatement, orderFormid } = proforma;
  return (
    <div className={css.closing}>
      <Part title={t('proforma.bank')}>
        {transfer.accountNumber ? (
          <Facts
            className={css.bank}
            facts={[
              [t('proforma.bank.holder'), transfer.accountName],
              [t('proforma.bank.account'), transfer.accountNumber],
              [t('proforma.bank.name'), [transfer.bankName, transfer.bankAddress].filter(Boolean).join(', ')],
              [t('proforma.bank.swift'), transfer.swift],
              [t('proforma.bank.reference'), transfer.reference],
            ]}
          />
        ) : (
          <p>{t('proforma.bank.none')}</p>
        )}
      </Part>
      <Part title={t('proforma.terms')}>
        <p className={css.statement}>{taxStatement}</p>
        {!orderFormid && <p className={css.statement}>{t('proforma.notOrdered')}</p>}
        <p className={css.statement}>
          {t('proforma.notTaxInvoice')} {settings.demo && <strong>{t('proforma.demo')}</strong>}
        </p>
      </Part>
    </div>
  );
}

/** Draws the invoice, which looks the same on screen and on paper. */
export function Sheet({ proforma }: { proforma: Proforma }) {
  const t = useText();
  const dateText = useDateText();
  const site = useSiteText();
  const { settings } = useEnvironment();
  return (
    <article className={css.sheet}>
      <style>{pageRule(proforma.number)}</style>
      <div className={css.letterhead}>
        <p className={css.brand}>
          {settings.logo && (
            <Picture src={settings.logo} alt="" fit="contain" priority className={css.logo} />
          )}
          {site.name}
        </p>
        <h1 className={css.title}>{t('proforma.title')}</h1>
      </div>
      <Facts
        className={css.particulars}
        facts={[
          [t('proforma.number'), proforma.number],
          [t('proforma.date'), dateText(proforma.createTime)],
          proforma.paymentTime
            ? [t('proforma.paidOn'), dateText(proforma.paymentTime)]
            : [t('proforma.validUntil'), dateText(proforma.validUntil)],
          [t('proforma.currency'), proforma.currency],
          [t('proforma.purchaseOrder'), proforma.purchaseOrderNumber],
          [t('proforma.order'), proforma.orderFormid],
          [t('proforma.incoterms'), [...new Set(proforma.consignments.map(termOf))].join('; ')],
        ]}
      />
      <Parties proforma={proforma} />
      <Lines proforma={proforma} />
      <Totals proforma={proforma} />
      <Closing proforma={proforma} />
    </article>
  );
}
