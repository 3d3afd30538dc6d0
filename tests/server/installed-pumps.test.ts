import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { foundCompany, removeMember } from '../../services/contract/people/companies';
import { submitOrder } from '../../services/contract/trade/checkout';
import * as pumps from '../../services/contract/trade/installed-pumps';
import * as lists from '../../services/contract/trade/part-lists';
import { addRows, checkRows } from '../../services/contract/trade/quick-order';
import { product } from '../../services/demo/catalogue/products';
import { db } from '../../services/server/platform/context';
import { skuPrices } from '../../services/server/schema/catalogue/products';
import { accounts } from '../../services/server/schema/people/accounts';
import { newCompany } from '../support/company';
import { setContract } from '../support/pricing';
import { cartLines, codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();

const skuOf = (family, code) =>
  product(family, 'NH-100').skus.find(({ valueCodes }) => valueCodes[0] === code).id;
const [RUBBER_IMPELLER, CHROME_IMPELLER] = [skuOf('closedImpeller', '20'), skuOf('closedImpeller', '60')];

const pump = (tag, more = {}) => ({
  tag,
  site: '',
  serialNumber: '',
  productId: product('heavyDuty', 'NH-100').id,
  fittedSkuIds: [],
  ...more,
});
const add = async (buyer, values) => (await buyer.call(pumps.addInstalledPump, values)).pumpId;
const withdraw = (skuId) => mall.run(() => db().delete(skuPrices).where(eq(skuPrices.skuId, skuId)));

describe('installed pumps', () => {
  test('add up their kits in their own materials, and each shows what was ordered for it', async () => {
    const buyer = await trade.newBuyer();
    const rubber = { fittedSkuIds: [RUBBER_IMPELLER] };
    const pumpIds = [];
    for (const values of [pump('P-1', rubber), pump('P-2', rubber), pump('P-3')])
      pumpIds.push(await add(buyer, values));
    const [pumpId] = pumpIds;
    const { partsList } = await buyer.call(pumps.getInstalledPump, { pumpId });
    expect(partsList.parts.filter((part) => part.SKU.startsWith('NOR.0707') && part.inWearKit)).toMatchObject(
      [{ skuId: RUBBER_IMPELLER, isFitted: true }],
    );

    const { rows, notes } = await buyer.call(pumps.getShutdownList, { pumpIds });
    expect(notes).toEqual([]);
    expect((await buyer.call(addRows, { rows })).taken).toHaveLength(rows.length);
    const lines = await cartLines(buyer);
    const tagsOn = (id) => lines.find(({ skuId }) => skuId === id).allocations.map(({ pumpTag }) => pumpTag);
    expect([tagsOn(RUBBER_IMPELLER), tagsOn(CHROME_IMPELLER)]).toEqual([['P-1', 'P-2'], ['P-3']]);

    await buyer.call(submitOrder, submissionOf(await settle(buyer, lines, { type: 2 })));
    await buyer.call(pumps.updateInstalledPump, {
      pumpId,
      ...pump('P-1A', rubber),
      seen: pump('P-1', rubber),
    });
    const history = await buyer.call(pumps.getPumpOrders, { pumpId });
    expect(history.total).toBe(rows.length / 3);
    expect(history.list).toContainEqual(
      expect.objectContaining({ SKU: 'NOR.0707-20', number: 1, pumpTag: 'P-1' }),
    );
    expect((await buyer.call(pumps.getInstalledPumps))[0].lastOrderTime).toBe(history.list[0].createTime);

    const successor = await add(buyer, pump('p-1'));
    expect((await buyer.call(pumps.getPumpOrders, { pumpId })).total).toBe(0);
    expect((await buyer.call(pumps.getPumpOrders, { pumpId: successor })).total).toBe(history.total);
  });

  test('never get another material when theirs is off sale', async () => {
    const buyer = await trade.newBuyer();
    const fitted = skuOf('throatbush', '80');
    const pumpId = await add(buyer, pump('P-1', { fittedSkuIds: [fitted] }));
    await withdraw(fitted);
    const { rows, notes } = await buyer.call(pumps.getShutdownList, { pumpIds: [pumpId, 999_999] });
    expect(rows.filter(({ partNumber }) => partNumber.startsWith('NOR.1307'))).toEqual([]);
    expect(notes).toEqual([
      expect.stringMatching(/^P-1: .* lacks NOR.1307-80/),
      expect.stringContaining('deleted'),
    ]);
  });

  test('are shared: colleagues’ edits merge, unless they change the same detail', async () => {
    const { manager, requester, payables } = await newCompany(mall);
    const seen = pump('P-1');
    const pumpId = await add(requester, seen);
    const edit = (who, changes) =>
      codeOf(who, pumps.updateInstalledPump, { pumpId, ...seen, ...changes, seen });
    expect(await edit(manager, { site: 'Mill' })).toBe(Code.ok);
    expect(await edit(requester, { serialNumber: '77' })).toBe(Code.ok);
    expect(await edit(requester, { site: 'Pit' })).toBe(Code.staleVersion);
    expect(await edit(payables, { tag: 'X' })).toBe(Code.forbidden);
    expect(await payables.call(pumps.getInstalledPumps)).toMatchObject([
      { site: 'Mill', serialNumber: '77' },
    ]);
  });

  test.each([
    ['already has the tag', pump('p-1')],
    ['not a pump model', pump('P-2', { productId: product('throatbush', 'NH-100').id })],
    ['does not fit', pump('P-2', { fittedSkuIds: [product('throatbush', 'NH-75').skus[0].id] })],
    ['only one material', pump('P-2', { fittedSkuIds: [RUBBER_IMPELLER, CHROME_IMPELLER] })],
  ])('are refused with “%s”', async (reason, values) => {
    const buyer = await mall.newBuyer();
    await add(buyer, pump('P-1'));
    expect((await buyer.attempt(pumps.addInstalledPump, values)).message).toContain(reason);
  });

  test('of the demo make a complete shutdown list for its buyer and its company', async () => {
    for (const email of ['buyer@example.com', 'planner@example.com']) {
      const buyer = await mall.as(email);
      const pumpIds = (await buyer.call(pumps.getInstalledPumps)).map(({ pumpId }) => pumpId);
      const { tags, rows, notes } = await buyer.call(pumps.getShutdownList, { pumpIds });
      const statuses = new Set((await buyer.call(checkRows, { rows })).rows.map(({ status }) => status));
      expect([tags.length, notes, [...statuses]]).toEqual([10, [], ['ok']]);
    }
  });
});

describe('a file of pumps', () => {
  const file = (text) => new File([text], 'pumps.csv');
  const check = (buyer, text, confirm?) =>
    buyer.call(pumps.importInstalledPumps, { file: file(text), confirm });

  test('gets a verdict for every row, and is saved once it is confirmed', async () => {
    const buyer = await mall.newBuyer();
    await add(buyer, pump('P-0', { site: 'Mill', serialNumber: '7', fittedSkuIds: [RUBBER_IMPELLER] }));
    const text = `Pump register
Tag no.;Site;Pump model;S/N;Materials;Throatbush material;Motor kW
p-0;Pit;;;;;55
P-1;Mill;nh 100;00451;"rubber; Closed impeller: high chrome";;55
P-2;Mill;NH-100;;NOR.0707-20;ceramic;55
P-3;Mill;NH-100;;NOR.0707-20;Карбид кремния;55
P-4;Mill;XX-9;;;;
P-5;Mill;NH-100;;;;
P-5;Pit;NH-100;;;;
;Mill;NH-100;;;;
P-6;Mill;NH-100;;rubber, polyurethane;;
P-7;Mill;NH-100;1.23E+11;;;
P-8;Mill;NH-10.0;;;;`;
    const { rows, notes, digest } = await check(buyer, text);
    expect(rows.map(({ row, status, message }) => `${row} ${status} ${message}`)).toEqual(
      [
        /^3 changed Site: Mill → Pit$/,
        /^4 new .*NH-100 · Site: Mill · Serial number: 00451 · Closed impeller NH-100: High-chrome iron · .*Throatbush NH-100: Natural rubber/,
        /^5 invalid .*“throatbush” is not made in “ceramic”/,
        /^6 new .*Natural rubber · Throatbush NH-100: Silicon carbide$/,
        /^7 invalid No pump model/,
        /^8 invalid Rows 8, 9 have the same tag/,
        /^9 invalid Rows 8, 9/,
        /^10 invalid The row has no tag/,
        /^11 invalid One part is given two materials/,
        /^12 invalid .*1.23E\+11/,
        /^13 invalid No pump model/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(notes).toEqual([expect.stringContaining('1'), 'This column was not used: G (Motor kW)']);
    expect(await buyer.call(pumps.getInstalledPumps)).toHaveLength(1);

    await check(buyer, text, digest);
    expect(await buyer.call(pumps.getInstalledPumps)).toMatchObject([
      { tag: 'P-1' },
      { tag: 'P-3' },
      { tag: 'P-0', site: 'Pit', serialNumber: '7', fitted: [{ skuId: RUBBER_IMPELLER }] },
    ]);
    const again = { file: file(text), confirm: digest };
    expect(await codeOf(buyer, pumps.importInstalledPumps, again)).toBe(Code.staleVersion);
    expect((await check(buyer, text)).rows.filter(({ status }) => status === 'unchanged')).toHaveLength(3);
  });

  test.each(['位号,型号,材质\nP-1,NH-100,橡胶', 'Repère;Modèle;Matériaux\nP-1;NH-100;caoutchouc'])(
    'is read in other languages: %s',
    async (text) => {
      const { rows } = await check(await mall.newBuyer(), text);
      expect(rows).toMatchObject([{ status: 'new', message: expect.stringContaining('Natural rubber') }]);
    },
  );
});

describe('a named list', () => {
  const row = (partNumber, more = {}) => ({ row: 1, partNumber, quantity: '2', ...more });

  test('is ordered with today’s replacements, and says which part is gone', async () => {
    const buyer = await trade.newBuyer();
    const gone = product('expeller', 'NH-75').skus[0];
    const rows = [row('NOR.0707-55', { pumpTag: 'P-1' }), row(gone.partNumber, { chosenSkuId: gone.id })];
    const create = () => buyer.call(lists.createPartList, { name: 'Spares', rows });
    const { listId } = await create();
    expect((await create()).listId).toBe(listId);
    await withdraw(gone.id);
    const saved = await buyer.call(lists.getPartList, { listId });
    expect((await buyer.call(checkRows, saved)).rows).toMatchObject([
      { status: 'superseded', SKU: 'NOR.0707-60' },
      { status: 'unknown', message: expect.stringContaining('not sold') },
    ]);
    await buyer.call(addRows, saved);
    expect(await cartLines(buyer)).toMatchObject([{ SKU: 'NOR.0707-60', allocations: [{ pumpTag: 'P-1' }] }]);
  });

  test('is priced by the company’s contract of today, on the part that replaces a saved one', async () => {
    const { companyId, manager, requester } = await newCompany(mall);
    const { listId } = await manager.call(lists.createPartList, {
      name: 'Spares',
      rows: [row('NOR.0707-55')],
    });
    await setContract(trade.staff, companyId, ['NOR.0707-60', 111], ['NOR.0707-60', 99, 2]);
    const saved = await requester.call(lists.getPartList, { listId });
    expect((await requester.call(checkRows, saved)).rows).toMatchObject([{ SKU: 'NOR.0707-60', price: 99 }]);
    await requester.call(addRows, saved);
    expect(await cartLines(requester)).toMatchObject([{ price: 99, number: 2 }]);
  });

  test('takes two colleagues’ changes to different rows, and loses none to the same row', async () => {
    const { manager, requester } = await newCompany(mall);
    const { listId } = await manager.call(lists.createPartList, {
      name: 'Spares',
      rows: [row('A'), row('B')],
    });
    const { version, rows } = await requester.call(lists.getPartList, { listId });
    const change = (who, seen, quantity?) =>
      codeOf(who, lists.changeListRow, { listId, seen, row: quantity && { ...seen, quantity } });

    expect(await Promise.all([change(manager, rows[0], '5'), change(requester, rows[1], '6')])).toEqual([
      Code.ok,
      Code.ok,
    ]);
    expect(await change(manager, rows[0], '5')).toBe(Code.ok);
    const stale = [
      await change(requester, rows[0], '7'),
      await change(requester, rows[0]),
      await codeOf(requester, lists.addListRows, { listId, version, rows: [row('C')] }),
      await codeOf(requester, lists.deletePartList, { listId, version }),
    ];
    expect(new Set(stale)).toEqual(new Set([Code.staleVersion]));
    expect((await manager.call(lists.getPartList, { listId })).rows).toMatchObject([
      { quantity: '5' },
      { quantity: '6' },
    ]);
    expect((await requester.attempt(lists.createPartList, { name: 'SPARES', rows })).message).toContain(
      'already a list',
    );
  });
});

describe('a company’s pumps and lists', () => {
  async function addBoth(buyer, name) {
    await add(buyer, pump(name));
    await buyer.call(lists.createPartList, { name, rows: [{ row: 1, partNumber: 'A', quantity: '1' }] });
  }
  const seenBy = async (buyer) =>
    [...(await buyer.call(pumps.getInstalledPumps)), ...(await buyer.call(lists.getPartLists))].map(
      ({ tag, name, isPrivate }) => `${tag ?? name}${isPrivate ? ' (private)' : ''}`,
    );
  const enter = ({ account }, companyId) =>
    mall.run(() =>
      db()
        .update(accounts)
        .set({ companyId, companyRoles: ['requester'] })
        .where(eq(accounts.id, account.id)),
    );

  test.each([
    [1, ['A', 'A'], ['A', 'A']],
    [0, ['A (private)', 'A (private)'], []],
  ])('include the founder’s with ifShareRecords=%i', async (ifShareRecords, own, colleagues) => {
    const [founder, colleague] = [await mall.newBuyer(), await mall.newBuyer()];
    await addBoth(founder, 'A');
    await enter(colleague, (await founder.call(foundCompany, { name: 'Founded', ifShareRecords })).companyId);
    expect([await seenBy(founder), await seenBy(colleague)]).toEqual([own, colleagues]);
  });

  test('stay when their author is removed, who keeps only those from before', async () => {
    const [{ companyId, manager }, member] = [await newCompany(mall), await mall.newBuyer()];
    await addBoth(member, 'Before');
    await enter(member, companyId);
    await addBoth(member, 'During');
    await manager.call(removeMember, { buyerUserId: member.account.id });
    expect([await seenBy(manager), await seenBy(member)]).toEqual([
      ['During', 'During'],
      ['Before', 'Before'],
    ]);
  });

  test('are what an import changes, where a private pump has the same tag', async () => {
    const [{ companyId, manager }, member] = [await newCompany(mall), await mall.newBuyer()];
    await add(member, pump('P-1', { site: 'Yard' }));
    await add(manager, pump('P-1', { site: 'Mill' }));
    await enter(member, companyId);
    const file = new File(['Tag,Site\nP-1,Pit'], 'pumps.csv');
    const { digest } = await member.call(pumps.importInstalledPumps, { file });
    await member.call(pumps.importInstalledPumps, { file, confirm: digest });
    expect(await manager.call(pumps.getInstalledPumps)).toMatchObject([{ site: 'Pit' }]);
  });
});
