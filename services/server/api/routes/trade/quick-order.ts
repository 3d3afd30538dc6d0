import * as api from '../../../../contract/trade/quick-order';
import { idempotencyKeyOf } from '../../../trade/checkout/duplicates';
import { addEntries } from '../../../trade/quick-order/add-entries';
import { readList } from '../../../trade/quick-order/read-list';
import { checkEntries } from '../../../trade/quick-order/verdicts';
import { FORM_OVERHEAD_BYTES, route } from '../../routing/route';

/** This limit fits a whole list, whether it is sent as a file or as rows. */
export const LIST_BODY_LIMIT = { maxBodyBytes: api.LIST_LIMITS.bytes + FORM_OVERHEAD_BYTES };

export const quickOrderRoutes = [
  route(
    api.parseList,
    async ({ params, viewer, onProgress }) => {
      const { entries, ...reading } = await readList(params.file, params, viewer.language);
      return { rows: await checkEntries(entries, viewer, onProgress), ...reading };
    },
    LIST_BODY_LIMIT,
  ),

  route(
    api.checkRows,
    async ({ params, viewer }) => ({ rows: await checkEntries(params.rows, viewer) }),
    LIST_BODY_LIMIT,
  ),

  route(
    api.addRows,
    async ({ params, viewer, request }) => {
      const added = await addEntries(params.rows, idempotencyKeyOf(request), viewer);
      return { taken: added.map(({ row }) => row) };
    },
    LIST_BODY_LIMIT,
  ),
];
