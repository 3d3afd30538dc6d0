import { useText } from '../../../../i18n';
import { useDateText, useMoney } from '../../../../services/client';
import { AfterSaleState, AfterSaleType, GoodsState } from '../../../../services/contract/trade/after-sale';
import { request } from '../../../../services/contract/endpoint';
import { splitPictures } from '../../../../services/contract/people/files';
import * as api from '../../../../services/contract/staff/trade';
import { RefundAmounts } from '../../../buying/after-sale/refund-amounts';
import { totals } from '../../../buying/orders/orders.css';
import { ActionButton } from '../../form/action-button';
import { ReasonInput } from '../../form/reason-input';
import { Facts, CellText, StatusBadge, type Status } from '../../list/cells';
import { DetailsButton } from '../../list/details-button';
import { FilterTabs } from '../../list/filter-tabs';
import { PagedTable } from '../../list/paged-table';
import { AFTER_SALE_FILTERS } from '../../list/filters';
import { OrderLines } from './order-lines';
import { UploadLinks } from './upload-links';

const STATUSES: Record<number, Status> = {
  [AfterSaleState.underReview]: ['staff.claims.toDecide', 'warning'],
  [AfterSaleState.platformReview]: ['staff.claims.appealed', 'warning'],
  [AfterSaleState.returnApproved]: ['staff.claims.awaitingReturn', 'accent'],
  [AfterSaleState.goodsReturning]: ['staff.claims.returning', 'warning'],
  [AfterSaleState.refunding]: ['staff.orders.refundDue', 'danger'],
  [AfterSaleState.refundFailed]: ['staff.claims.refundFailed', 'danger'],
  [AfterSaleState.refunded]: ['staff.claims.refunded', 'success'],
  [AfterSaleState.rejected]: ['staff.rejected', 'neutral'],
  [AfterSaleState.returnRefused]: ['staff.claims.returnRefused', 'neutral'],
  [AfterSaleState.closed]: ['staff.closed', 'neutral'],
};

/** The decisions without a hint are refusals, which need a reason. */
const DECISIONS: Record<api.AfterSaleDecision, { label: string; hint?: string }> = {
  approve: { label: 'staff.approve', hint: 'staff.claims.approveHint' },
  reject: { label: 'staff.reject' },
  acceptGoods: { label: 'staff.claims.acceptGoods', hint: 'staff.claims.acceptGoodsHint' },
  refuseGoods: { label: 'staff.claims.refuseGoods' },
  refundPaid: { label: 'staff.refundPaid', hint: 'staff.refundPaid.hint' },
  refundFailed: { label: 'staff.claims.refundFailed' },
};

const typeOf = ({ afterType }: api.StaffAfterSale) =>
  afterType === AfterSaleType.refundOnly ? 'staff.claims.refundOnly' : 'staff.claims.returnAndRefund';

function ClaimDetails({ claim }: { claim: api.StaffAfterSale }) {
  const t = useText();
  const money = useMoney();
  const dateText = useDateText();
  const decisions = claim.decisions.map((decision) => {
    const { label, hint } = DECISIONS[decision];
    return (
      <ActionButton
        key={decision}
        primary={Boolean(hint)}
        danger={!hint}
        label={t(label)}
        subject={claim.afterFormid}
        endpoint={api.decideAfterSale}
        permission={api.permissionToDecide(decision)}
        initial={{ afterId: claim.afterId, decision, reason: '' }}
      >
        {(form) => (hint ? <p>{t(hint)}</p> : <ReasonInput slot={form.at('reason')} />)}
      </ActionButton>
    );
  });
  return (
    <DetailsButton subject={claim.afterFormid} actions={decisions}>
      <OrderLines of={claim} />
      <div className={totals}>
        <RefundAmounts lines={claim.skus} refund={claim} currency={claim} />
      </div>
      <Facts
        of={{
          'staff.status': <StatusBadge status={STATUSES[claim.afterState]} />,
          'staff.order': claim.orderFormid,
          'staff.buyer': <CellText main={claim.workUnit} notes={[claim.buyerName, claim.email]} />,
          'staff.kind': t(typeOf(claim)),
          'staff.orders.delivery': t(
            claim.goodsState === GoodsState.received ? 'staff.claims.received' : 'staff.claims.notReceived',
          ),
          'staff.claims.refund': (
            <strong>
              {money(claim.price - claim.setOff, { currency: claim })} {claim.currency}
            </strong>
          ),
          'staff.reason': <CellText main={claim.returnReason} notes={[claim.explain]} />,
          'staff.orders.tracking': [claim.expressName, claim.deliverFormid].join(' ').trim(),
        }}
      />
      {claim.afterHistory.map(({ title, name, time, note, image }, index) => (
        <CellText
          key={index}
          main={title}
          notes={[
            [name, dateText(time, 'minute')].join(' · '),
            note,
            image && <UploadLinks urls={splitPictures(image)} />,
          ]}
        />
      ))}
    </DetailsButton>
  );
}

export default function AfterSales() {
  const t = useText();
  const money = useMoney();
  const dateText = useDateText();
  return (
    <FilterTabs<{ state: number }> filters={AFTER_SALE_FILTERS}>
      {(filter) => (
        <PagedTable
          load={(params) => request(api.getStaffAfterSales, { ...params, ...filter })}
          keyOf={(claim) => claim.afterId}
          empty="staff.claims.none"
          columns={{
            'staff.order': (claim) => (
              <CellText main={claim.orderFormid} notes={[dateText(claim.createTime, 'minute')]} />
            ),
            'staff.buyer': (claim) => (
              <CellText main={claim.workUnit || claim.buyerName} notes={[claim.returnReason]} />
            ),
            'staff.claims.refund': (claim) => (
              <CellText main={money(claim.price, { currency: claim })} notes={[t(typeOf(claim))]} />
            ),
            'staff.status': (claim) => <StatusBadge status={STATUSES[claim.afterState]} />,
          }}
          actions={(claim) => <ClaimDetails claim={claim} />}
        />
      )}
    </FilterTabs>
  );
}
