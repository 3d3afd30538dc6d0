import { eq } from 'drizzle-orm';
import { getOrderChanges } from '../../services/contract/staff/erp';
import { db, transaction } from '../../services/server/platform/context';
import { orders } from '../../services/server/schema/trade/orders';
import { gate } from '../support/gate';
import { tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const changesAfter = (cursor) => trade.staff.call(getOrderChanges, { cursor, pageSize: 100 });
const setRemark = (orderId, remark) => db().update(orders).set({ remark }).where(eq(orders.id, orderId));

test('a change that began first and commits last is not missed', async () => {
  const start = await changesAfter(undefined);
  const [slowId, quickId] = start.list.map(({ orderId }) => orderId);
  const [written, mayCommit] = [gate(), gate()];
  const slow = mall.run(() =>
    transaction(async () => {
      await setRemark(slowId, 'slow');
      written.open();
      await mayCommit.opened;
    }),
  );
  await written.opened;
  await mall.run(() => setRemark(quickId, 'quick'));

  const first = await changesAfter(start.cursor);
  mayCommit.open();
  await slow;
  const second = await changesAfter(first.cursor);
  expect([first, second].map(({ list }) => list.map(({ remark }) => remark))).toEqual([['quick'], ['slow']]);
});

test('readers that poll beside writers each end with every order as it is', async () => {
  const start = await changesAfter(undefined);
  const ids = start.list.slice(0, 4).map(({ orderId }) => orderId);
  const writing = { isDone: false };
  async function follow() {
    const seen = {};
    for (let { cursor } = start, isLast = false; !isLast;) {
      isLast = writing.isDone;
      const page = await changesAfter(cursor);
      for (const { orderId, remark } of page.list) seen[orderId] = remark;
      cursor = page.cursor;
    }
    return seen;
  }
  const readers = Promise.all([follow(), follow()]);
  await Promise.all(
    ids.map(async (id) => {
      for (let turn = 1; turn <= 20; turn++)
        await mall.run(() => transaction(() => setRemark(id, `turn ${turn}`)));
    }),
  );
  writing.isDone = true;
  expect(await readers).toEqual(Array(2).fill(Object.fromEntries(ids.map((id) => [id, 'turn 20']))));
});
