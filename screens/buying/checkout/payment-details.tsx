import { ChoiceGroup, Radio } from '../../../blocks/kit/forms/choice';
import { TextField } from '../../../blocks/kit/forms/field';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { stack } from '../../shared/layout/layout.css';
import { OnAccountChoice, type AccountPayment } from '../invoices/on-account-choice';
import { usePaymentMethods, WALLET_NAMES } from '../payment/payment-methods';
import type { OrderDetails } from './purchase';

const MAX_REFERENCE_LENGTH = 50;

interface PaymentDetailsProps {
  account: AccountPayment;
  details: OrderDetails;
  onChange: (changes: Partial<OrderDetails>) => void;
}

export function PaymentDetails({ account, details, onChange }: PaymentDetailsProps) {
  const t = useText();
  const methods = usePaymentMethods();
  const takesReference = useCapability(Feature.purchaseOrderNumber);
  const inAdvance = methods.transfer ? 'checkout.payByTransfer' : 'pay.demo.detail';
  return (
    <Panel title={t('checkout.payment')}>
      <div className={stack}>
        <OnAccountChoice payment={account} />
        {methods.qrCode ? (
          <ChoiceGroup label={t('checkout.payWith')}>
            {methods.wallets.map((mode) => (
              <Radio
                key={mode}
                name="paymentMode"
                label={t(WALLET_NAMES[mode])}
                checked={details.paymentMode === mode}
                onChange={() => onChange({ paymentMode: mode })}
              />
            ))}
          </ChoiceGroup>
        ) : (
          <p>{t(account.onAccount ? 'invoices.nothingNow' : inAdvance)}</p>
        )}
        {takesReference && (
          <TextField
            label={t('checkout.purchaseOrder')}
            hint={t('checkout.purchaseOrder.hint')}
            maxLength={MAX_REFERENCE_LENGTH}
            value={details.purchaseOrderNumber}
            onChange={({ target }) => onChange({ purchaseOrderNumber: target.value })}
          />
        )}
      </div>
    </Panel>
  );
}
