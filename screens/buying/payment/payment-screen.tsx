import { useEffect } from 'react';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Column } from '../../../blocks/kit/ui/column';
import { ErrorMessage } from '../../../blocks/kit/ui/state-message';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { refusal, useApi, useQuery, useRefresh } from '../../../services/client';
import { getUser } from '../../../services/contract/people/user';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import { checkPay, PayOutcome, type Pay } from '../../../services/contract/trade/payment';
import { PayTarget } from '../../../services/contract/trade/pay-target';
import { MalformedLink, NotFound, ScreenLoading } from '../../shared/loading/screen-states';
import { orderPaths } from '../../shared/paths/buying-paths';
import { BankTransfer } from './bank-transfer';
import { ChangedTotal } from './changed-total';
import { CoveredOrders } from './covered-orders';
import { DemoPayment } from './demo-payment';
import { OutcomeHeader } from './outcome-header';
import { isFinal, outcomeOf, type PayTargetKey } from './outcomes';
import { useCapabilitiesKnown, usePaymentMethods } from './payment-methods';
import * as css from './payment.css';
import { QrCashier } from './qr-cashier';
import { ReceiptForm } from './receipt-form';
import { GroupDeadline, PayDeadline } from './time-left';

const pollEvery = (milliseconds: number) => (pay: Pay | undefined) =>
  pay && isFinal(pay) ? 0 : milliseconds;

/** A scanned code is paid in seconds; a transfer or a group takes hours. */
const CASHIER_POLL = pollEvery(3000);
const SLOW_POLL = pollEvery(15_000);

function Payment({ target }: { target: PayTargetKey }) {
  const t = useText();
  const methods = usePaymentMethods();
  const {
    data: pay,
    error,
    refresh,
  } = useApi(request(checkPay, target), {
    refreshInterval: methods.qrCode ? CASHIER_POLL : SLOW_POLL,
    revalidateOnFocus: true,
    // SWR stops polling after a failure, so without a retry one lost reply would leave the cashier waiting forever.
    shouldRetryOnError: (failure) => !refusal(failure, Code.notFound),
  });

  // Each outcome sends the buyer a message, so the unread count in the top bar is refreshed.
  const reload = useRefresh();
  const reached = pay && outcomeOf(pay);
  useEffect(() => {
    if (reached) void reload(getUser);
  }, [reload, reached]);

  if (refusal(error, Code.notFound)) return <NotFound title={t('pay.notFound')} />;
  if (!pay && error) return <ErrorMessage titleAs="h1" error={error} onRetry={refresh} />;
  if (!pay) return <ScreenLoading />;

  const outcome = outcomeOf(pay);
  const isDue = outcome === PayOutcome.awaitingPayment;
  const isUnpaid = isDue || outcome === PayOutcome.awaitingConfirmation;
  const orderId = pay.orders[0]?.orderId;

  return (
    <Column>
      <div className={css.page}>
        <OutcomeHeader pay={pay}>
          {isDue && <PayDeadline deadline={pay.payDeadline} onEnd={refresh} />}
          {outcome === PayOutcome.awaitingGroup && orderId && (
            <GroupDeadline orderId={orderId} onEnd={refresh} />
          )}
        </OutcomeHeader>
        {isDue && <ChangedTotal target={target} />}
        {isDue && methods.qrCode && <QrCashier target={target} pay={pay} />}
        {isDue && methods.demo && <DemoPayment target={target} />}
        {isUnpaid && methods.transfer && <BankTransfer pay={pay} />}
        {isUnpaid && methods.transfer && <ReceiptForm target={target} transfer={pay.transfer} />}
        <CoveredOrders pay={pay} />
        <div className={css.links}>
          <ButtonLink href={orderPaths.list()} variant={isUnpaid ? 'secondary' : 'primary'}>
            {t('shell.account.orders')}
          </ButtonLink>
          <ButtonLink href={paths.home()} variant="secondary">
            {t('pay.keepShopping')}
          </ButtonLink>
        </div>
      </div>
    </Column>
  );
}

/** Takes the payment while one is due, and then shows the result. */
export default function PaymentScreen() {
  const query = useQuery();
  const orderId = query.id('orderId');
  const isReady = useCapabilitiesKnown();
  const { wholeCheckout } = usePaymentMethods();
  if (!orderId) return <MalformedLink />;
  if (!isReady) return <ScreenLoading />;

  const fromOrder = wholeCheckout ? PayTarget.checkoutOfOrder : PayTarget.order;
  const type = query.id('type') === PayTarget.order ? fromOrder : PayTarget.checkout;
  return <Payment key={`${type}:${orderId}`} target={{ orderId, type }} />;
}
