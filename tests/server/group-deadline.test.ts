import { Code } from '../../services/contract/codes';
import { extendDeadline, rejectReceipt } from '../../services/contract/staff/trade';
import { getGroupSettlement, submitOrder } from '../../services/contract/trade/checkout';
import { getOrder } from '../../services/contract/trade/orders';
import { checkPay, demoPay, uploadReceipt } from '../../services/contract/trade/payment';
import { PayTarget } from '../../services/contract/trade/pay-target';
import { getProforma } from '../../services/contract/trade/proforma';
import { DAY, HOUR } from '../../services/server/platform/durations';
import { codeOf, submissionOf, tradingMall, upload } from '../support/trade';

const { mall, trade } = await tradingMall();

/** A paid starter and an unpaid joiner, who has three days to pay unless the group ends first. */
async function joinedGroup(groupHours) {
  const item = await trade.newItem();
  const shopGroupWorkId = await trade.newCampaign(item, { kind: 'groupBuy', groupSize: 3, groupHours });
  async function enter(collageId) {
    const buyer = await trade.newBuyer();
    const request = { ...item, number: 1, shopGroupWorkId, collageId, type: collageId ? 2 : 1 };
    const settlement = await buyer.call(getGroupSettlement, request);
    const pay = await buyer.call(submitOrder, { ...submissionOf(settlement), ...request });
    return { buyer, settlement, pay, order: { orderId: pay.orders[0].orderId, type: PayTarget.order } };
  }
  const starter = await enter();
  await starter.buyer.call(demoPay, starter.order);
  const groupEnd = (await starter.buyer.call(getOrder, starter.order)).deadline;
  return { starter, groupEnd, joiner: await enter(starter.pay.collageId) };
}

async function deadlinesShown({ buyer, order }) {
  const bill = await buyer.call(checkPay, order);
  const { deadline } = await buyer.call(getOrder, order);
  const { validUntil } = await buyer.call(getProforma, order);
  return [...new Set([bill.payDeadline, bill.orders[0].payDeadline, deadline, validUntil])];
}

test('a joiner is never given a day to pay that is after the end of the group', async () => {
  const { starter, joiner, groupEnd } = await joinedGroup(24);
  expect(await deadlinesShown(joiner)).toEqual([groupEnd]);
  expect([starter.settlement.payDeadline, joiner.settlement.payDeadline]).toEqual(['', groupEnd]);

  await joiner.buyer.call(uploadReceipt, { ...joiner.order, receipt: await upload(joiner.buyer) });
  await trade.staff.call(rejectReceipt, { ...joiner.order, reason: 'Unreadable' });
  expect(await deadlinesShown(joiner)).toEqual([groupEnd]);

  await trade.staff.call(extendDeadline, { ...starter.order, days: 1 });
  const extendedEnd = (await starter.buyer.call(getOrder, starter.order)).deadline;
  expect(extendedEnd > groupEnd).toBe(true);
  expect(await deadlinesShown(joiner)).toEqual([extendedEnd]);
});

test('in a group that lasts longer, the joiner keeps the usual time to pay', async () => {
  const { joiner } = await joinedGroup(240);
  expect(joiner.settlement.payDeadline).toBe('');
  expect(Math.round((await joiner.buyer.call(getOrder, joiner.order)).time / DAY)).toBe(3);
  expect(await deadlinesShown(joiner)).toHaveLength(1);
});

test('a joiner cannot pay between the end of the group and the job that fails it', async () => {
  const { joiner } = await joinedGroup(1);
  mall.clock.advance(2 * HOUR);
  expect(await codeOf(joiner.buyer, demoPay, joiner.order)).toBe(Code.orderStateForbids);
});
