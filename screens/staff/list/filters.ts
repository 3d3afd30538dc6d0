// These are the tabs of the trade sections. The overview shows counts for some of them.
import { AfterSaleTab } from '../../../services/contract/trade/after-sale';
import { AuditStatus } from '../../../services/contract/states';
import type { ParamsOf } from '../../../services/contract/endpoint';
import { OrderState } from '../../../services/contract/trade/orders';
import type { getStaffInvoices } from '../../../services/contract/staff/invoices';
import type { getStaffOrders } from '../../../services/contract/staff/trade';
import type { getStaffQuotations } from '../../../services/contract/staff/quotations';
import { Visibility } from '../../../services/contract/content/visibility';
import type { Filters } from './filter-tabs';

export const BUYER_FILTERS = {
  waiting: { label: 'staff.buyers.waiting', params: { auditStatus: AuditStatus.unaudited } },
  approved: { label: 'staff.buyers.approved', params: { auditStatus: AuditStatus.approved } },
  rejected: { label: 'staff.rejected', params: { auditStatus: AuditStatus.rejected } },
  disabled: { label: 'staff.buyers.disabled', params: { disabled: 1 } },
};

export const ORDER_FILTERS = {
  receipt: { label: 'staff.orders.receiptToCheck', params: { waiting: 'receipt' } },
  unpaid: { label: 'staff.orders.unpaid', params: { state: OrderState.pendingPayment } },
  toShip: { label: 'staff.orders.toShip', params: { state: OrderState.pendingShipment } },
  shipped: { label: 'staff.orders.shipped', params: { state: OrderState.pendingReceipt } },
  refund: { label: 'staff.orders.refundDue', params: { waiting: 'refund' } },
} satisfies Filters<ParamsOf<typeof getStaffOrders>>;

export const INVOICE_FILTERS = {
  unpaid: { label: 'staff.invoices.unpaid', params: { status: 'unpaid' } },
  overdue: { label: 'invoices.overdue', params: { status: 'overdue' } },
  settled: { label: 'invoices.settled', params: { status: 'settled' } },
  creditNotes: { label: 'invoices.creditNotes', params: { status: 'creditNote' } },
} satisfies Filters<ParamsOf<typeof getStaffInvoices>>;
export const QUOTATION_FILTERS: Filters<ParamsOf<typeof getStaffQuotations>> = {
  waiting: { label: 'staff.quotes.waiting', params: { tab: 'waiting' } },
  quoted: { label: 'quotes.state.quoted', params: { tab: 'quoted' } },
  accepted: { label: 'quotes.state.accepted', params: { tab: 'accepted' } },
  closed: { label: 'staff.closed', params: { tab: 'closed' } },
};

export const AFTER_SALE_FILTERS = {
  open: { label: 'staff.claims.open', params: { state: AfterSaleTab.inProgress } },
  done: { label: 'staff.done', params: { state: AfterSaleTab.done } },
};

export const QUESTION_FILTERS = {
  unanswered: { label: 'staff.questions.unanswered', params: { unanswered: 1 } },
};

/** Questions have these extra tabs. Enquiries use only the filters above, because they are never public. */
export const MODERATED_QUESTION_FILTERS = {
  ...QUESTION_FILTERS,
  held: { label: 'post.held', params: { visibility: Visibility.held } },
  hidden: { label: 'staff.posts.hidden', params: { visibility: Visibility.hidden } },
};

export const REVIEW_FILTERS = {
  hidden: { label: 'staff.posts.hidden', params: { hidden: 1 } },
};
