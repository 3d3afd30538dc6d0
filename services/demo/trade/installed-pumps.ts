// The demo's main buyer and its company each run a plant of pumps, and have lists and an earlier order for them.
import type { Entry } from '../../contract/trade/quick-order';
import { now } from '../../server/platform/context';
import { DAY, later } from '../../server/platform/durations';
import { onlyRow } from '../../server/platform/queries/only-row';
import { installedPumps } from '../../server/schema/trade/installed-pumps';
import type { SignedInViewer } from '../../server/people/accounts/viewer';
import { ownerOf } from '../../server/people/companies/ownership';
import { placeOrders } from '../../server/trade/checkout/place-orders';
import { settle } from '../../server/trade/checkout/settle';
import { sortedIds } from '../../server/trade/installed-pumps/save';
import { findOrder } from '../../server/trade/orders/find';
import { createList } from '../../server/trade/part-lists/part-lists';
import { billOfCheckout } from '../../server/trade/payment/bills';
import { ACCOUNTS } from '../accounts';
import { MATERIALS } from '../catalogue/options';
import { partsOf, product, type FamilyName } from '../catalogue/products';
import { insertRows } from '../insert-rows';
import { daysAgo, viewerOf } from './backdating';
import { companyMember } from './customer-company';
import { DELIVERED } from './order-steps';

type DemoPump = [
  tag: string,
  site: string,
  family: FamilyName,
  model: string,
  material?: keyof typeof MATERIALS,
];

const PUMPS: DemoPump[] = [
  ['P-101A', 'Concentrator', 'heavyDuty', 'NH-150'],
  ['P-101B', 'Concentrator', 'heavyDuty', 'NH-150'],
  ['P-104A', 'Concentrator', 'heavyDuty', 'NH-100', 'rubber'],
  ['P-104B', 'Concentrator', 'heavyDuty', 'NH-100', 'rubber'],
  ['P-210', 'Flotation', 'froth', 'NF-100'],
  ['P-212', 'Flotation', 'rubberLined', 'NR-100'],
  ['P-215', 'Flotation', 'rubberLined', 'NR-100', 'polyurethane'],
  ['P-301', 'Tailings', 'heavyDuty', 'NH-100'],
  ['P-302', 'Tailings', 'heavyDuty', 'NH-100'],
  ['P-303', 'Tailings', 'heavyDuty', 'NH-75', 'polyurethane'],
];

/** These parts are fitted in a pump's own material, where it has one. */
const LINED = ['impeller-closed', 'throatbush'];

function pumpRow([tag, site, family, model, material]: DemoPump, index: number) {
  const pump = product(family, model);
  const variants = partsOf(pump).flatMap((part) => (LINED.includes(part.family.subject) ? part.skus : []));
  const fitted = variants.filter(
    ({ valueCodes }) => material && valueCodes.includes(MATERIALS[material].code),
  );
  return {
    tag,
    site,
    serialNumber: `DEMO-${24_100 + 37 * index}`,
    productId: pump.id,
    fittedSkuIds: sortedIds(fitted.map(({ id }) => id)),
  };
}

const listRow = (partNumber: string, description: string, quantity: number, pumpTag = ''): Entry => ({
  row: 1,
  partNumber,
  description,
  quantity: String(quantity),
  pumpTag,
});

/** The list has a superseded number, a part that is sold in packs, and one that is no longer sold. */
const CRITICAL_SPARES = [
  listRow('NOR.0707-55', 'Closed impeller NH-100', 1, 'P-301'),
  listRow('NOR.0707-55', 'Closed impeller NH-100', 1, 'P-302'),
  listRow('NOR.0707-20', 'Closed impeller NH-100', 2, 'P-104A'),
  listRow('NOR.1309-60', 'Throatbush NH-150', 2, 'P-101A'),
  listRow('NOR.4208-00', 'Gland packing set GP-130E', 3),
  listRow('NOR.1309-45', 'Throatbush NH-150, earlier pattern', 1, 'P-101B'),
];

const ORDERED_DAYS_AGO = 120;

async function orderThroatbushes(viewer: SignedInViewer): Promise<void> {
  const needBy = later(now(), 21 * DAY)
    .toISOString()
    .slice(0, 10);
  const allocations = ['P-301', 'P-302'].map((pumpTag) => ({
    number: 1,
    pumpTag,
    reference: 'WO-DEMO-41',
    needBy,
  }));
  const lines = [{ skuId: product('throatbush', 'NH-100').skus[0].id, quantity: 2, allocations }];
  const settled = await settle(
    { lines, addressId: undefined, platformCoupon: 0, shopCoupon: () => 0 },
    viewer,
  );
  const { id } = onlyRow((await billOfCheckout(await placeOrders(settled, {}, viewer))).orders);
  for (const step of DELIVERED) await step(await findOrder(id));
}

export async function seedInstalledPumps(): Promise<void> {
  for (const viewer of [await viewerOf(ACCOUNTS.en.id), await companyMember('planner')]) {
    const { account } = viewer;
    await insertRows(
      installedPumps,
      PUMPS.map((pump, index) => ({ ...ownerOf(account), ...pumpRow(pump, index) })),
    );
    await daysAgo(30, () => createList(account, 'Critical spares (demo)', CRITICAL_SPARES));
    await daysAgo(ORDERED_DAYS_AGO, () => orderThroatbushes(viewer));
  }
}
