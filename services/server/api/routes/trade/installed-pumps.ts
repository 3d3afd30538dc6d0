import { toWireDate } from '../../../../contract/dates';
import * as api from '../../../../contract/trade/installed-pumps';
import { found } from '../../../platform/errors/refusal';
import { isPrivateTo } from '../../../people/companies/ownership';
import { pumpParts } from '../../../catalogue/pumps/parts-list';
import { findOwnPump, pumpsOf } from '../../../trade/installed-pumps/find';
import { importPumps } from '../../../trade/installed-pumps/import/import-pumps';
import { loadLastOrderTimes, orderedForTags, tagFinder } from '../../../trade/installed-pumps/order-history';
import { pumpPresenter } from '../../../trade/installed-pumps/present';
import { addPump, deletePumps, updatePump } from '../../../trade/installed-pumps/save';
import { shutdownList } from '../../../trade/installed-pumps/shutdown-list';
import { FORM_OVERHEAD_BYTES, route } from '../../routing/route';

export const installedPumpRoutes = [
  route(api.getInstalledPumps, async ({ viewer }) => {
    const pumps = await pumpsOf(viewer.account);
    const present = await pumpPresenter(pumps, viewer);
    const lastOrderTime = await loadLastOrderTimes(viewer.account);
    const tagsOf = tagFinder(pumps);
    return pumps.map((pump) => ({
      ...present(pump),
      lastOrderTime: toWireDate(lastOrderTime(tagsOf(pump))),
      isPrivate: isPrivateTo(viewer.account, pump),
    }));
  }),

  route(api.getInstalledPump, async ({ params, viewer }) => {
    const pump = await findOwnPump(viewer.account, params.pumpId);
    const present = await pumpPresenter([pump], viewer);
    return { ...present(pump), partsList: await pumpParts(pump.productId, viewer, pump.fittedSkuIds) };
  }),

  route(api.getPumpOrders, async ({ params, viewer }) => {
    const pumps = await pumpsOf(viewer.account);
    const pump = found(
      pumps.find(({ id }) => id === params.pumpId),
      'pump.notFound',
    );
    return orderedForTags(tagFinder(pumps)(pump), params, viewer);
  }),

  route(api.addInstalledPump, async ({ params, viewer }) => ({
    pumpId: (await addPump(viewer.account, params)).id,
  })),

  route(api.updateInstalledPump, ({ params: { pumpId, seen, ...edited }, viewer }) =>
    updatePump(viewer.account, pumpId, seen, edited),
  ),

  route(api.deleteInstalledPumps, ({ params, viewer }) => deletePumps(viewer.account, params.ids)),

  route(api.importInstalledPumps, ({ params, viewer }) => importPumps(params.file, params.confirm, viewer), {
    maxBodyBytes: api.PUMP_FILE_LIMITS.bytes + FORM_OVERHEAD_BYTES,
  }),

  route(api.getShutdownList, ({ params, viewer }) => shutdownList(params.pumpIds, viewer)),
];
