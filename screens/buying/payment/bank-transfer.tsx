import { Copy } from 'lucide-react';
import { IconButton } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import type { Pay } from '../../../services/contract/trade/payment';
import { useCopy } from '../../shared/forms/use-copy';
import { stack } from '../../shared/layout/layout.css';
import * as css from './payment.css';

/** `copied` is the value to paste into a bank's form, if that differs from the displayed value. */
function Detail({ label, value, copied = value }: { label: string; value: string; copied?: string }) {
  const t = useText();
  const copy = useCopy('pay.copied', 'pay.copyFailed');
  if (!value) return null;

  return (
    <div className={css.detail}>
      <dt className={css.term}>{label}</dt>
      <dd className={css.value}>
        {value}
        <IconButton
          icon={Copy}
          size="sm"
          label={t('pay.copy', { label })}
          className={css.copy}
          onClick={() => void copy(copied)}
        />
      </dd>
    </div>
  );
}

export function BankTransfer({ pay }: { pay: Pay }) {
  const t = useText();
  const money = useMoney();
  const { transfer } = pay;
  return (
    <Panel title={t('pay.transfer')}>
      <div className={stack}>
        <dl>
          <Detail
            label={t('pay.transfer.amount')}
            value={`${money(pay.money, { currency: pay })} (${pay.currency})`}
            copied={pay.money.toFixed(pay.currencyDecimals)}
          />
          <Detail label={t('pay.transfer.reference')} value={transfer.reference} />
          <Detail label={t('pay.transfer.accountName')} value={transfer.accountName} />
          <Detail label={t('pay.transfer.accountNumber')} value={transfer.accountNumber} />
          <Detail label={t('pay.transfer.swift')} value={transfer.swift} />
          <Detail label={t('pay.transfer.bank')} value={transfer.bankName} />
          <Detail label={t('pay.transfer.bankAddress')} value={transfer.bankAddress} />
        </dl>
        {transfer.accountNumber ? (
          <Callout>{t('pay.transfer.quoteReference')}</Callout>
        ) : (
          <Callout tone="warning">{t('pay.transfer.noAccount')}</Callout>
        )}
      </div>
    </Panel>
  );
}
