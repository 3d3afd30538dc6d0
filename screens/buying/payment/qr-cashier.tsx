import { QrCode } from 'lucide-react';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Loading } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { Picture } from '../../../blocks/kit/media/picture';
import { Price } from '../../../blocks/kit/commerce/price';
import { ErrorMessage, StateMessage } from '../../../blocks/kit/ui/state-message';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useApi } from '../../../services/client';
import { LATER_PAYMENT_MODE } from '../../../services/client/other-server/payment-codes';
import { request } from '../../../services/contract/endpoint';
import { getPayUrl, type Pay } from '../../../services/contract/trade/payment';
import { PayTarget } from '../../../services/contract/trade/pay-target';
import { orderPaths } from '../../shared/paths/buying-paths';
import type { PayTargetKey } from './outcomes';
import { WALLET_NAMES, type WalletMode } from './payment-methods';
import * as css from './payment.css';
import { usePlacedOrder } from './placed-order';

interface CashierProps {
  target: PayTargetKey;
  pay: Pay;
}

/** `mode` is the wallet that the buyer chose, if that is known. */
function NoCode({ mode = LATER_PAYMENT_MODE }: { mode: WalletMode | undefined }) {
  const t = useText();
  const title =
    mode === LATER_PAYMENT_MODE
      ? t('pay.qr.missing')
      : t('pay.qr.missingFor', { wallet: t(WALLET_NAMES[mode]) });
  const payLater = (
    <ButtonLink href={orderPaths.list('payment')}>
      {t('pay.qr.payWith', { wallet: t(WALLET_NAMES[LATER_PAYMENT_MODE]) })}
    </ButtonLink>
  );
  return (
    <StateMessage compact icon={QrCode} title={title} action={payLater}>
      {t('pay.qr.missing.detail')}
    </StateMessage>
  );
}

function Code({ target, pay }: CashierProps) {
  const t = useText();
  const placedOrder = usePlacedOrder(target);
  const { orderId, type } = target;
  const later = useApi(type === PayTarget.order ? request(getPayUrl, { orderId }) : undefined);
  const url = later.data?.url || placedOrder?.url || pay.url;
  const amount = pay.money || later.data?.money || placedOrder?.amounts?.charged;
  const mode = later.data ? LATER_PAYMENT_MODE : placedOrder?.mode;

  if (later.loading) return <Loading />;
  if (later.error) {
    return <ErrorMessage compact title={t('pay.qr.missing')} error={later.error} onRetry={later.refresh} />;
  }
  if (!url) return <NoCode mode={mode} />;
  return (
    <div className={css.cashier}>
      {amount ? <Price amount={amount} size="lg" currency={pay} /> : null}
      <Picture src={url} alt={t('pay.qr.alt')} fit="contain" priority className={css.qrCode} />
      <strong>{mode ? t('pay.qr.scanWith', { wallet: t(WALLET_NAMES[mode]) }) : t('pay.qr.scan')}</strong>
      <p className={muted}>{t('pay.qr.waiting')}</p>
    </div>
  );
}

export function QrCashier(props: CashierProps) {
  return (
    <Panel>
      <Code {...props} />
    </Panel>
  );
}
