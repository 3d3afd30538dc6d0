import * as z from 'zod/mini';
import { useText } from '../../../../i18n';
import { useDateText } from '../../../../services/client';
import { importCatalogue } from '../../../../services/contract/staff/catalogue-files';
import { request } from '../../../../services/contract/endpoint';
import { getStaffLog } from '../../../../services/contract/staff/trade';
import { CellText } from '../../list/cells';
import { DetailsButton } from '../../list/details-button';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { DownloadChanges } from '../import/import-download';
import * as css from './log.css';

/** The message keys for the segments of an action's path. A segment with no key is shown as it is. */
const LABELS: Record<string, string> = {
  buyer: 'staff.buyers',
  company: 'staff.companies',
  invite: 'staff.companies.invite',
  updateMember: 'company.member.roles',
  removeMember: 'company.remove',
  withdrawInvitation: 'invitation.withdraw',
  order: 'staff.orders',
  after: 'staff.claims',
  shipment: 'shipments.title',
  promise: 'staff.shipments.promise',
  closeRest: 'staff.shipments.closeRest',
  invoice: 'invoices.title',
  recordPayment: 'staff.invoices.recordPayment',
  reversePayment: 'staff.invoices.reverse',
  credit: 'staff.credit',
  enquiry: 'staff.enquiries',
  quotation: 'quotes.title',
  start: 'staff.quotes.start',
  send: 'staff.log.send',
  withdraw: 'staff.quotes.withdraw',
  comment: 'quotes.event.comment',
  question: 'staff.questions',
  review: 'staff.reviews',
  product: 'staff.products',
  category: 'staff.categories',
  reorder: 'staff.categories.reorder',
  create: 'staff.log.add',
  alert: 'staff.alerts',
  media: 'staff.media',
  place: 'staff.save',
  shop: 'staff.shops',
  freight: 'staff.freight',
  priceGroup: 'staff.priceGroups',
  memberLevel: 'staff.levels',
  coupon: 'staff.coupons',
  campaign: 'staff.campaigns',
  notice: 'staff.notices',
  article: 'staff.articles',
  articleCategory: 'staff.articleCategories',
  menu: 'staff.menus',
  terms: 'staff.terms',
  proformaTerms: 'staff.proforma',
  tax: 'staff.tax',
  taxExemption: 'staff.tax.exemption',
  contract: 'staff.contracts',
  document: 'document.list',
  attach: 'staff.documents.attach',
  job: 'staff.jobs',
  retry: 'staff.jobs.retry',
  retryAll: 'staff.jobs.retryAll',
  discard: 'staff.jobs.discard',
  canvas: 'staff.log.pages',
  library: 'staff.log.library',
  catalogue: 'staff.group.catalogue',
  staff: 'staff.log.staff',
  member: 'staff.members',
  apiKey: 'staff.keys',
  revoke: 'staff.keys.revoke',
  webhook: 'staff.webhooks',
  renewSecret: 'staff.webhooks.renew',
  test: 'staff.webhooks.test',
  resend: 'staff.jobs.retry',
  add: 'staff.log.add',
  reset: 'staff.log.reset',
  remove: 'staff.log.remove',
  import: 'staff.import.confirm',
  save: 'staff.save',
  delete: 'staff.delete',
  approve: 'staff.approve',
  reject: 'staff.reject',
  confirmTransfer: 'staff.orders.confirmTransfer',
  rejectReceipt: 'staff.orders.rejectReceipt',
  ship: 'staff.orders.ship',
  extendDeadline: 'staff.orders.extend',
  close: 'staff.orders.close',
  confirmRefund: 'staff.refundPaid',
  decide: 'staff.log.decide',
  answer: 'staff.questions.answer',
  hide: 'staff.posts.hide',
  show: 'staff.posts.show',
  disable: 'staff.buyers.disable',
  enable: 'staff.buyers.enable',
  saveCanvas: 'staff.log.publish',
  copyCanvas: 'staff.log.copy',
  restoreVersion: 'staff.log.restore',
  unpublishCanvas: 'staff.log.unpublish',
  deleteCanvas: 'staff.delete',
  deleteDraft: 'staff.log.deleteDraft',
  createPreviewLink: 'staff.log.sharePreview',
  revokePreviewLink: 'staff.log.revokePreview',
  schedulePublishing: 'staff.log.schedule',
  scheduleUnpublishing: 'staff.log.scheduleEnd',
  cancelSchedule: 'staff.log.cancelSchedule',
};

const importDetail = z.object({ runId: z.number(), columns: z.array(z.unknown()) });

/** The log entry of an import shows the first replaced values, and offers all of them as a download. */
function Detail({ action, detail }: { action: string; detail: string }) {
  const values: unknown = JSON.parse(detail);
  const runId = action === importCatalogue.path && importDetail.safeParse(values).data?.runId;
  return (
    <>
      {runId && <DownloadChanges runId={runId} />}
      <pre className={css.detail}>{JSON.stringify(values, null, 2)}</pre>
    </>
  );
}

export default function Log() {
  const t = useText();
  const dateText = useDateText();
  const labelOf = (path: string) =>
    path
      .split('/')
      .slice(-2)
      .map((part) => (LABELS[part] ? t(LABELS[part]) : part))
      .join(' · ');
  return (
    <>
      <Toolbar searchLabel={t('staff.log.search')} />
      <PagedTable
        load={(params) => request(getStaffLog, params)}
        keyOf={(entry) => entry.logId}
        empty="staff.log.empty"
        columns={{
          'staff.log.when': (entry) => dateText(entry.createTime, 'minute'),
          'staff.log.who': (entry) => <CellText main={entry.name} notes={[entry.email]} />,
          'staff.log.what': ({ action, detail }) => (
            <CellText
              main={labelOf(action)}
              notes={[
                <span key="detail" className={css.excerpt}>
                  {detail}
                </span>,
              ]}
            />
          ),
        }}
        actions={({ action, detail }) => (
          <DetailsButton subject={labelOf(action)}>
            <Detail action={action} detail={detail} />
          </DetailsButton>
        )}
      />
    </>
  );
}
