import { RotateCw } from 'lucide-react';
import { useLocation } from 'wouter';
import { Button, ButtonLink } from '../../../blocks/kit/ui/button';
import { ConfirmButton } from '../../../blocks/kit/forms/confirm-button';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useRefresh, useSend } from '../../../services/client';
import { useAddToCart } from '../../../services/client/use-add-to-cart';
import { claimableLines } from '../../../services/client/other-server/claims';
import { getUser } from '../../../services/contract/people/user';
import { buyAgain, getCart } from '../../../services/contract/trade/cart';
import { hasClaimIn, OPEN_STATES, STANDING_STATES } from '../../../services/contract/trade/claim-states';
import { isCustomLine } from '../../../services/contract/trade/lines';
import { request } from '../../../services/contract/endpoint';
import {
  confirmReceipt,
  deleteOrder,
  getOrder,
  getOrders,
  getTracking,
  OrderState,
  RefundState,
  type Order,
} from '../../../services/contract/trade/orders';
import { useMayTakeStep } from '../../shared/company/use-membership';
import { getFulfilment } from '../../../services/contract/trade/shipments';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { afterSalePaths, paymentPath, reviewPaths } from '../../shared/paths/buying-paths';
import { CancelOrder } from './cancel-order';

const CANCELLABLE: number[] = [
  OrderState.pendingPayment,
  OrderState.pendingGroup,
  OrderState.pendingShipment,
];

export const isFinished = ({ state }: Order): boolean =>
  state === OrderState.done || state === OrderState.closed;

const mayDelete = (order: Order) =>
  isFinished(order) && order.refundState !== RefundState.due && !hasClaimIn(order, OPEN_STATES);

const mayCancel = (order: Order) =>
  CANCELLABLE.includes(order.state) &&
  !order.receiptPending &&
  !order.partShipped &&
  !hasClaimIn(order, STANDING_STATES);

interface OrderActionsProps {
  order: Order;
  size?: 'sm';
}

export function BuyAgain({ order: { orderId, skus }, size }: OrderActionsProps) {
  const t = useText();
  const toast = useToast();
  const customLines = skus.filter(isCustomLine).length;
  const addToCart = useAddToCart();
  const refresh = useRefresh();
  const [, navigate] = useLocation();
  const action = useAction(async () => {
    await addToCart(request(buyAgain, { orderId }));
    await refresh(getCart);
    if (customLines > 0) toast.info(t('order.buyAgain.customLeftOut', { count: customLines }));
    navigate(CART_PATH);
  });
  if (customLines > 0 && customLines === skus.length) return null;
  return (
    <Button variant="secondary" size={size} icon={RotateCw} {...action}>
      {t('order.buyAgain')}
    </Button>
  );
}

/** Draws the actions that the order's state allows. The primary action comes last. */
export function OrderActions({ order, size, onDeleted }: OrderActionsProps & { onDeleted?: () => void }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  const may = useMayTakeStep(order);
  const { orderId, state, receiptPending, skus } = order;
  const awaitsReview = order.lineCount ? order.ifNotComment === 1 : skus.some((line) => !line.commentId);

  // A refusal usually means that the order's state has changed. The refresh then removes the button and its dialog,
  // so the error goes in a toast.
  const change = (endpoint: typeof deleteOrder, done: string, next?: () => void) => async () => {
    try {
      await send(request(endpoint, { orderId }));
      toast.success(done);
      next?.();
    } catch (error) {
      toast.error(error);
    }
    await refresh(getOrders, getOrder, getFulfilment, getTracking, getUser);
  };

  return (
    <>
      {may('cancel') && mayDelete(order) && (
        <ConfirmButton
          danger
          size={size}
          label={t('account.delete')}
          question={t('order.delete.confirm')}
          onConfirm={change(deleteOrder, t('cart.deleted'), onDeleted)}
        />
      )}
      {may('cancel') && mayCancel(order) && <CancelOrder order={order} size={size} />}
      {may('claim') && (order.ifAfter === 1 || claimableLines(order).length > 0) && (
        <ButtonLink href={afterSalePaths.apply(orderId)} size={size} variant="secondary">
          {t('afterSale.apply')}
        </ButtonLink>
      )}
      {may('pay') && state === OrderState.pendingPayment && (
        <ButtonLink
          href={paymentPath.ofOrder(orderId)}
          size={size}
          variant={receiptPending ? 'secondary' : 'primary'}
        >
          {t(receiptPending ? 'pay.receipt' : 'order.pay')}
        </ButtonLink>
      )}
      {may('receive') && state === OrderState.pendingReceipt && (
        <ConfirmButton
          variant="primary"
          size={size}
          label={t('order.receive')}
          question={t('order.receive.confirm')}
          onConfirm={change(confirmReceipt, t('order.received'))}
        />
      )}
      {may('review') && state === OrderState.done && awaitsReview && (
        <ButtonLink href={reviewPaths.write(orderId)} size={size}>
          {t('reviews.write')}
        </ButtonLink>
      )}
    </>
  );
}
