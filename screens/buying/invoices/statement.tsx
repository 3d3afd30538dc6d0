import { Callout } from '../../../blocks/kit/ui/callout';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import { DUE_SOON_DAYS, type Statement } from '../../../services/contract/trade/invoices';
import { Fact } from '../../shared/details/facts';
import { STATUSES } from './invoice-status';
import * as css from './invoices.css';

const OWED = ['overdue', 'due', 'open'] as const;

function CreditLeft({ statement }: { statement: Statement }) {
  const t = useText();
  const money = useMoney();
  const { creditLimit, creditUsed, creditLeft, termsDays } = statement;
  const amountOf = (amount: number) => money(amount, { currency: statement });
  return (
    <div className={css.tile}>
      <dt className={muted}>{t('invoices.creditLeft')}</dt>
      <dd className={css.figure}>{amountOf(creditLeft)}</dd>
      <dd className={muted}>
        {t('invoices.creditUsed', {
          used: amountOf(creditUsed),
          limit: amountOf(creditLimit),
          days: termsDays,
        })}
      </dd>
    </div>
  );
}

function HowToPay({ statement: { transfer } }: { statement: Statement }) {
  const t = useText();
  if (!transfer.accountNumber) return <Callout tone="warning">{t('pay.transfer.noAccount')}</Callout>;
  return (
    <details>
      <summary className={css.summary}>{t('invoices.howToPay')}</summary>
      <p className={muted}>{t('invoices.howToPay.detail')}</p>
      <dl className={css.bank}>
        <Fact label={t('pay.transfer.accountName')}>{transfer.accountName}</Fact>
        <Fact label={t('pay.transfer.accountNumber')}>{transfer.accountNumber}</Fact>
        <Fact label={t('pay.transfer.swift')}>{transfer.swift}</Fact>
        <Fact label={t('pay.transfer.bank')}>{transfer.bankName}</Fact>
      </dl>
    </details>
  );
}

/** Shows what a company owes and its remaining credit. A buyer who only pays in advance sees nothing. */
export function StatementSummary({ statement }: { statement: Statement }) {
  const t = useText();
  const money = useMoney();
  const { termsDays, balances } = statement;
  if (!termsDays && balances.length === 0) return null;
  const owed = balances.length > 0 ? balances : [{ ...statement, open: 0, due: 0, overdue: 0 }];
  return (
    <>
      <dl className={css.tiles}>
        {OWED.map((status) => (
          <div
            key={status}
            className={css.tile}
            data-late={status === 'overdue' && owed.some(({ overdue }) => overdue > 0)}
          >
            <dt className={muted}>{t(STATUSES[status].label)}</dt>
            {owed.map((sums) => (
              <dd key={sums.currency} className={css.figure}>
                {money(sums[status], { currency: sums })}
              </dd>
            ))}
            <dd className={muted}>{t('invoices.meaning', { status, days: DUE_SOON_DAYS })}</dd>
          </div>
        ))}
        {termsDays > 0 && <CreditLeft statement={statement} />}
      </dl>
      {!termsDays && <Callout>{t('invoices.noTerms')}</Callout>}
      {balances.length > 0 && <HowToPay statement={statement} />}
    </>
  );
}
