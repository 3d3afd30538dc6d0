// These are the desk's actions on a bank transfer, which pays all the unpaid orders of a checkout.
import { useState } from 'react';
import { Button } from '../../../../blocks/kit/ui/button';
import { Checkbox } from '../../../../blocks/kit/forms/choice';
import { useAction } from '../../../../blocks/kit/ui/use-action';
import { useText } from '../../../../i18n';
import { useApi, useMoney, useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import type { Pay } from '../../../../services/contract/trade/payment';
import { getStaffPayment } from '../../../../services/contract/staff/payment';
import { confirmTransfer, type StaffOrder } from '../../../../services/contract/staff/trade';
import { LostDiscount, useCancellationQuote } from '../../../buying/payment/lost-discount';
import { FormDialog } from '../../form/form-dialog';
import { TextInput } from '../../form/inputs';
import type { Slot } from '../../form/slot';
import { Facts, CellText } from '../../list/cells';
import { UploadLinks } from './upload-links';

/** With `pay`, the amount and reference are those of the whole transfer. */
export function PaymentFacts({ order, pay }: { order: StaffOrder; pay?: Pay }) {
  const t = useText();
  const money = useMoney();
  const { termsDays } = order;
  const amountOf = (amount: number) => money(amount, { currency: order });
  const { reference, accountNumber, receipt } = (pay ?? order).transfer;
  const covered = pay && pay.orders.length > 1 ? pay.orders : undefined;
  return (
    <Facts
      of={{
        'staff.buyer': <CellText main={order.workUnit} notes={[order.buyerName, order.email]} />,
        'staff.orders.total': <strong>{`${amountOf(pay?.money ?? order.payable)} ${order.currency}`}</strong>,
        'staff.orders.covers': covered?.map(({ orderFormid, shopName, price }) => (
          <CellText key={orderFormid} main={`${orderFormid} · ${amountOf(price)}`} notes={[shopName]} />
        )),
        'checkout.payment': termsDays > 0 && t('invoices.onAccount', { days: termsDays }),
        'staff.orders.reference': !termsDays && reference,
        'staff.terms.account': accountNumber,
        'staff.orders.bankReference': order.transactionId,
        'staff.orders.receipt': receipt && <UploadLinks urls={[receipt]} />,
      }}
    />
  );
}

interface WholeCheckoutProps {
  count: number;
  value: number;
  onChange: (ifCheckout: number) => void;
}

/** Unticking this lets staff act on one order alone, for example when a buyer has paid only one shop's part. */
function WholeCheckoutChoice({ count, value, onChange }: WholeCheckoutProps) {
  const t = useText();
  if (count < 2) return null;
  return (
    <Checkbox
      label={t('staff.orders.wholePayment', { count })}
      checked={value === 1}
      onChange={({ target }) => onChange(Number(target.checked))}
    />
  );
}

export function WholeCheckoutInput({ order: { orderId }, slot }: { order: StaffOrder; slot: Slot<number> }) {
  const count = useApi(request(getStaffPayment, { orderId })).data?.orders.length ?? 0;
  return <WholeCheckoutChoice count={count} value={slot.value} onChange={(value) => slot.set(value)} />;
}

export function ClosingEffects({ order }: { order: StaffOrder }) {
  return <LostDiscount quote={useCancellationQuote(order.orderId).data} />;
}

function ConfirmTransferDialog({
  order,
  pay,
  onClose,
}: {
  order: StaffOrder;
  pay: Pay;
  onClose: () => void;
}) {
  const t = useText();
  const label = t('staff.orders.confirmTransfer');
  const initial = { orderId: order.orderId, transactionId: '', ifCheckout: 1, money: pay.money };
  return (
    <FormDialog
      title={`${label}: ${order.orderFormid}`}
      submitLabel={label}
      endpoint={confirmTransfer}
      initial={initial}
      onClose={onClose}
    >
      {(form) => (
        <>
          <p>{t('staff.orders.confirmTransferHint')}</p>
          <PaymentFacts order={order} pay={form.value.ifCheckout ? pay : undefined} />
          <WholeCheckoutChoice
            count={pay.orders.length}
            value={form.value.ifCheckout}
            onChange={(ifCheckout) =>
              form.update((values) => ({
                ...values,
                ifCheckout,
                money: ifCheckout ? pay.money : order.payable,
              }))
            }
          />
          <TextInput label={t('staff.orders.bankReference')} slot={form.at('transactionId')} />
        </>
      )}
    </FormDialog>
  );
}

/** Loads the transfer first, so that staff confirm the same amount that the server will check. */
export function ConfirmTransfer({ order }: { order: StaffOrder }) {
  const t = useText();
  const send = useSend();
  const [pay, setPay] = useState<Pay>();
  const open = useAction(async () =>
    setPay(await send(request(getStaffPayment, { orderId: order.orderId }))),
  );
  const label = t('staff.orders.confirmTransfer');
  return (
    <>
      <Button
        size="sm"
        variant={order.receiptPending ? 'primary' : 'secondary'}
        aria-label={`${label}: ${order.orderFormid}`}
        {...open}
      >
        {label}
      </Button>
      {pay && <ConfirmTransferDialog order={order} pay={pay} onClose={() => setPay(undefined)} />}
    </>
  );
}
