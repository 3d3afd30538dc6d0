import { useState } from 'react';
import { useLocation } from 'wouter';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { ErrorMessage } from '../../../blocks/kit/ui/state-message';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { isRefusal, refusal, useErrorText, useMoney, useRefresh } from '../../../services/client';
import { getCart } from '../../../services/contract/trade/cart';
import { priceChange, submitOrder, type Settlement } from '../../../services/contract/trade/checkout';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import { getMembership } from '../../../services/contract/people/companies';
import { approvalPath } from '../../../services/contract/people/company-paths';
import { requestApproval } from '../../../services/contract/trade/approvals';
import { getStatement } from '../../../services/contract/trade/invoices';
import { orderPaths, paymentPath } from '../../shared/paths/buying-paths';
import { ApprovalNote } from '../approvals/approval-note';
import { useApprovalNeed } from '../approvals/use-approval-need';
import { Summary } from '../lines/summary';
import { useSavePlacedOrder } from '../payment/placed-order';
import { Breakdown } from './breakdown';
import { PayWithin } from './deadlines';
import { submission, type OrderDetails, type Purchase } from './purchase';
import { usePlaceOrder } from './use-place-order';
import type { useSettlement } from './use-settlement';

interface OrderSummaryProps {
  purchase: Purchase;
  settlement: Settlement;
  state: ReturnType<typeof useSettlement>;
  details: OrderDetails;
}

/** Returns the key of the message that says why the order cannot be placed yet. */
function blockerOf({ shops, receive }: Settlement): string | undefined {
  if (shops.length === 0) return 'checkout.nothingAvailable';
  if (!receive.receiveId) return 'checkout.address.needed';
  if (shops.some((shop) => shop.regionNeeded)) return 'checkout.regionNeeded';
  return shops.some((shop) => shop.receiveNotMatch) ? 'checkout.undeliverable' : undefined;
}

export function OrderSummary({ purchase, settlement, state, details }: OrderSummaryProps) {
  const t = useText();
  const money = useMoney();
  const errorText = useErrorText();
  const refresh = useRefresh();
  const savePlacedOrder = useSavePlacedOrder();
  const [, navigate] = useLocation();
  const [refused, setRefused] = useState<{ error: unknown; seenTotal: number }>();
  const { payable } = settlement.breakdown;
  const approval = useApprovalNeed(payable);
  const blocker = blockerOf(settlement) ?? approval.blocker;

  const { place, busy, unanswered, safeToRepeat } = usePlaceOrder(purchase, async (error) => {
    if (!isRefusal(error)) return;
    // The buyer's limit, roles or credit may be what has changed.
    await Promise.all([state.reload(), refresh(getMembership, getStatement)]);
    setRefused({ error, seenTotal: payable });
  });

  function leaveFor(path: string) {
    // The history entry is replaced, so that Back does not offer the same order again.
    navigate(path, { replace: true });
    void refresh(getCart, getStatement);
  }

  function reasonFor({ error, seenTotal }: NonNullable<typeof refused>): string {
    const change = priceChange.safeParse(refusal(error, Code.priceChanged)?.errorData).data;
    if (!change?.price || change.price === seenTotal) return errorText(error);
    return t('checkout.totalChanged', { before: money(seenTotal), after: money(change.price) });
  }

  function placeOrder() {
    setRefused(undefined);
    const sent = submission(purchase, settlement, details);
    if (approval.isNeeded) {
      void place(request(requestApproval, { ...sent, note: approval.note }), ({ approvalId }) =>
        leaveFor(approvalPath(approvalId)),
      );
    } else {
      void place(request(submitOrder, sent), (pay) => {
        savePlacedOrder(pay, details.paymentMode, payable);
        leaveFor(paymentPath.ofCheckout(pay.orderId));
      });
    }
  }

  return (
    <Summary title={t('cart.summary')}>
      <Breakdown settlement={settlement} isEstimate={state.isEstimate} />
      {approval.isNeeded ? (
        <ApprovalNote need={approval} />
      ) : (
        !details.onAccount && <PayWithin settlement={settlement} />
      )}
      {refused && (
        <Callout tone="danger" role="alert">
          {reasonFor(refused)}
        </Callout>
      )}
      {unanswered && !busy && (
        <Callout tone="warning" role="alert">
          {t(safeToRepeat ? 'checkout.unanswered.safe' : 'checkout.unanswered.check')}{' '}
          <Anchor href={orderPaths.list()} className={textLink}>
            {t('shell.account.orders')}
          </Anchor>
        </Callout>
      )}
      {state.error ? (
        <ErrorMessage compact title={t('checkout.failed')} error={state.error} onRetry={state.refresh} />
      ) : (
        <Button
          size="lg"
          fullWidth
          busy={busy || state.pricing}
          disabled={Boolean(blocker)}
          onClick={placeOrder}
        >
          {t(approval.isNeeded ? 'approval.send' : 'checkout.place')}
        </Button>
      )}
      {blocker && <p className={muted}>{t(blocker)}</p>}
    </Summary>
  );
}
