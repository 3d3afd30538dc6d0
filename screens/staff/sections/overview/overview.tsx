import { Anchor } from '../../../../blocks/kit/ui/anchor';
import { Skeleton } from '../../../../blocks/kit/ui/skeleton';
import { useText } from '../../../../i18n';
import { useApi } from '../../../../services/client';
import { request, type ApiRequest } from '../../../../services/contract/endpoint';
import { getEnquiries } from '../../../../services/contract/staff/enquiries';
import { getFailedJobs } from '../../../../services/contract/staff/failed-jobs';
import { getStaffInvoices } from '../../../../services/contract/staff/invoices';
import { getStaffQuotations } from '../../../../services/contract/staff/quotations';
import * as api from '../../../../services/contract/staff/trade';
import { AFTER_SALE_FILTERS, BUYER_FILTERS, ORDER_FILTERS, QUESTION_FILTERS } from '../../list/filters';
import { sectionPath } from '../../section-path';
import { FirstSteps } from './first-steps';
import { SalesPanel } from './sales';
import * as css from './overview.css';
import { UnlistedRegions } from '../settings/unlisted-regions';
import { useMay } from '../../form/use-may';
import type { Permission } from '../../../../services/contract/staff/permissions';

interface Queue {
  label: string;
  href: string;
  permission: Permission;
  list: ApiRequest<{ total: number }>;
}

const COUNT_ONLY = { pageSize: 1 };

const orderQueue = (label: string, tab: keyof typeof ORDER_FILTERS): Queue => ({
  label,
  href: sectionPath('orders', tab),
  permission: 'orders:read',
  list: request(api.getStaffOrders, { ...ORDER_FILTERS[tab].params, ...COUNT_ONLY }),
});

const QUEUES: Queue[] = [
  {
    label: 'staff.queue.buyers',
    href: sectionPath('buyers', 'waiting'),
    permission: 'customers:read',
    list: request(api.getBuyers, { ...BUYER_FILTERS.waiting.params, ...COUNT_ONLY }),
  },
  orderQueue('staff.queue.receipts', 'receipt'),
  orderQueue('staff.queue.toShip', 'toShip'),
  orderQueue('staff.queue.refunds', 'refund'),
  {
    label: 'staff.queue.overdue',
    href: sectionPath('invoices', 'overdue'),
    permission: 'orders:read',
    list: request(getStaffInvoices, { status: 'overdue', ...COUNT_ONLY }),
  },
  {
    label: 'staff.queue.claims',
    href: sectionPath('after-sales', 'open'),
    permission: 'orders:read',
    list: request(api.getStaffAfterSales, { ...AFTER_SALE_FILTERS.open.params, ...COUNT_ONLY }),
  },
  {
    label: 'staff.queue.quotations',
    href: sectionPath('quotations', 'waiting'),
    permission: 'orders:read',
    list: request(getStaffQuotations, { tab: 'waiting', ...COUNT_ONLY }),
  },
  {
    label: 'staff.queue.enquiries',
    href: sectionPath('enquiries', 'unanswered'),
    permission: 'orders:read',
    list: request(getEnquiries, { ...QUESTION_FILTERS.unanswered.params, ...COUNT_ONLY }),
  },
  {
    label: 'staff.queue.questions',
    href: sectionPath('questions', 'unanswered'),
    permission: 'posts:write',
    list: request(api.getStaffQuestions, { ...QUESTION_FILTERS.unanswered.params, ...COUNT_ONLY }),
  },
  {
    label: 'staff.queue.jobs',
    href: sectionPath('undelivered'),
    permission: 'mall:manage',
    list: request(getFailedJobs, COUNT_ONLY),
  },
];

function QueueTile({ label, href, list }: Queue) {
  const t = useText();
  const { data, loading } = useApi(list, { revalidateOnFocus: true, refreshInterval: 60_000 });
  return (
    <Anchor href={href} className={css.tile} aria-busy={loading}>
      <span className={css.count} data-waiting={Boolean(data?.total)}>
        {loading ? <Skeleton width={40} /> : (data?.total ?? '?')}
      </span>{' '}
      {t(label)}
    </Anchor>
  );
}

export default function Overview() {
  const may = useMay();
  return (
    <>
      {may('mall:manage') && <FirstSteps />}
      {may('prices:write') && <UnlistedRegions />}
      <div className={css.tiles}>
        {QUEUES.filter(({ permission }) => may(permission)).map((queue) => (
          <QueueTile key={queue.href} {...queue} />
        ))}
      </div>
      {may('orders:read') && <SalesPanel />}
    </>
  );
}
