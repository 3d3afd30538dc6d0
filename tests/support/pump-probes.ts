// The privacy test's probes of installed pumps and named lists.
import { addInstalledPump } from '../../services/contract/trade/installed-pumps';
import { createPartList } from '../../services/contract/trade/part-lists';
import { product } from '../../services/demo/catalogue/products';
import type { TestCaller } from './caller';

/** Gives the victim a pump and a list with the `secret` in their names, and returns an intruder's tries at them. */
export async function pumpProbes({ empty, harmless, notFound }, victim: TestCaller, secret: string) {
  const productId = product('heavyDuty', 'NH-100').id;
  const pump = { tag: secret, site: secret, serialNumber: '', productId, fittedSkuIds: [] };
  const { pumpId } = await victim.call(addInstalledPump, pump);
  const row = { row: 1, partNumber: secret, quantity: '1' };
  const { listId } = await victim.call(createPartList, { name: secret, rows: [row] });
  const file = new File([`Tag,Model\n${secret.toUpperCase()},NH-100`], 'pumps.csv');
  return {
    '/myPumps/getAll': empty(),
    '/myPumps/getById': notFound({ pumpId }),
    '/myPumps/getOrders': notFound({ pumpId }),
    '/myPumps/getShutdownList': notFound({ pumpIds: [pumpId] }),
    '/myPumps/update': notFound({ pumpId, ...pump, site: 'x', seen: pump }),
    '/myPumps/delete': harmless({ ids: [pumpId] }),
    '/myPumps/import': harmless({ file }),
    '/myPumps/add': harmless(pump),
    '/lists/getAll': empty(),
    '/lists/getById': notFound({ listId }),
    '/lists/addRows': notFound({ listId, version: 1, rows: [row] }),
    '/lists/changeRow': notFound({ listId, seen: row }),
    '/lists/rename': notFound({ listId, name: 'x', seenName: secret }),
    '/lists/delete': notFound({ listId, version: 1 }),
    '/lists/create': harmless({ name: secret, rows: [row] }),
  };
}
