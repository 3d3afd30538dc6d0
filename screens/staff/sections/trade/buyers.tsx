import { ButtonLink } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { useDateText, useSend } from '../../../../services/client';
import { AuditStatus } from '../../../../services/contract/states';
import { request, type ParamsOf } from '../../../../services/contract/endpoint';
import { disableBuyer, enableBuyer } from '../../../../services/contract/staff/moderation';
import {
  approveBuyer,
  getBuyers,
  rejectBuyer,
  type StaffBuyer,
} from '../../../../services/contract/staff/trade';
import { ActionButton } from '../../form/action-button';
import { MarketInputs } from '../../form/market-inputs';
import { ReasonInput } from '../../form/reason-input';
import { Facts, CellText, StatusBadge, type Status } from '../../list/cells';
import { FilterTabs } from '../../list/filter-tabs';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { nameIn, useNames } from '../../form/use-names';
import { BUYER_FILTERS } from '../../list/filters';
import { staffCompanyPath } from '../../section-path';
import { exportBuyers } from '../../../../services/contract/staff/reports';
import { ExportButton } from '../import/export-button';

const STATUSES: Record<number, Status> = {
  [AuditStatus.unaudited]: ['staff.buyers.waiting', 'warning'],
  [AuditStatus.approved]: ['staff.buyers.approved', 'success'],
  [AuditStatus.rejected]: ['staff.rejected', 'danger'],
};

const statusOf = ({ disabled, auditStatus }: StaffBuyer): Status | undefined =>
  disabled ? ['staff.buyers.disabled', 'neutral'] : STATUSES[auditStatus];

function BuyerFacts({ buyer }: { buyer: StaffBuyer }) {
  return (
    <Facts
      of={{
        'staff.status': (
          <CellText main={<StatusBadge status={statusOf(buyer)} />} notes={[buyer.rejectReason]} />
        ),
        'staff.buyers.company': buyer.workUnit,
        'staff.buyers.site': buyer.mineLocation,
        'staff.buyers.contact': (
          <CellText main={buyer.name} notes={[buyer.position, buyer.email, buyer.phone]} />
        ),
        'staff.buyers.askedFor': buyer.auditStatus !== AuditStatus.approved && buyer.groupName,
      }}
    />
  );
}

function DisableOrEnable({ buyer }: { buyer: StaffBuyer }) {
  const t = useText();
  const { buyerUserId, email, disabled } = buyer;
  return (
    <ActionButton
      danger={!disabled}
      label={t(disabled ? 'staff.buyers.enable' : 'staff.buyers.disable')}
      subject={email}
      endpoint={disabled ? enableBuyer : disableBuyer}
      initial={{ buyerUserId }}
    >
      {() => (
        <>
          <BuyerFacts buyer={buyer} />
          <p>{t(disabled ? 'staff.buyers.enableHint' : 'staff.buyers.disableHint')}</p>
        </>
      )}
    </ActionButton>
  );
}

function AuditActions({ buyer }: { buyer: StaffBuyer }) {
  const t = useText();
  const send = useSend();
  const isApproved = buyer.auditStatus === AuditStatus.approved;
  const audit = {
    subject: buyer.email,
    initial: { ...buyer, reason: '' },
    async latest() {
      const [current] = (await send(request(getBuyers, { buyerUserId: buyer.buyerUserId }))).list;
      return current && { ...current, reason: '' };
    },
  };
  return (
    <>
      <ActionButton
        {...audit}
        primary={buyer.auditStatus === AuditStatus.unaudited}
        label={t(isApproved ? 'staff.edit' : 'staff.approve')}
        submitLabel={t(isApproved ? 'staff.save' : 'staff.approve')}
        endpoint={approveBuyer}
      >
        {(form) => (
          <>
            <BuyerFacts buyer={form.value} />
            <MarketInputs market={form.at('marketId')} priceGroup={form.at('priceGroupId')} />
          </>
        )}
      </ActionButton>
      {buyer.auditStatus !== AuditStatus.rejected && (
        <ActionButton {...audit} danger label={t('staff.reject')} endpoint={rejectBuyer}>
          {(form) => (
            <>
              <BuyerFacts buyer={form.value} />
              <ReasonInput slot={form.at('reason')} />
            </>
          )}
        </ActionButton>
      )}
    </>
  );
}

export default function Buyers() {
  const t = useText();
  const dateText = useDateText();
  const { markets, priceGroups } = useNames();
  return (
    <FilterTabs<ParamsOf<typeof getBuyers>> filters={BUYER_FILTERS}>
      {(filter) => (
        <>
          <Toolbar searchLabel={t('staff.buyers.search')}>
            <ExportButton name="buyers" call={(params) => request(exportBuyers, { ...params, ...filter })} />
          </Toolbar>
          <PagedTable
            load={(params) => request(getBuyers, { ...params, ...filter })}
            keyOf={(buyer) => buyer.buyerUserId}
            empty="staff.buyers.none"
            columns={{
              'staff.buyers.company': (buyer) => (
                <CellText main={buyer.workUnit} notes={[buyer.mineLocation]} />
              ),
              'staff.buyers.contact': (buyer) => <CellText main={buyer.name} notes={[buyer.email]} />,
              'staff.market': (buyer) => (
                <CellText
                  main={nameIn(markets, buyer.marketId)}
                  notes={[nameIn(priceGroups, buyer.priceGroupId)]}
                />
              ),
              'staff.status': (buyer) => (
                <CellText
                  main={<StatusBadge status={statusOf(buyer)} />}
                  notes={[dateText(buyer.createTime)]}
                />
              ),
            }}
            actions={(buyer) => (
              <>
                {buyer.companyId > 0 ? (
                  <ButtonLink href={staffCompanyPath(buyer.companyId)} size="sm" variant="secondary">
                    {t('staff.buyers.company')}
                  </ButtonLink>
                ) : (
                  !buyer.disabled && <AuditActions buyer={buyer} />
                )}
                <DisableOrEnable key={String(buyer.disabled)} buyer={buyer} />
              </>
            )}
          />
        </>
      )}
    </FilterTabs>
  );
}
