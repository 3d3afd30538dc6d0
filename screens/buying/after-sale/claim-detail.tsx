import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Panel } from '../../../blocks/kit/ui/panel';
import { Price } from '../../../blocks/kit/commerce/price';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useDateText } from '../../../services/client';
import { AfterSaleState as State, type AfterSaleDetail } from '../../../services/contract/trade/after-sale';
import { twoColumns, stack } from '../../shared/layout/layout.css';
import { actionRow, row } from '../../shared/layout/rows.css';
import { orderPaths } from '../../shared/paths/buying-paths';
import { OrderLines } from '../orders/order-lines';
import { totals } from '../orders/orders.css';
import { BuyerPictures } from '../../shared/posts/review-list';
import { Fact, Facts } from '../../shared/details/facts';
import { fact } from '../../shared/details/details.css';
import { Timeline } from '../../shared/details/timeline';
import { ClaimActions, mayAppeal } from './claim-actions';
import { CLAIM_STATES, claimTypeLabel } from '../orders/claim-labels';
import { ClaimStateBadge } from '../orders/claim-state-badge';
import { RefundAmounts } from './refund-amounts';

function nextStepOf(claim: AfterSaleDetail): string | undefined {
  const { afterState, setOff, price } = claim;
  if (afterState === State.rejected && !mayAppeal(claim)) return 'afterSale.next.orderClosed';
  if (afterState === State.refunded && setOff > 0 && setOff === price) return 'invoices.allSetOff';
  return CLAIM_STATES[afterState]?.next;
}

function ClaimStatus({ claim }: { claim: AfterSaleDetail }) {
  const t = useText();
  const badge = CLAIM_STATES[claim.afterState];
  const next = nextStepOf(claim);
  const address = [claim.returnPerson, claim.returnAdress, claim.returnPhone].filter(Boolean).join('\n');
  return (
    <Panel className={stack}>
      <div className={row}>
        <ClaimStateBadge state={claim.afterState} />
        {next && <p>{t(next)}</p>}
        <div className={actionRow}>
          <ClaimActions claim={claim} />
        </div>
      </div>
      {badge?.tone === 'danger' && claim.reason && (
        <Callout tone="danger">{t('shell.audit.reason', { reason: claim.reason })}</Callout>
      )}
      {claim.afterState === State.returnApproved && (
        <Facts>
          <Fact label={t('afterSale.returnAddress')}>{address}</Fact>
        </Facts>
      )}
    </Panel>
  );
}

function ClaimFacts({ claim }: { claim: AfterSaleDetail }) {
  const t = useText();
  const dateText = useDateText();
  return (
    <Panel title={t(claimTypeLabel(claim.afterType))}>
      <Facts>
        <Fact label={t('afterSale.amount')}>
          <Price amount={claim.price} currency={claim} />
        </Fact>
        <Fact label={t('afterSale.code')}>{claim.afterFormid}</Fact>
        <Fact label={t('order.code')}>
          <Anchor href={orderPaths.detail(claim.orderId)} className={textLink}>
            {claim.orderFormid}
          </Anchor>
        </Fact>
        <Fact label={t('afterSale.applied')}>{dateText(claim.createTime, 'minute')}</Fact>
        <Fact label={t('afterSale.reason')}>{claim.returnReason}</Fact>
        <Fact label={t('afterSale.note')}>{claim.explain}</Fact>
        <Fact label={t('order.trackingNumber')}>{`${claim.expressName} ${claim.deliverFormid}`.trim()}</Fact>
        <Fact label={t('order.shopPhone')}>{claim.shopPhone}</Fact>
      </Facts>
    </Panel>
  );
}

export function ClaimDetail({ claim }: { claim: AfterSaleDetail }) {
  const t = useText();
  const events = claim.afterHistory.map(({ note, image, ...event }) => ({
    ...event,
    detail: (
      <>
        {note && <p className={fact}>{note}</p>}
        <BuyerPictures joined={image} />
      </>
    ),
  }));
  return (
    <div className={twoColumns}>
      <div className={stack}>
        <ClaimStatus claim={claim} />
        <Panel title={claim.shopName}>
          <OrderLines of={claim} />
          {claim.goods > 0 && (
            <div className={totals}>
              <RefundAmounts lines={claim.skus} refund={claim} currency={claim} />
            </div>
          )}
        </Panel>
        <Panel title={t('order.progress')}>
          <Timeline events={events} />
        </Panel>
      </div>
      <ClaimFacts claim={claim} />
    </div>
  );
}
