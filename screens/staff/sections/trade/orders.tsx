import { useText } from '../../../../i18n';
import { useDateText, useMoney } from '../../../../services/client';
import { request, type ParamsOf } from '../../../../services/contract/endpoint';
import { OrderState, RefundState } from '../../../../services/contract/trade/orders';
import { getStaffOrders, type StaffOrder } from '../../../../services/contract/staff/trade';
import { OrderTotals } from '../../../buying/orders/order-totals';
import { Facts, CellText, StatusBadge, type Status } from '../../list/cells';
import { DetailsButton } from '../../list/details-button';
import { FilterTabs } from '../../list/filter-tabs';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { ORDER_FILTERS } from '../../list/filters';
import { awaitsClaimDecision, NextStep, OtherSteps } from './order-actions';
import { DeliveryFacts } from './delivery-facts';
import { OrderDocuments } from './order-documents';
import { AllOrderLines } from './order-lines';
import { OrderShipments } from './order-shipments';
import { PaymentFacts } from './order-payment';
import { exportOrders } from '../../../../services/contract/staff/reports';
import { ExportButton } from '../import/export-button';

const STATUSES: Record<number, Status> = {
  [OrderState.pendingPayment]: ['staff.orders.unpaid', 'neutral'],
  [OrderState.pendingGroup]: ['staff.orders.grouping', 'neutral'],
  [OrderState.pendingShipment]: ['staff.orders.toShip', 'warning'],
  [OrderState.pendingReceipt]: ['staff.orders.shipped', 'accent'],
  [OrderState.done]: ['staff.done', 'success'],
  [OrderState.closed]: ['staff.closed', 'neutral'],
};

function statusOf(order: StaffOrder): Status | undefined {
  const { state, receiptPending, refundState } = order;
  if (awaitsClaimDecision(order)) return ['staff.orders.claimToDecide', 'warning'];
  if (refundState === RefundState.due) return ['staff.orders.refundDue', 'danger'];
  if (order.partShipped) return ['shipments.partShipped', 'warning'];
  return receiptPending ? ['staff.orders.receiptToCheck', 'warning'] : STATUSES[state];
}

function OrderDetails({ order }: { order: StaffOrder }) {
  const dateText = useDateText();
  const actions = (
    <>
      <OtherSteps order={order} />
      <NextStep order={order} />
    </>
  );
  return (
    <DetailsButton subject={order.orderFormid} actions={actions}>
      <AllOrderLines order={order} />
      <OrderTotals order={order} />
      <Facts
        of={{
          'staff.status': <StatusBadge status={statusOf(order)} />,
          'staff.orders.deadline': dateText(order.deadline, 'minute'),
        }}
      />
      <PaymentFacts order={order} />
      <DeliveryFacts order={order} />
      <OrderShipments order={order} />
      <OrderDocuments order={order} />
    </DetailsButton>
  );
}

export default function Orders() {
  const t = useText();
  const money = useMoney();
  const dateText = useDateText();
  return (
    <FilterTabs<ParamsOf<typeof getStaffOrders>> filters={ORDER_FILTERS}>
      {(filter) => (
        <>
          <Toolbar searchLabel={t('staff.orders.search')}>
            <ExportButton
              name="orders"
              hasLines
              call={(params) => request(exportOrders, { ...params, ...filter })}
            />
          </Toolbar>
          <PagedTable
            load={(params) => request(getStaffOrders, { ...params, ...filter })}
            keyOf={(order) => order.orderId}
            empty="staff.orders.none"
            columns={{
              'staff.order': (order) => (
                <CellText
                  main={order.orderFormid}
                  notes={[dateText(order.createTime, 'minute'), order.purchaseOrderNumber]}
                />
              ),
              'staff.buyer': (order) => (
                <CellText main={order.workUnit || order.buyerName} notes={[order.email]} />
              ),
              'staff.orders.total': (order) => (
                <CellText
                  main={money(order.payable, { currency: order })}
                  notes={[
                    order.currency,
                    order.termsDays > 0 && t('invoices.onAccount', { days: order.termsDays }),
                  ]}
                />
              ),
              'staff.status': (order) => <StatusBadge status={statusOf(order)} />,
            }}
            actions={(order) => (
              <>
                <NextStep order={order} />
                <OrderDetails order={order} />
              </>
            )}
          />
        </>
      )}
    </FilterTabs>
  );
}
