import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Picture } from '../../../blocks/kit/media/picture';
import { LOCALES, useText } from '../../../i18n';
import { useEnvironment, useSiteText } from '../../../services/client';
import type { PrintedDocument } from '../../../services/contract/trade/documents';
import { addressLine } from '../../shared/addresses/place';
import { Lines, termOf } from './lines';
import * as css from './sheet.css';
import { DOCUMENT_TITLES } from './titles';
import { Totals } from './totals';
import { useDocumentDay } from './use-issued-day';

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

function Parties({ document: { seller, buyer, receive } }: { document: PrintedDocument }) {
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

function Bank({ transfer }: Pick<PrintedDocument, 'transfer'>) {
  const t = useText();
  return (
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
  );
}

const statements = (texts: (string | false)[]) =>
  texts.filter(Boolean).map((text, index) => (
    <p key={index} className={css.statement}>
      {text}
    </p>
  ));

function Closing({ document }: { document: PrintedDocument }) {
  const t = useText();
  const { settings } = useEnvironment();
  const { kind, transfer, tax, notes } = document;
  const isTaxDocument = kind === 'invoice' || kind === 'creditNote';
  return (
    <div className={css.closing}>
      {notes.length > 0 && <Part title={t('document.notes')}>{statements(notes)}</Part>}
      {(kind === 'proforma' || transfer.reference) && <Bank transfer={transfer} />}
      {kind === 'packingList' ? (
        <Part title={t('document.received')}>
          <p className={css.signature}>{t('document.signature')}</p>
        </Part>
      ) : (
        <Part title={t('proforma.terms')}>
          {statements([
            tax.exemption && t('tax.exemption', { name: tax.name, ground: tax.exemption }),
            document.taxStatement,
            kind === 'proforma' && !document.orderFormid && t('proforma.notOrdered'),
            !isTaxDocument && t('proforma.notTaxInvoice'),
          ])}
          {settings.demo && <strong>{t('proforma.demo')}</strong>}
        </Part>
      )}
    </div>
  );
}

function Particulars({ document }: { document: PrintedDocument }) {
  const t = useText();
  const dateText = useDocumentDay(document);
  const { kind, paymentTime, paymentDays } = document;
  return (
    <Facts
      className={css.particulars}
      facts={[
        [t('proforma.number'), document.number],
        [t('proforma.date'), dateText(document.createTime)],
        [t('proforma.paidOn'), dateText(paymentTime)],
        [t('proforma.validUntil'), paymentTime ? '' : dateText(document.validUntil)],
        [t('document.dueDate'), dateText(document.dueDate)],
        [t('document.paymentTerms'), paymentDays ? t('document.paymentDays', { days: paymentDays }) : ''],
        [t('proforma.currency'), kind === 'packingList' ? '' : document.currency],
        [t('proforma.purchaseOrder'), document.purchaseOrderNumber],
        [t('proforma.order'), document.orderFormid],
        [t('document.quotation'), document.quotationNumber],
        [t('document.packingList'), document.shipmentNumber],
        [t('document.corrects'), document.invoiceNumber],
        [t('document.carrier'), [document.carrier, document.trackingNumber].filter(Boolean).join(' ')],
        [t('proforma.incoterms'), [...new Set(document.consignments.map(termOf))].join('; ')],
      ]}
    />
  );
}

/** Draws any document, which looks the same on screen and on paper. */
export function Sheet({ document }: { document: PrintedDocument }) {
  const t = useText();
  const site = useSiteText();
  const { settings } = useEnvironment();
  return (
    <article className={css.sheet} lang={LOCALES[document.language]}>
      <style>{pageRule(document.number)}</style>
      <div className={css.letterhead}>
        <p className={css.brand}>
          {settings.logo && (
            <Picture src={settings.logo} alt="" fit="contain" priority className={css.logo} />
          )}
          {site.name}
        </p>
        <h1 className={css.title}>{t(DOCUMENT_TITLES[document.kind])}</h1>
      </div>
      <Particulars document={document} />
      <Parties document={document} />
      <Lines document={document} />
      <Totals document={document} />
      <Closing document={document} />
    </article>
  );
}
