import { useMemo } from 'react';
import { Countdown } from '../../blocks/kit/countdown';
import { useText } from '../../i18n';
import { useDateText, useEnvironment, useNow } from '../../services/client';
import { fromWireDate, toWireDate } from '../../services/contract/dates';
import { OrderState, type Order } from '../../services/contract/orders';
import { row } from '../records/records.css';

const WORDS: Record<number, string> = {
  [OrderState.pendingPayment]: 'pay.deadline',
  [OrderState.pendingGroup]: 'order.deadline.group',
  [OrderState.pendingReceipt]: 'order.deadline.receipt',
};

/** When the order's state ends by itself, and the time left until then. */
export function OrderDeadline({ order: { state, deadline, time } }: { order: Order }) {
  const t = useText();
  const dateText = useDateText();
  const { clock } = useEnvironment();
  // Other servers send only the time left.
  const endTime = useMemo(
    () => deadline || (time > 0 ? toWireDate(clock.now() + time) : ''),
    [clock, deadline, time],
  );
  const until = fromWireDate(endTime) ?? 0;
  const isOver = useNow(until) >= until;
  const words = WORDS[state];
  if (!words || isOver) return null;

  return (
    <p className={row}>
      {t(words, { date: dateText(endTime, 'minute') })} <Countdown schedule={{ startTime: '', endTime }} />
    </p>
  );
}
