import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { addReviews, getReviewTab } from '../../services/contract/content/reviews';
import { toWireDate } from '../../services/contract/dates';
import { saveAddress } from '../../services/contract/people/addresses';
import * as desk from '../../services/contract/staff/quotations';
import { confirmTransfer, decideAfterSale, shipOrder } from '../../services/contract/staff/trade';
import { getRefundableLines, submitAfterSale } from '../../services/contract/trade/after-sale';
import { buyAgain } from '../../services/contract/trade/cart';
import { getProducts } from '../../services/contract/content/canvas';
import { getDocument } from '../../services/contract/trade/documents';
import { cancelOrder, confirmReceipt, getOrder, getOrders } from '../../services/contract/trade/orders';
import * as api from '../../services/contract/trade/quotations';
import { db } from '../../services/server/platform/context';
import { DAY } from '../../services/server/platform/durations';
import { products, skuPrices } from '../../services/server/schema/catalogue/products';
import { taxRates } from '../../services/server/schema/catalogue/tax';
import { accounts } from '../../services/server/schema/people/accounts';
import { newCompany } from '../support/company';
import { setContract } from '../support/pricing';
import {
  accept,
  customLine,
  everyLine,
  idsIn,
  quotingBy,
  read,
  refusal,
  toolsOf,
} from '../support/quotations';
import { ADDRESS, cartLines, codeOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const quoting = quotingBy(staff);
const { change, mailTo, after } = toolsOf(mall);

describe('accepting', () => {
  test('makes one order for each shop at the quoted terms, whatever changed since', async () => {
    const buyer = await trade.newBuyer({ market: 'fr' });
    const { marketId } = buyer.account;
    const [liner, seal] = [await trade.newItem({ stock: 10 }), await trade.newItem({ shopId: 2, stock: 1 })];
    const setTax = async (rate) => {
      await mall.run(() => db().delete(taxRates).where(eq(taxRates.marketId, marketId)));
      await mall.run(() =>
        db()
          .insert(taxRates)
          .values({ marketId, name: { en: 'VAT' }, rate, included: false }),
      );
    };
    await setTax(20_000);
    const allocations = [{ number: 4, reference: 'WO-1', pumpTag: 'P-1', needBy: '2031-01-02' }];
    const quotation = await quoting.quote(
      buyer,
      [
        { ...liner, number: 4, allocations },
        { ...seal, number: 3 },
      ],
      ({ lines: [first, second] }) => ({
        lines: [
          { ...first, price: 80.01, number: 5 },
          { ...second, price: 90, leadTimeDays: 14 },
          customLine({ unit: 'set' }),
        ],
        deliveries: { 1: { exWorks: false, freight: 35.5 } },
      }),
    );
    expect(quotation.offer).toMatchObject({ goods: 1170.05, freight: 35.5, payable: 1446.66 });

    await setTax(5000);
    await change(skuPrices, eq(skuPrices.skuId, liner.skuId), { price: 1 });
    await trade.newCampaign(seal, { kind: 'shopSeckill', price: 1 });
    await trade.giveCoupon(buyer, 5000);
    const orders = await accept(buyer, quotation, { purchaseOrderNumber: 'PO-7' });

    expect(orders).toMatchObject([
      {
        payable: 1122.66,
        logisticsPrice: 35.5,
        discountPrice: 0,
        exWorks: false,
        purchaseOrderNumber: 'PO-7',
        quotationCode: quotation.code,
        skus: [
          { skuId: liner.skuId, price: 80.01, number: 5, allocations: [{ ...allocations[0], number: 5 }] },
          { productId: 0, productName: 'Base frame', price: 500, unit: 'set', leadTimeDays: 20 },
        ],
      },
      { payable: 324, exWorks: true, skus: [{ price: 90, leadTimeDays: 14, activityType: 0 }] },
    ]);
    expect([await trade.stockOf(liner), await trade.stockOf(seal)]).toEqual([5, 1]);

    const sheet = await buyer.call(getDocument, { kind: 'quotation', id: quotation.offer.documentId });
    expect(sheet).toMatchObject({
      number: `${quotation.code}-1`,
      breakdown: { payable: 1446.66 },
      tax: { percent: 20 },
      consignments: [{ skus: [{ number: 5 }, { number: 1 }] }, { incoterm: 'EXW', skus: [{ number: 3 }] }],
    });
    const confirmation = await buyer.call(getDocument, { kind: 'confirmation', id: orders[0].orderId });
    expect(confirmation.quotationNumber).toBe(quotation.code);
  });

  test('happens once: a repeat gets the same order, and a colleague is told', async () => {
    const { manager, requester } = await newCompany(mall);
    const item = await trade.newItem({ stock: 5 });
    const quotation = await quoting.quote(requester, [item]);
    const replies = await Promise.all(
      [requester, manager, requester].map((member) => member.attempt(api.acceptQuotation, quotation)),
    );
    const made = replies.filter(({ code }) => code === Code.ok);
    expect(new Set(made.map(({ data }) => data.orderId)).size).toBe(1);
    expect(replies.find(({ code }) => code !== Code.ok).message).toContain('already been accepted');
    expect([(await manager.call(getOrders)).total, await trade.stockOf(item)]).toEqual([1, 4]);

    const otherNumber = { ...quotation, purchaseOrderNumber: 'PO-2' };
    for (const member of [requester, manager]) {
      expect(await codeOf(member, api.acceptQuotation, otherNumber)).toBe(Code.quotationStateForbids);
    }
    expect(await refusal(staff, desk.sendQuotation, await quoting.draft(quotation.quotationId))).toContain(
      'accepted',
    );
  });

  test('from a second tab with another address or way to pay is refused, not taken for a repeat', async () => {
    const buyer = await mall.newBuyer();
    const quotation = await quoting.quote(buyer, [await trade.newItem()]);
    const here = await buyer.call(saveAddress, ADDRESS);
    const there = await buyer.call(saveAddress, { ...ADDRESS, receiveName: 'Workshop' });
    const sent = { ...quotation, receiveId: here.receiveId, onAccount: 0 };
    const { orderId } = await buyer.call(api.acceptQuotation, sent);

    expect(await buyer.call(api.acceptQuotation, sent)).toMatchObject({ orderId });
    for (const other of [{ receiveId: there.receiveId }, { onAccount: 1 }]) {
      expect(await codeOf(buyer, api.acceptQuotation, { ...sent, ...other })).toBe(
        Code.quotationStateForbids,
      );
    }
  });

  test('is refused, and changes nothing, once it is revised, expired, withdrawn or declined', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    const quotationId = await quoting.request(buyer, [item]);
    const attempt = (revision) => refusal(buyer, api.acceptQuotation, { quotationId, revision });
    expect(await attempt(0)).toContain('has not been sent yet');

    await quoting.send(quotationId);
    await quoting.send(quotationId, () => ({ validUntil: toWireDate(mall.clock.now().getTime() + DAY) }));
    expect(await attempt(1)).toMatch(/^90040 .* now at revision 2/);
    expect(await refusal(buyer, api.declineQuotation, { quotationId, revision: 1 })).toContain('revision 2');
    await after(DAY + 1000, async () => {
      expect(await attempt(2)).toContain('has expired');
      expect(await idsIn(buyer, api.getQuotations, { tab: 'closed' })).toEqual([quotationId]);
      expect(await idsIn(buyer, api.getQuotations, { tab: 'quoted' })).toEqual([]);
    });

    await staff.call(desk.withdrawQuotation, { quotationId, revision: 2, reason: 'Wrong alloy' });
    expect(await attempt(2)).toContain('withdrawn');
    expect(mailTo(buyer).at(-1).text).toContain('Wrong alloy');
    await quoting.send(quotationId);
    await buyer.call(api.declineQuotation, { quotationId, revision: 3, reason: 'Too dear' });
    expect(await attempt(3)).toContain('declined');
    expect(mailTo(staff).at(-1).text).toContain('Too dear');
    expect([(await buyer.call(getOrders)).total, await trade.stockOf(item)]).toEqual([0, 100]);

    await quoting.send(quotationId, everyLine({ price: 70 }));
    expect(await accept(buyer, { quotationId, revision: 4 })).toMatchObject([{ skus: [{ price: 70 }] }]);
  });

  test('waits for a revision when stock ran short or a part went off sale', async () => {
    const buyer = await trade.newBuyer();
    const item = await trade.newItem({ stock: 5, leadTimeDays: 9 });
    const quotation = await quoting.quote(buyer, [{ ...item, number: 4 }]);
    const { quotationId } = quotation;
    await trade.order(await trade.newBuyer(), [{ ...item, number: 2 }]);
    expect((await read(buyer, quotation)).obstacles).toEqual([expect.stringContaining('only 3 of 4')]);
    expect(await codeOf(buyer, api.acceptQuotation, quotation)).toBe(Code.notEnoughStock);

    await quoting.send(quotationId, everyLine({ leadTimeDays: 9 }));
    await change(products, eq(products.id, item.productId), { onSale: false });
    expect(await refusal(buyer, api.acceptQuotation, { quotationId, revision: 2 })).toContain('off sale');

    await quoting.send(quotationId);
    const [order] = await accept(buyer, { quotationId, revision: 3 });
    await buyer.call(cancelOrder, order);
    expect(await trade.stockOf(item)).toBe(3);
  });

  test('keeps the quoted address, and asks for one only when none was quoted', async () => {
    const [homeless, item] = [await mall.newBuyer(), await trade.newItem()];
    const collected = await quoting.quote(homeless, [item]);
    expect(collected.offer.shops).toMatchObject([{ exWorks: true }]);
    expect(await codeOf(homeless, api.acceptQuotation, collected)).toBe(Code.notFound);

    const { manager, receiveId } = await newCompany(mall);
    const delivered = await quoting.quote(manager, [item]);
    expect(await refusal(manager, api.acceptQuotation, { ...delivered, receiveId })).toContain(
      'names its delivery',
    );
  });

  test('is refused after the buyer has moved to another currency', async () => {
    const buyer = await trade.newBuyer();
    const quotation = await quoting.quote(buyer, [await trade.newItem()]);
    await change(accounts, eq(accounts.id, buyer.account.id), { marketId: 1 + (buyer.account.marketId % 5) });
    expect(await refusal(buyer, api.acceptQuotation, quotation)).toContain('another market');
    expect((await read(buyer, quotation)).currency).toBe('USD');
  });
});

describe('lines that are not in the catalogue', () => {
  test('are shipped, claimed and refunded, but neither reviewed nor bought again', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    const edit = ({ lines }) => ({
      lines: [...lines, customLine({ number: 2 }), customLine({ id: 901, price: 7 })],
    });
    const [order] = await accept(buyer, await quoting.quote(buyer, [item], edit));
    const { orderId } = order;
    const [, frame] = order.skus;
    expect(new Set(order.skus.map(({ skuId }) => skuId)).size).toBe(3);

    await staff.call(confirmTransfer, { orderId });
    await staff.call(shipOrder, { orderId, express: 3, deliverFormid: 'T1' });
    await buyer.call(confirmReceipt, { orderId });
    const claim = {
      orderId,
      afterType: 1,
      goodsState: 1,
      returnReason: 'Bent',
      skus: [{ ...frame, number: 1 }],
    };
    const { afterId } = await buyer.call(submitAfterSale, claim);
    await staff.call(decideAfterSale, { afterId, decision: 'approve' });
    expect((await buyer.call(getOrder, { orderId })).refundDue).toBe(500);
    expect(await buyer.call(getRefundableLines, { orderId })).toMatchObject([
      {},
      { number: 1, total: 500 },
      {},
    ]);

    expect((await buyer.call(getReviewTab, { type: 1 })).page.list).toMatchObject([{ skuId: item.skuId }]);
    const review = { orderId, ...item, comment: 'Fits', star: 5, des: 5, delivery: 5, attitude: 5 };
    await buyer.call(addReviews, { params: [review] });
    expect((await buyer.call(getOrder, { orderId })).ifNotComment).toBe(0);
    expect((await buyer.call(getOrders, { ifNotComment: 1 })).total).toBe(0);
    expect((await buyer.call(getOrders, { search: 'base frame' })).total).toBe(1);

    await buyer.call(buyAgain, { orderId });
    expect(await cartLines(buyer)).toMatchObject([{ skuId: item.skuId }]);
  });

  test('can be a whole order', async () => {
    const buyer = await trade.newBuyer();
    const quotation = await quoting.quote(buyer, [{ description: 'Site survey' }], everyLine({ price: 900 }));
    const [order] = await accept(buyer, quotation);
    await staff.call(confirmTransfer, order);
    expect(await refusal(buyer, buyAgain, order)).toContain('Nothing in this order is in the catalogue');
    await buyer.call(cancelOrder, order);
    expect((await buyer.call(getOrder, order)).refundDue).toBe(order.payable);
  });
});

test('a line starts at the company’s contract price for its quantity, and is never quoted above it', async () => {
  const { manager, companyId } = await newCompany(mall);
  await setContract(staff, companyId, ['00480610', 9], ['00480610', 8, 5]);
  const [{ skuId }] = (await manager.call(getProducts, { search: '00480610' })).list;
  const quotationId = await quoting.request(manager, [{ skuId, number: 5 }]);
  expect((await quoting.draft(quotationId)).lines).toMatchObject([{ price: 8 }]);

  const dearer = await quoting.draft(quotationId, everyLine({ price: 8.01 }));
  expect(await refusal(staff, desk.sendQuotation, dearer)).toMatch(
    /contract price for this quantity is .*8\.00/,
  );
  await quoting.send(quotationId, everyLine({ number: 4, price: 9 }));
  expect((await read(manager, { quotationId })).offer.goods).toBe(36);
});
