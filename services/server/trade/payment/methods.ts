import type { Order, PaymentMethodName } from '../../schema/trade/orders';

/** When a method's money arrives, the code that learns of it calls `recordPayment` with the method's name. */
interface PaymentMethod {
  /** The message key of the method's name. */
  label: string;
  /** Sends money back. It returns false when staff must send it by hand and then record that they have. */
  refund: (order: Order, amount: number) => Promise<boolean>;
}

const METHODS: Record<PaymentMethodName, PaymentMethod> = {
  bankTransfer: { label: 'payment.bankTransfer', refund: async () => false },
  account: { label: 'payment.onAccount', refund: async () => false },
  demo: { label: 'payment.demo', refund: async () => true },
};

export const paymentMethodOf = (order: Order): PaymentMethod =>
  METHODS[order.paymentMethod ?? 'bankTransfer'];
