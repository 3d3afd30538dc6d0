// A backup of the first release, read and traded on. The tests share it, and the first ones change nothing.
import { withoutMissingAccounts } from '../../services/cli/mall/demo-accounts';
import { getFavouriteProducts } from '../../services/contract/content/favourites';
import { getCanvas } from '../../services/contract/content/canvas';
import { searchProducts } from '../../services/contract/catalogue/search';
import { login } from '../../services/contract/people/accounts';
import { foundCompany } from '../../services/contract/people/companies';
import { getOrderChanges } from '../../services/contract/staff/erp';
import { confirmTransfer, getStaffAfterSales, shipOrder } from '../../services/contract/staff/trade';
import { getAfterSale, getRefundQuote, sendReturn } from '../../services/contract/trade/after-sale';
import { getDocument, getOrderDocuments } from '../../services/contract/trade/documents';
import { getStatement } from '../../services/contract/trade/invoices';
import { confirmReceipt, getOrder, getOrders, OrderState } from '../../services/contract/trade/orders';
import { getFulfilment } from '../../services/contract/trade/shipments';
import { demoSettings } from '../../services/demo/settings';
import replies from '../fixtures/released-replies.json';
import { changedTables, openFixture } from '../support/backups';
import { fulfilmentIn, invoicesOf } from '../support/fulfilment';
import { setTax } from '../support/pricing';
import { PIXEL, tradingMall } from '../support/trade';

const BACKUP = 'format-1.backup';
const ORDERS = { returning: 5, shipped: 8, paid: 9, withReceipt: 10, shippedInChina: 13 };

const { mall } = await tradingMall();
await openFixture(mall, BACKUP);
const changed = await changedTables(mall, BACKUP);
const [staff, buyer] = [await mall.as('staff@example.com'), await mall.as('buyer@example.com')];
const { ship, decide, returnGoods } = fulfilmentIn(mall, staff);

const orderOf = (orderId: number) => buyer.call(getOrder, { orderId });

test('every row is there as it was, but for the line breaks that a migration gives messages', () => {
  expect(changed.filter((table) => table !== 'notices')).toEqual([]);
});

// The recorded replies leave out countdowns and revisions, and `ifAfter`, since the rest of a line can now be claimed.
test.each(replies)('$path $params answers with all that the release did', async ({ path, params, data }) => {
  const caller = path.startsWith('/staff/') || path === '/canvas/listCanvases' ? staff : buyer;
  expect(await caller.attempt({ method: 'GET', path }, params)).toMatchObject({ code: '200', data });
});

test('its passwords, search, favourites, pages and files work', async () => {
  const credentials = { type: 2, email: 'buyer@example.com', password: 'Volute#2026' };
  const returning = mall.visitor.with(await mall.visitor.call(login, credentials));
  expect((await returning.call(searchProducts, { search: 'NOR.0707-60' })).list[0].price).toBeGreaterThan(0);
  expect((await returning.call(getFavouriteProducts)).list.map(({ SKU }) => SKU)).toEqual([
    expect.stringMatching(/^NOR/),
    expect.stringMatching(/^NOR/),
    'NOR.1307-60',
  ]);
  expect((await returning.call(getCanvas, { terminal: 4, type: 1 })).json).toContain('componentContent');
  expect(Buffer.from(await (await mall.app.request('/api/file/kept.gif')).arrayBuffer())).toEqual(PIXEL);
});

test('only the demo accounts that it has are offered', async () => {
  const { demo } = await mall.run(() => withoutMissingAccounts(demoSettings));
  const offered = demo.accounts.map(({ email }) => email);
  expect(offered).toContain('buyer@example.com');
  expect(offered).not.toContain('manager@example.com');
});

test('a shipped order has one whole shipment and owes nothing, and every order is in the feed', async () => {
  const { list } = await buyer.call(getOrders, { pageSize: 100 });
  expect(list).toHaveLength(12);
  for (const { orderId, payable } of list) {
    const { deliverFormid, dileveryTime, receiveTime, skus } = await orderOf(orderId);
    const units = skus.map(({ skuId, number }) => ({ skuId, number }));
    const whole = { deliverFormid, dileveryTime, receiveTime, invoiceNumber: '', skus: units };
    expect((await buyer.call(getFulfilment, { orderId })).shipments).toMatchObject(
      dileveryTime ? [whole] : [],
    );
    for (const { kind, id } of await buyer.call(getOrderDocuments, { orderId }))
      expect((await buyer.call(getDocument, { kind, id })).breakdown.payable).toBe(payable);
  }
  expect((await buyer.call(getStatement)).balances).toEqual([]);
  expect((await staff.call(getOrderChanges, { pageSize: 100 })).list).toHaveLength(24);
});

describe('once the market has a tax, and the buyer a company', () => {
  let colleague;
  beforeAll(async () => {
    await setTax(staff, buyer.account.marketId, { percent: 20, included: false });
    const { companyId } = await buyer.call(foundCompany, { name: 'Test Mining', ifShareRecords: 1 });
    colleague = await mall.newBuyer({ companyId, companyRoles: ['approver'] });
  });

  test('colleagues see the old orders, at their old totals', async () => {
    const totalsFor = ({ list }) => list.map(({ orderId, price }) => [orderId, price]);
    const { data } = replies.find(({ path }) => path === getOrders.path);
    expect(totalsFor(await colleague.call(getOrders, { pageSize: 100 }))).toEqual(totalsFor(data));
  });

  test('claims keep their amounts, and leave the rest of their lines to claim', async () => {
    const { list } = await staff.call(getStaffAfterSales, {});
    expect(list.map(({ price, goods, freight }) => [price, goods + freight])).toEqual([
      [179, 179],
      [153, 153],
      [340, 340],
      [81, 81],
    ]);

    const [{ afterId, orderId, skus: claimed }] = list;
    await decide(afterId);
    const line = (await orderOf(orderId)).skus.find(({ skuId }) => skuId === claimed[0].skuId);
    const skus = [{ skuId: line.skuId, number: line.claimableNumber }];
    expect(line.claimableNumber).toBe(line.number - 1);
    expect((await buyer.call(getRefundQuote, { orderId, goodsState: 1, skus })).goods).toBe(
      line.actualPrice - 179,
    );
  });

  test('a return that was under way ends in its refund, with no credit note', async () => {
    const afterId = 3;
    await buyer.call(sendReturn, { afterId, express: 3, deliverFormid: 'BACK' });
    await decide(afterId, 'acceptGoods');
    expect(await buyer.call(getAfterSale, { afterId })).toMatchObject({ price: 153 });
    expect(await orderOf(ORDERS.returning)).toMatchObject({ state: OrderState.done, refundDue: 153 });
    expect(await invoicesOf(buyer, ORDERS.returning)).toEqual([]);
  });

  test('a shipped order cannot ship again, and is received and returned', async () => {
    const orderId = ORDERS.shipped;
    await expect(ship(orderId)).rejects.toThrow('/staff/shipment/create answered');
    await buyer.call(confirmReceipt, { orderId });
    const { state, skus } = await orderOf(orderId);
    expect(state).toBe(OrderState.done);
    const units = skus.map(({ skuId, number }) => ({ skuId, number }));
    expect(await returnGoods(buyer, orderId, units)).toMatchObject({ goods: 1140, tax: { amount: 0 } });
  });

  test.each([
    ['was paid', ORDERS.paid, 494],
    ['had a receipt waiting', ORDERS.withReceipt, 3860],
  ])('an order that %s ships, and its invoice is settled and has no tax', async (_, orderId, total) => {
    if (orderId === ORDERS.withReceipt) await staff.call(confirmTransfer, { orderId });
    await staff.call(shipOrder, { orderId, express: 3, deliverFormid: `T${orderId}` });
    expect(await invoicesOf(buyer, orderId)).toMatchObject([{ total, tax: 0, status: 'settled' }]);
  });
});

test('a shipment counts as received at the deadline that its order had', async () => {
  async function stateAt(time: string) {
    mall.clock.set(new Date(time));
    await mall.runJobs();
    const { state } = await (
      await mall.as('buyer-zh@example.com')
    ).call(getOrder, { orderId: ORDERS.shippedInChina });
    return state;
  }
  expect(await stateAt('2027-01-06T22:00Z')).toBe(OrderState.pendingReceipt);
  expect(await stateAt('2027-01-06T23:00Z')).toBe(OrderState.done);
});
