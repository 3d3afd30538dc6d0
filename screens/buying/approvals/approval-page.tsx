import { useIntl } from 'react-intl';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { POLLING, refusal, useApi, useDateText } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import { APPROVALS_PATH } from '../../../services/contract/people/company-paths';
import type { LapseCause } from '../../../services/contract/trade/approval-states';
import { getApproval, type ApprovalDetail } from '../../../services/contract/trade/approvals';
import { quotationPath } from '../../../services/contract/trade/quotation-paths';
import { addressLine } from '../../shared/addresses/place';
import { useMembership } from '../../shared/company/use-membership';
import { Fact, Facts } from '../../shared/details/facts';
import { useFocusOnStepChange } from '../../shared/document/use-focus-on-step-change';
import { stack } from '../../shared/layout/layout.css';
import { row } from '../../shared/layout/rows.css';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { orderPaths } from '../../shared/paths/buying-paths';
import { AmountRow } from '../lines/summary';
import { TaxedTotal } from '../lines/taxed-total';
import { OrderLines } from '../orders/order-lines';
import { ApprovalActions } from './approval-actions';
import * as css from './approvals.css';
import { Changes } from './changes';
import { StateBadge } from './state-badge';
import { usePaymentText } from './use-payment-text';

const DECISIONS = {
  approved: 'approval.approvedBy',
  declined: 'approval.declinedBy',
  withdrawn: 'approval.withdrawnBy',
};
const LAPSES: Record<LapseCause, string> = {
  requesterLeft: 'approval.lapsed.requesterLeft',
  quotationChanged: 'approval.lapsed.quotationChanged',
  marketChanged: 'approval.lapsed.marketChanged',
};

interface OfApproval {
  approval: ApprovalDetail;
}

function Outcome({ approval }: OfApproval) {
  const t = useText();
  const dateText = useDateText();
  const membership = useMembership();
  const { state, lapseCause, reason, orders } = approval;
  if (state === 'lapsed') return lapseCause && <Callout tone="warning">{t(LAPSES[lapseCause])}</Callout>;
  if (state === 'waiting') {
    if (membership?.buyerUserId !== approval.requesterId) return null;
    if (!membership.hasApprover) return <Callout tone="warning">{t('approval.noApprover')}</Callout>;
    return <Callout>{t('approval.sent')}</Callout>;
  }
  return (
    <>
      <p>
        <strong>{t(DECISIONS[state], { name: approval.deciderName })}</strong>{' '}
        <span className={muted}>{dateText(approval.decideTime, 'minute')}</span>
      </p>
      {reason && <p className={css.quotation}>{reason}</p>}
      {orders.length > 0 && (
        <div className={row}>
          {orders.map(({ orderId, orderFormid }) => (
            <ButtonLink key={orderId} href={orderPaths.detail(orderId)} variant="soft">
              {t('approval.viewOrder', { code: orderFormid })}
            </ButtonLink>
          ))}
        </div>
      )}
    </>
  );
}

function Request({ approval }: OfApproval) {
  const t = useText();
  const { locale } = useIntl();
  const dateText = useDateText();
  const paymentText = usePaymentText();
  const { receive, obstacle, quotationId } = approval;
  // The buttons are at the foot of the page and vanish with the decision, whose outcome is shown here.
  const top = useFocusOnStepChange<HTMLDivElement>(approval.state);
  return (
    <div ref={top} tabIndex={-1} className={css.request}>
      <Outcome approval={approval} />
      {obstacle && <Callout tone="danger">{t('approval.obstacle', { reason: obstacle })}</Callout>}
      <Changes approval={approval} />
      <Facts inColumns>
        <Fact label={t('company.role.requester')}>
          {approval.requesterName} <span className={muted}>{dateText(approval.createTime, 'minute')}</span>
        </Fact>
        <Fact label={t('approval.quotation')}>
          {quotationId > 0 && (
            <Anchor href={quotationPath(quotationId)} className={textLink}>
              {approval.quotationCode}
            </Anchor>
          )}
        </Fact>
        {approval.state === 'waiting' && quotationId > 0 && (
          <Fact label={t('quotes.validUntil')}>{dateText(approval.validUntil, 'minute')}</Fact>
        )}
        <Fact label={t('approval.note')}>{approval.note}</Fact>
        <Fact label={t('checkout.purchaseOrder')}>{approval.purchaseOrderNumber}</Fact>
        <Fact label={t('checkout.payment')}>{paymentText(approval.termsDays)}</Fact>
        <Fact label={t('checkout.address')}>{`${receive.receiveName}, ${addressLine(receive, locale)}`}</Fact>
        <Fact label={t('checkout.remark')}>{approval.remarks.join('\n')}</Fact>
      </Facts>
    </div>
  );
}

function Goods({ approval }: OfApproval) {
  const t = useText();

  const { goods, savings, freight, tax, payable, exWorks } = approval;
  return (
    <Panel title={t('approval.goods')}>
      <div className={stack}>
        <OrderLines of={approval} />
        <div className={css.totals}>
          <dl>
            <AmountRow
              label={t('cart.goods', { count: approval.lineCount })}
              amount={goods}
              currency={approval}
            />
            <AmountRow label={t('approval.savings')} amount={savings} kind="saving" currency={approval} />
            {(freight > 0 || !exWorks) && (
              <AmountRow label={t('checkout.freight')} amount={freight} currency={approval} />
            )}
            <TaxedTotal label={t('checkout.payable')} amount={payable} tax={tax} currency={approval} />
          </dl>
          {exWorks && <p className={muted}>{t('checkout.exWorks.summary')}</p>}
        </div>
        <ApprovalActions approval={approval} />
      </div>
    </Panel>
  );
}

export function ApprovalPage({ approvalId }: { approvalId: number }) {
  const t = useText();
  const state = useApi(request(getApproval, { approvalId }), POLLING);
  const isMissing = Boolean(refusal(state.error, Code.notFound));
  const approval = isMissing ? undefined : state.data;
  const tools = (
    <div className={row}>
      {approval && <StateBadge state={approval.state} />}
      <ButtonLink href={APPROVALS_PATH} size="sm" variant="secondary">
        {t('approval.all')}
      </ButtonLink>
    </div>
  );
  return (
    <>
      <UserCenterPage title={t('approval.number', { id: String(approvalId) })} tools={tools}>
        {isMissing ? (
          <StateMessage kind="notFound" title={t('approval.notFound')} />
        ) : (
          <Loaded state={state}>{(loaded) => <Request approval={loaded} />}</Loaded>
        )}
      </UserCenterPage>
      {approval && <Goods approval={approval} />}
    </>
  );
}
