import * as api from '../../../../../contract/staff/erp';
import { ordersChangedAfter } from '../../../../trade/erp/order-feed';
import { applyPrices } from '../../../../trade/erp/set-prices';
import { applyCounts } from '../../../../trade/erp/set-stock';
import { presentOrders } from '../../../replies/orders';
import { route } from '../../../routing/route';
import { staffAction } from '../../../routing/staff-action';
import { presentCarriers } from '../../../../trade/orders/carriers';

const BATCH = {
  maxBodyBytes: 512 * 1024,
  /** An ERP sends every part on every run, so the log keeps only what changed. */
  logDetailOf: ({ list }: { list: Partial<api.RowVerdict>[] }) => ({
    rows: list.length,
    updated: list.filter(({ verdict }) => verdict === 'updated'),
  }),
};

export const erpRoutes = [
  route(api.getOrderChanges, async ({ params, viewer }) => {
    const { changed, cursor, hasMore } = await ordersChangedAfter(
      Number(params.cursor ?? 0),
      params.pageSize,
    );
    return { list: await presentOrders(changed, viewer), cursor: String(cursor), hasMore };
  }),

  route(api.getStaffCarriers, ({ viewer }) => presentCarriers(viewer.language)),

  staffAction(
    api.setStock,
    async ({ params, viewer }) => ({ list: await applyCounts(params.rows, viewer) }),
    BATCH,
  ),

  staffAction(
    api.setPrices,
    async ({ params, viewer }) => ({ list: await applyPrices(params.rows, viewer) }),
    BATCH,
  ),
];
