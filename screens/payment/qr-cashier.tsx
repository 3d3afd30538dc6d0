import { QrCode } from 'lucide-react';
import { Loading } from '../../blocks/kit/loaded';
import { Panel } from '../../blocks/kit/panel';
import { Picture } from '../../blocks/kit/picture';
import { Price } from '../../blocks/kit/price';
import { ErrorMessage, StateMessage } from '../../blocks/kit/state-message';
import { muted } from '../../blocks/kit/text.css';
import { useText } from '../../i18n';
import type { Pay } from '../../services/contract/payment';
import type { PayTargetKey } from './outcomes';
import { WALLETS } from './payment-methods';
import * as css from './payment.css';
import { usePayCode } from './use-pay-code';

interface CashierProps {
  target: PayTargetKey;
  pay: Pay;
}

function Code({ target, pay }: CashierProps) {
  const t = useText();
  const { code, error, loading, refresh } = usePayCode(target);
  const url = code?.url || pay.url;
  const amount = pay.money || code?.money;
  const wallet = WALLETS.find(({ mode }) => mode === code?.mode);

  if (loading) return <Loading />;
  if (error) return <ErrorMessage compact title={t('pay.qr.missing')} error={error} onRetry={refresh} />;
  if (!url) {
    return (
      <StateMessage compact icon={QrCode} title={t('pay.qr.missing')}>
        {t('pay.qr.missing.detail')}
      </StateMessage>
    );
  }
  return (
    <div className={css.cashier}>
      {amount ? <Price amount={amount} size="lg" currency={pay} /> : null}
      <Picture src={url} alt={t('pay.qr.alt')} fit="contain" priority className={css.qrCode} />
      <strong>{wallet ? t('pay.qr.scanWith', { wallet: t(wallet.name) }) : t('pay.qr.scan')}</strong>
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
