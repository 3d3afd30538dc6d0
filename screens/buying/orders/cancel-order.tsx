import { useState } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { refusal, useRefresh, useSend } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import { cancelOrder, getOrder, getOrders, type Order } from '../../../services/contract/trade/orders';
import { getFulfilment } from '../../../services/contract/trade/shipments';
import { getUser } from '../../../services/contract/people/user';
import { LostDiscount, useCancellationQuote } from '../payment/lost-discount';

function CancelDialog({ order: { orderId, paymentState }, onClose }: { order: Order; onClose: () => void }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  const quote = useCancellationQuote(orderId);

  async function cancel() {
    // The server refuses if the buyer would lose more discount than the dialog shows, even if the quote has not
    // loaded yet.
    const lostDiscount = quote.isOffered ? (quote.data?.lostDiscount ?? 0) : undefined;
    try {
      await send(request(cancelOrder, { orderId, lostDiscount }));
      toast.success(t('order.closed.cancelled'));
    } catch (error) {
      if (refusal(error, Code.priceChanged)) {
        await quote.mutate();
        throw error;
      }
      // The order's state has probably changed, and the refresh will close this dialog, so the error goes in a toast.
      toast.error(error);
    }
    await refresh(getOrders, getOrder, getFulfilment, getUser);
  }

  return (
    <ConfirmDialog danger title={t('order.cancel.confirm')} onConfirm={cancel} onClose={onClose}>
      {paymentState === 1 && <p>{t('order.cancel.refund')}</p>}
      <LostDiscount quote={quote.data} />
    </ConfirmDialog>
  );
}

export function CancelOrder({ order, size }: { order: Order; size?: 'sm' }) {
  const t = useText();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="secondary" size={size} onClick={() => setAsking(true)}>
        {t('order.cancel')}
      </Button>
      {asking && <CancelDialog order={order} onClose={() => setAsking(false)} />}
    </>
  );
}
