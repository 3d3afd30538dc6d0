import { Badge } from '../../../blocks/kit/ui/badge';
import type { Tone } from '../../../blocks/kit/theme/tones.css';
import { useText } from '../../../i18n';
import { OrderState, type Order } from '../../../services/contract/trade/orders';

const CONFIRMING = { tone: 'accent', label: 'order.state.confirming' } as const;
const BADGES: Record<number, { tone: Tone; label: string }> = {
  [OrderState.pendingPayment]: { tone: 'warning', label: 'order.state.payment' },
  [OrderState.pendingGroup]: { tone: 'accent', label: 'order.state.group' },
  [OrderState.pendingShipment]: { tone: 'accent', label: 'order.state.shipment' },
  [OrderState.pendingReceipt]: { tone: 'accent', label: 'order.state.receipt' },
  [OrderState.done]: { tone: 'success', label: 'order.state.done' },
  [OrderState.closed]: { tone: 'neutral', label: 'order.state.closed' },
};

export function OrderStateBadge({
  order: { state, receiptPending, partShipped },
}: {
  order: Pick<Order, 'state' | 'receiptPending'> & Partial<Pick<Order, 'partShipped'>>;
}) {
  const t = useText();
  if (partShipped) return <Badge tone="accent">{t('shipments.partShipped')}</Badge>;
  const badge = state === OrderState.pendingPayment && receiptPending ? CONFIRMING : BADGES[state];
  return badge && <Badge tone={badge.tone}>{t(badge.label)}</Badge>;
}
