import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import * as cart from '../../services/contract/trade/cart';
import { submitOrder } from '../../services/contract/trade/checkout';
import { LineProblem } from '../../services/contract/trade/lines';
import { getOrder } from '../../services/contract/trade/orders';
import { db } from '../../services/server/platform/context';
import { skus } from '../../services/server/schema/catalogue/products';
import { cartLines, codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();

const share = (number, pumpTag, more = {}) => ({ number, pumpTag, reference: '', needBy: '', ...more });
const sellAs = ({ skuId }, terms) => mall.run(() => db().update(skus).set(terms).where(eq(skus.id, skuId)));

async function cartWith(number, allocations) {
  const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
  await buyer.call(cart.addCart, { ...item, number, allocations });
  const line = async () => (await cartLines(buyer))[0];
  return { buyer, item, line };
}

describe('a line’s allocations', () => {
  test('add up when they are the same, and stay apart when they differ', async () => {
    const { buyer, item, line } = await cartWith(2, [share(2, 'P-1')]);
    await buyer.call(cart.addCart, { ...item, number: 4, allocations: [share(1, 'P-2'), share(3, 'P-1')] });
    await buyer.call(cart.addCart, { ...item, number: 1 });
    expect(await line()).toMatchObject({ number: 7, allocations: [share(5, 'P-1'), share(1, 'P-2')] });
  });

  test('follow the quantity when there is one, and are never cut when there are several', async () => {
    const { buyer, item, line } = await cartWith(2, [share(2, 'P-1')]);
    await buyer.call(cart.updateNumber, { ...item, number: 5 });
    expect((await line()).allocations).toEqual([share(5, 'P-1')]);

    const allocations = [share(3, 'P-1'), share(2, 'P-2')];
    await buyer.call(cart.setLineDetails, { ...item, number: 8, allocations });
    await buyer.call(cart.updateNumber, { ...item, number: 5 });
    const refused = await buyer.attempt(cart.updateNumber, { ...item, number: 4 });
    expect(refused.message).toContain('assigns 5');
    expect(await line()).toMatchObject({ number: 5, allocations });
  });

  test('are not overwritten from a tab that has not seen them, though a repeat is accepted', async () => {
    const { buyer, item, line } = await cartWith(2, [share(2, 'P-1')]);
    const edit = { ...item, number: 2, seen: [share(2, 'P-1')] };
    await buyer.call(cart.setLineDetails, { ...edit, allocations: [share(2, 'P-2')] });
    await buyer.call(cart.setLineDetails, { ...edit, allocations: [share(2, 'P-2')] });
    expect(await codeOf(buyer, cart.setLineDetails, { ...edit, allocations: [] })).toBe(Code.staleVersion);
    expect((await line()).allocations).toEqual([share(2, 'P-2')]);
  });

  test.each([
    [[share(3, 'P-1')]],
    [[share(1, 'P-1', { needBy: '2027-02-30' })]],
    [[share(1, 'P'.repeat(41))]],
  ])('are refused when they do not fit: %j', async (allocations) => {
    const { buyer, item } = await cartWith(1, []);
    expect(await codeOf(buyer, cart.addCart, { ...item, number: 2, allocations })).toBe(
      Code.parameterInvalid,
    );
  });

  test('reach the order from a client that does not send them, and come back without their dates', async () => {
    const allocations = [share(1, 'P-1', { needBy: '2027-03-04' }), share(2, 'P-2', { reference: 'WO-7' })];
    const { buyer, item, line } = await cartWith(3, allocations);
    const settlement = await settle(buyer, [{ ...item, number: 3 }], { type: 2 });
    const [{ orderId }] = (await buyer.call(submitOrder, submissionOf(settlement))).orders;
    expect((await buyer.call(getOrder, { orderId })).skus).toMatchObject([{ allocations }]);

    await buyer.call(cart.buyAgain, { orderId });
    expect((await line()).allocations).toEqual([share(1, 'P-1'), allocations[1]]);
  });
});

describe('a minimum and a pack size', () => {
  test('hold when a line is added, raised, lowered or ordered, and name the quantity that fits', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem({ stock: 30 })];
    await sellAs(item, { minQuantity: 6, packSize: 4, unit: 'metre' });
    const refusalOf = async (call, number) => (await buyer.attempt(call, { ...item, number })).message;

    expect(await refusalOf(cart.addCart, 4)).toBe('The smallest order of “Test part” is 8');
    expect(await refusalOf(cart.addCart, 33)).toMatch(/packs of 4.* 36$/);
    await buyer.call(cart.addCart, { ...item, number: 12 });
    for (const number of [10, 13]) expect(await refusalOf(cart.updateNumber, number)).toContain('packs of 4');
    expect(await cartLines(buyer)).toMatchObject([{ number: 12, maxNumber: 28, unit: 'm', packSize: 4 }]);

    const settlement = await settle(buyer, [{ ...item, number: 12 }]);
    await sellAs(item, { packSize: 5 });
    expect(await cartLines(buyer)).toMatchObject([{ problem: LineProblem.notWholePacks }]);
    expect(await codeOf(buyer, submitOrder, submissionOf(settlement))).toBe(Code.linesUnavailable);
  });
});
