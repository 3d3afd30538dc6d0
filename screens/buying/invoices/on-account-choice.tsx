import { useState } from 'react';
import { ChoiceGroup, Radio } from '../../../blocks/kit/forms/choice';
import { useText } from '../../../i18n';
import { useApi, useCapability, useMoney } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { Feature } from '../../../services/contract/site/capabilities';
import { getStatement, type Statement } from '../../../services/contract/trade/invoices';

export interface AccountPayment {
  /** Undefined if the buyer cannot pay on account at all. */
  credit: Statement | undefined;
  fits: boolean;
  /** What to send, so that the order is placed as it is shown. It is undefined if the server has no such choice. */
  onAccount: 0 | 1 | undefined;
  choose: (onAccount: boolean) => void;
  /** True until it is known whether the buyer has terms. */
  loading: boolean;
}

/** An order goes on account while its total fits in the company's credit, unless the buyer prefers to pay first. */
export function useAccountPayment(payable: number, isEligible = true): AccountPayment {
  const isOffered = useCapability(Feature.payOnAccount) && isEligible;
  const { data, loading } = useApi(isOffered ? request(getStatement) : undefined, {
    revalidateOnFocus: true,
  });
  const [wanted, choose] = useState(true);
  const credit = data?.termsDays ? data : undefined;
  const fits = credit !== undefined && payable <= credit.creditLeft;
  const chosen = wanted && fits ? 1 : 0;
  return { credit, fits, onAccount: isOffered ? chosen : undefined, choose, loading };
}

export function OnAccountChoice({
  payment: { credit, fits, onAccount, choose },
}: {
  payment: AccountPayment;
}) {
  const t = useText();
  const money = useMoney();
  if (!credit) return null;
  const left = money(credit.creditLeft, { currency: credit });
  return (
    <ChoiceGroup
      label={t('checkout.payWith')}
      hint={t(fits ? 'invoices.choice.left' : 'invoices.choice.tooLittle', { left })}
    >
      <Radio
        name="onAccount"
        label={t('invoices.onAccount', { days: credit.termsDays })}
        disabled={!fits}
        checked={onAccount === 1}
        onChange={() => choose(true)}
      />
      <Radio
        name="onAccount"
        label={t('invoices.choice.advance')}
        checked={!onAccount}
        onChange={() => choose(false)}
      />
    </ChoiceGroup>
  );
}
