import { ClipboardCheck } from 'lucide-react';
import { Price } from '../../../blocks/kit/commerce/price';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { Tabs, useTab } from '../../../blocks/kit/ui/tabs';
import { useText } from '../../../i18n';
import { useApi, useDateText, useQuery } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { approvalPath, COMPANY_PATH } from '../../../services/contract/people/company-paths';
import { getApprovals, LINES_IN_LIST, type Approval } from '../../../services/contract/trade/approvals';
import { useMembership } from '../../shared/company/use-membership';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { ListCard } from '../../shared/lists/list-card';
import { PagedCards, usePaging } from '../../shared/lists/paged-cards';
import { OrderLines } from '../orders/order-lines';
import { ApprovalPage } from './approval-page';
import * as css from './approvals.css';
import { StateBadge } from './state-badge';
import { useMayTake } from './use-may-take';

function ApprovalCard({ approval }: { approval: Approval }) {
  const t = useText();
  const dateText = useDateText();
  const decides = useMayTake(approval)('approve');
  const href = approvalPath(approval.approvalId);
  const header = (
    <>
      <Anchor href={href} className={textLink}>
        <strong>{t('approval.number', { id: String(approval.approvalId) })}</strong>
      </Anchor>
      <span>{approval.requesterName}</span>
      <span className={muted}>{dateText(approval.createTime, 'minute')}</span>
      {approval.quotationCode && <span className={muted}>{approval.quotationCode}</span>}
      {approval.purchaseOrderNumber && <span className={muted}>{approval.purchaseOrderNumber}</span>}
    </>
  );
  const summary = (
    <p>
      {t('cart.total')} <Price amount={approval.payable} currency={approval} />
    </p>
  );
  const open = (
    <ButtonLink href={href} size="sm" variant={decides ? 'primary' : 'secondary'}>
      {t(decides ? 'approval.review' : 'account.details')}
    </ButtonLink>
  );
  return (
    <ListCard header={header} status={<StateBadge state={approval.state} />} summary={summary} actions={open}>
      {approval.note && <p className={css.quotation}>{approval.note}</p>}
      <OrderLines of={approval} maxLines={LINES_IN_LIST} />
    </ListCard>
  );
}

function ApprovalList() {
  const t = useText();
  const isMember = useMembership() !== undefined;
  const [tab, setTab] = useTab(['waiting', 'ended']);
  const ifWaiting = Number(tab === 'waiting');
  const state = useApi(request(getApprovals, { ifWaiting, ...usePaging() }), { revalidateOnFocus: true });
  const empty = (
    <StateMessage
      icon={ClipboardCheck}
      title={t(ifWaiting ? 'approval.empty.waiting' : 'approval.empty.ended')}
      action={!isMember && <ButtonLink href={COMPANY_PATH}>{t('company.title')}</ButtonLink>}
    >
      {t('approval.empty.detail')}
    </StateMessage>
  );
  return (
    <UserCenterPage title={t('approval.title')}>
      <Tabs
        label={t('approval.title')}
        tabs={[
          { id: 'waiting', label: t('approval.state.waiting') },
          { id: 'ended', label: t('approval.ended') },
        ]}
        current={tab}
        onSelect={setTab}
      >
        <PagedCards state={state} empty={empty}>
          {(approval) => <ApprovalCard key={approval.approvalId} approval={approval} />}
        </PagedCards>
      </Tabs>
    </UserCenterPage>
  );
}

export default function ApprovalsScreen() {
  const approvalId = useQuery().id('approvalId');
  return approvalId ? <ApprovalPage key={approvalId} approvalId={approvalId} /> : <ApprovalList />;
}
