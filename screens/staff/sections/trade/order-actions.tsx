import { useText } from '../../../../i18n';
import { useDateText } from '../../../../services/client';
import {
  hasClaimIn,
  STANDING_STATES,
  UNDECIDED_STATES,
} from '../../../../services/contract/trade/claim-states';
import { OrderState, RefundState } from '../../../../services/contract/trade/orders';
import * as api from '../../../../services/contract/staff/trade';
import { ActionButton } from '../../form/action-button';
import { NumberInput } from '../../form/inputs';
import { ReasonInput } from '../../form/reason-input';
import { ClosingEffects, ConfirmTransfer, PaymentFacts, WholeCheckoutInput } from './order-payment';
import { CloseRest, PromiseDate, Ship } from './shipping';

interface OrderProps {
  order: api.StaffOrder;
}

export const awaitsClaimDecision = (order: api.StaffOrder): boolean =>
  order.state === OrderState.pendingShipment && hasClaimIn(order, UNDECIDED_STATES);

/** Draws the action that the order is waiting for, if there is one. */
export function NextStep({ order }: OrderProps) {
  const t = useText();
  const { orderId, orderFormid, state } = order;
  if (state === OrderState.pendingShipment) {
    // A claim on a part-shipped order may be about shipped goods, which holds nothing up. The server knows which.
    return (order.partShipped || !awaitsClaimDecision(order)) && <Ship order={order} />;
  }
  if (state === OrderState.pendingPayment) return <ConfirmTransfer order={order} />;
  return (
    order.refundState === RefundState.due && (
      <ActionButton
        primary
        label={t('staff.refundPaid')}
        subject={orderFormid}
        endpoint={api.confirmRefund}
        initial={{ orderId }}
      >
        {() => (
          <>
            <p>{t('staff.refundPaid.hint')}</p>
            <PaymentFacts order={order} />
          </>
        )}
      </ActionButton>
    )
  );
}

const UNSHIPPED: number[] = [OrderState.pendingPayment, OrderState.pendingGroup, OrderState.pendingShipment];

export function OtherSteps({ order }: OrderProps) {
  const t = useText();
  const dateText = useDateText();
  const { orderId, orderFormid: subject, state, deadline } = order;
  const refusing = { subject, danger: true, initial: { orderId, reason: '', ifCheckout: 1 } };
  return (
    <>
      {state === OrderState.pendingShipment && <PromiseDate order={order} />}
      {order.partShipped && <CloseRest order={order} />}
      {UNSHIPPED.includes(state) && !order.partShipped && !hasClaimIn(order, STANDING_STATES) && (
        <ActionButton {...refusing} label={t('staff.orders.close')} endpoint={api.closeOrder}>
          {(form) => (
            <>
              <ClosingEffects order={order} />
              <ReasonInput slot={form.at('reason')} />
            </>
          )}
        </ActionButton>
      )}
      {order.receiptPending && (
        <ActionButton
          {...refusing}
          initial={{ ...refusing.initial, seen: order.transfer.receipt }}
          label={t('staff.orders.rejectReceipt')}
          endpoint={api.rejectReceipt}
        >
          {(form) => (
            <>
              <WholeCheckoutInput order={order} slot={form.at('ifCheckout')} />
              <ReasonInput slot={form.at('reason')} />
            </>
          )}
        </ActionButton>
      )}
      {(deadline || order.partShipped) && state !== OrderState.pendingGroup && (
        <ActionButton
          label={t('staff.orders.extend')}
          subject={subject}
          endpoint={api.extendDeadline}
          initial={{ orderId, days: 7, ifCheckout: 1 }}
        >
          {(form) => (
            <>
              <WholeCheckoutInput order={order} slot={form.at('ifCheckout')} />
              <NumberInput
                required
                label={t('staff.orders.moreDays')}
                hint={deadline && t('staff.orders.until', { time: dateText(deadline, 'minute') })}
                slot={form.at('days')}
              />
            </>
          )}
        </ActionButton>
      )}
    </>
  );
}
