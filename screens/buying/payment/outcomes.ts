import { CircleCheck, CircleX, Clock, Hourglass, TimerOff, Users, type LucideIcon } from 'lucide-react';
import type { Tone } from '../../../blocks/kit/theme/tones.css';
import { PAID_CODE, PayOutcome, type Pay } from '../../../services/contract/trade/payment';

type Outcome = (typeof PayOutcome)[keyof typeof PayOutcome];

export interface PayTargetKey {
  orderId: number;
  /** The type is a `PayTarget`. */
  type: number;
}

export const OUTCOME_VIEWS: Record<Outcome, { icon: LucideIcon; tone: Tone; title: string; detail: string }> =
  {
    [PayOutcome.awaitingPayment]: {
      icon: Clock,
      tone: 'accent',
      title: 'pay.awaiting',
      detail: 'pay.awaiting.detail',
    },
    [PayOutcome.awaitingConfirmation]: {
      icon: Hourglass,
      tone: 'accent',
      title: 'pay.confirming',
      detail: 'pay.confirming.detail',
    },
    [PayOutcome.paid]: { icon: CircleCheck, tone: 'success', title: 'pay.paid', detail: 'pay.paid.detail' },
    [PayOutcome.awaitingGroup]: {
      icon: Users,
      tone: 'success',
      title: 'pay.grouping',
      detail: 'pay.grouping.detail',
    },
    [PayOutcome.onAccount]: {
      icon: CircleCheck,
      tone: 'success',
      title: 'pay.onAccount',
      detail: 'pay.onAccount.detail',
    },
    [PayOutcome.failed]: { icon: CircleX, tone: 'danger', title: 'pay.failed', detail: 'pay.failed.detail' },
    [PayOutcome.expired]: {
      icon: TimerOff,
      tone: 'warning',
      title: 'pay.expired',
      detail: 'pay.expired.detail',
    },
  };

/** Other servers say only whether the order is paid, so the outcome is derived from that. */
export function outcomeOf({ outcome, code, collageId }: Pay): Outcome {
  const named = Object.values(PayOutcome).find((known) => known === outcome);
  if (named) return named;
  if (code !== PAID_CODE) return PayOutcome.awaitingPayment;
  return collageId ? PayOutcome.awaitingGroup : PayOutcome.paid;
}

const FINAL: Outcome[] = [PayOutcome.paid, PayOutcome.onAccount, PayOutcome.failed, PayOutcome.expired];

export const isFinal = (pay: Pay): boolean => FINAL.includes(outcomeOf(pay));
