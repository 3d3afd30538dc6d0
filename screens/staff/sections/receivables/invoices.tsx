import { useText } from '../../../../i18n';
import { useDateText, useMoney } from '../../../../services/client';
import { randomKey } from '../../../../services/client/random-key';
import { request, type ParamsOf } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/invoices';
import { useIssuedDay } from '../../../buying/documents/use-issued-day';
import { InvoiceLink, signedTotal } from '../../../buying/invoices/invoice-status';
import { InvoiceBalance, InvoiceStanding } from '../../../buying/invoices/invoice-table';
import { Table } from '../../../shared/lists/table';
import { ActionButton } from '../../form/action-button';
import { NumberInput, TextInput, TimeInput } from '../../form/inputs';
import { ReasonInput } from '../../form/reason-input';
import { CellText, Facts } from '../../list/cells';
import { DetailsButton } from '../../list/details-button';
import { FilterTabs } from '../../list/filter-tabs';
import { INVOICE_FILTERS } from '../../list/filters';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { exportInvoices } from '../../../../services/contract/staff/reports';
import { ExportButton } from '../import/export-button';

interface InvoiceProps {
  invoice: api.StaffInvoice;
}

function InvoiceFacts({ invoice }: InvoiceProps) {
  const money = useMoney();
  const amountOf = (amount: number) => amount > 0 && money(amount, { currency: invoice });
  const isInvoice = invoice.status !== 'creditNote';
  return (
    <Facts
      of={{
        'staff.buyer': <CellText main={invoice.customer} notes={[invoice.email]} />,
        'staff.order': <CellText main={invoice.orderFormid} notes={[invoice.purchaseOrderNumber]} />,
        'staff.status': <InvoiceStanding invoice={invoice} />,
        'staff.orders.total': `${money(invoice.total, { currency: invoice })} ${invoice.currency}`,
        'staff.invoices.tax': amountOf(invoice.tax),
        'staff.invoices.setOff': !isInvoice && amountOf(invoice.credited),
        'invoices.balance': isInvoice && <InvoiceBalance invoice={invoice} />,
      }}
    />
  );
}

function RecordPayment({ invoice }: InvoiceProps) {
  const t = useText();
  const { invoiceId, number, balance, currency } = invoice;
  if (balance === 0) return null;
  return (
    // The form keeps its first key, so sending it again after a lost reply records nothing twice.
    <ActionButton
      primary
      label={t('staff.invoices.recordPayment')}
      subject={number}
      endpoint={api.recordInvoicePayment}
      repeatable
      initial={{ invoiceId, key: randomKey(), balance, money: balance, reference: '', receiveTime: '' }}
    >
      {(form) => (
        <>
          <InvoiceFacts invoice={invoice} />
          <NumberInput
            required
            label={t('staff.invoices.amountIn', { currency })}
            hint={t('staff.invoices.amount.hint')}
            slot={form.at('money')}
          />
          <TextInput label={t('staff.orders.bankReference')} slot={form.at('reference')} />
          <TimeInput
            label={t('staff.invoices.received')}
            hint={t('staff.invoices.received.hint')}
            slot={form.at('receiveTime')}
          />
        </>
      )}
    </ActionButton>
  );
}

function Payments({ invoice }: InvoiceProps) {
  const t = useText();
  const money = useMoney();
  const dateText = useDateText();
  const amountOf = (amount: number) => money(amount, { currency: invoice });
  if (invoice.payments.length === 0) return null;
  return (
    <Table
      rows={invoice.payments}
      keyOf={({ paymentId }) => paymentId}
      columns={{
        'staff.invoices.received': ({ receiveTime }) => dateText(receiveTime),
        'staff.invoices.amount': ({ money: amount, reverseTime, reverseReason }) =>
          reverseTime ? (
            <CellText
              main={<s>{amountOf(amount)}</s>}
              notes={[t('staff.invoices.reversed', { date: dateText(reverseTime) }), reverseReason]}
            />
          ) : (
            amountOf(amount)
          ),
        'staff.orders.bankReference': ({ reference }) => reference,
      }}
      actions={({ paymentId, money: amount, reverseTime }) =>
        !reverseTime && (
          <ActionButton
            danger
            label={t('staff.invoices.reverse')}
            subject={amountOf(amount)}
            endpoint={api.reversePayment}
            initial={{ paymentId, reason: '' }}
          >
            {(form) => (
              <>
                <p>{t('staff.invoices.reverse.hint')}</p>
                <ReasonInput slot={form.at('reason')} />
              </>
            )}
          </ActionButton>
        )
      }
    />
  );
}

export default function Invoices() {
  const t = useText();
  const money = useMoney();
  const issuedDay = useIssuedDay();
  return (
    <FilterTabs<ParamsOf<typeof api.getStaffInvoices>> filters={INVOICE_FILTERS}>
      {(filter) => (
        <>
          <Toolbar searchLabel={t('staff.invoices.search')}>
            <ExportButton
              name="invoices"
              hasLines
              call={(params) => request(exportInvoices, { ...params, ...filter })}
            />
          </Toolbar>
          <PagedTable
            load={(params) => request(api.getStaffInvoices, { ...params, ...filter })}
            keyOf={(invoice) => invoice.invoiceId}
            empty="invoices.empty"
            columns={{
              'invoices.number': (invoice) => (
                <CellText main={<InvoiceLink invoice={invoice} />} notes={[issuedDay(invoice.createTime)]} />
              ),
              'staff.buyer': (invoice) => <CellText main={invoice.customer} notes={[invoice.orderFormid]} />,
              'staff.status': (invoice) => <InvoiceStanding invoice={invoice} />,
              'staff.orders.total': (invoice) => (
                <CellText
                  main={money(signedTotal(invoice), { currency: invoice })}
                  notes={[invoice.currency]}
                />
              ),
              'invoices.balance': (invoice) =>
                invoice.balance > 0 && <strong>{money(invoice.balance, { currency: invoice })}</strong>,
            }}
            actions={(invoice) => (
              <>
                <RecordPayment invoice={invoice} />
                <DetailsButton subject={invoice.number}>
                  <InvoiceFacts invoice={invoice} />
                  <Payments invoice={invoice} />
                </DetailsButton>
              </>
            )}
          />
        </>
      )}
    </FilterTabs>
  );
}
