import { useIntl } from 'react-intl';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import type { Address } from '../../../services/contract/people/addresses';
import type { ApprovalDetail } from '../../../services/contract/trade/approvals';
import { addressLine } from '../../shared/addresses/place';
import * as css from './approvals.css';
import { usePaymentText } from './use-payment-text';

const AMOUNT_LABELS = {
  savings: 'approval.savings',
  freight: 'checkout.freight',
  tax: 'approval.tax',
  payable: 'checkout.payable',
};

const nameOf = (line: { productName: string; SKU: string }) =>
  [line.SKU, line.productName].filter(Boolean).join(' ');

/** Lists how the terms differ from those that the requester saw. It draws nothing if they do not. */
export function Changes({ approval }: { approval: ApprovalDetail }) {
  const t = useText();
  const { locale } = useIntl();
  const money = useMoney();
  const paymentText = usePaymentText();
  const { leftOut, prices, leadTimes, amounts, termsDays, formerAddress } = approval.changes;

  const change = <Value,>(
    what: string,
    { before, after }: Record<'before' | 'after', Value>,
    format: (value: Value) => string,
  ) => t('approval.change', { what, before: format(before), after: format(after) });
  const amount = (value: number) => money(value, { currency: approval });
  const leadTime = (days: number) => t('approval.leadTime', { days });
  const place = (address: Address) =>
    `${address.receiveName}, ${address.receivePhone}, ${addressLine(address, locale)}`;

  const sentences = [
    ...leftOut.map((line) =>
      t('approval.leftOut', { name: line.productName, count: line.number, reason: line.reason }),
    ),
    ...prices.map((line) => change(nameOf(line), line, amount)),
    ...leadTimes.map((line) => change(nameOf(line), line, leadTime)),
    ...(formerAddress.receiveName
      ? [change(t('checkout.address'), { before: formerAddress, after: approval.receive }, place)]
      : []),
    ...amounts.map((changed) => change(t(AMOUNT_LABELS[changed.part]), changed, amount)),
    ...(termsDays.before === termsDays.after ? [] : [change(t('checkout.payment'), termsDays, paymentText)]),
  ];
  if (sentences.length === 0) return null;
  return (
    <Callout tone="warning" role="status">
      <strong>{t(approval.state === 'waiting' ? 'approval.changed' : 'approval.changedBefore')}</strong>
      <ul className={css.changes}>
        {sentences.map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
      </ul>
    </Callout>
  );
}
