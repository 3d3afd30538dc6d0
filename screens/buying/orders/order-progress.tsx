import { Banknote, CircleX, ClipboardList, PackageCheck, Truck, Users, Warehouse } from 'lucide-react';
import { useText } from '../../../i18n';
import { useDateText } from '../../../services/client';
import { GroupState, OrderState, type OrderDetail } from '../../../services/contract/trade/orders';
import { Steps } from '../../shared/details/steps';

function milestonesOf(order: OrderDetail) {
  const isDone = order.state === OrderState.done;
  const isShipped = isDone || order.state === OrderState.pendingReceipt || order.dileveryTime !== '';
  const isCollected = order.exWorks && !order.deliverFormid;
  const formed = order.collageDetail.state === GroupState.formed;

  const paid = {
    icon: Banknote,
    label: 'order.step.paid',
    time: order.paymentTime,
    reached: order.paymentState === 1,
  };
  const isOnAccount = order.termsDays > 0;
  const shipped = isCollected ? 'order.step.released' : 'order.step.shipped';

  const usual = [
    { icon: ClipboardList, label: 'order.step.placed', time: order.createTime, reached: true },
    ...(isOnAccount ? [] : [paid]),
    ...(order.collageId
      ? [{ icon: Users, label: 'order.step.grouped', time: '', reached: formed && order.paymentState === 1 }]
      : []),
    {
      icon: isCollected ? Warehouse : Truck,
      label: order.partShipped ? 'shipments.partShipped' : shipped,
      time: order.dileveryTime,
      reached: isShipped,
    },
    { icon: PackageCheck, label: 'order.step.received', time: order.receiveTime, reached: isDone },
    // The steps are drawn as one line, so a payment that came before the goods is dated but not yet marked.
    ...(isOnAccount ? [{ ...paid, reached: paid.reached && isDone }] : []),
  ];
  if (order.state !== OrderState.closed) return usual;
  const closed = { icon: CircleX, label: 'order.state.closed', time: order.closeTime, reached: true };
  return [...usual.filter(({ reached }) => reached), closed];
}

export function OrderProgress({ order }: { order: OrderDetail }) {
  const t = useText();
  const dateText = useDateText();
  const milestones = milestonesOf(order);
  return (
    <Steps
      label={t('order.progress')}
      steps={milestones.map(({ icon, label, time }) => ({
        icon,
        title: t(label),
        note: dateText(time, 'minute'),
      }))}
      current={milestones.findLastIndex(({ reached }) => reached)}
    />
  );
}
