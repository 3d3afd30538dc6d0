import { eq } from 'drizzle-orm';
import { getAddresses, saveAddress, updateAddress } from '../../services/contract/people/addresses';
import * as cart from '../../services/contract/trade/cart';
import { submitOrder } from '../../services/contract/trade/checkout';
import { IDEMPOTENCY_HEADER } from '../../services/contract/endpoint';
import { Code } from '../../services/contract/codes';
import { LineProblem } from '../../services/contract/trade/lines';
import { getOrder } from '../../services/contract/trade/orders';
import { getProduct } from '../../services/contract/catalogue/products';
import { db } from '../../services/server/platform/context';
import { products } from '../../services/server/schema/catalogue/products';
import { ADDRESS, cartLines, codeOf, settle, shopsOf, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();

const delist = ({ productId }) =>
  mall.run(() => db().update(products).set({ onSale: false }).where(eq(products.id, productId)));

describe('the cart', () => {
  test('adds up quantities, groups by shop, and totals what is selected', async () => {
    const buyer = await trade.newBuyer();
    const [first, second] = [await trade.newItem(), await trade.newItem({ shopId: 2, price: 250 })];
    await Promise.all([1, 2, 3].map((number) => buyer.call(cart.addCart, { ...first, number })));
    await buyer.call(cart.addCart, { ...second, number: 2 });
    await buyer.call(cart.setSelected, { shopCarts: [{ skus: [{ skuId: first.skuId, selected: 0 }] }] });
    expect(await buyer.call(cart.getCart)).toMatchObject([
      { shopId: 2, selected: 1, total: 5 },
      { shopId: 1, selected: 0, total: 0, skus: [{ number: 6, total: 600 }] },
    ]);

    await buyer.call(cart.setSelected, { shopCarts: [] });
    await buyer.call(cart.deleteLines, { ids: [second.skuId] });
    expect(await buyer.call(cart.getCart)).toMatchObject([{ selected: 1, total: 600 }]);
  });

  test('an addition that is sent again with its key counts once', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    const { orderId } = await trade.order(buyer, [{ ...item, number: 10 }], 'paid');
    const twice = (key, endpoint, params) =>
      Promise.all(
        [1, 2].map(() => buyer.with({ headers: { [IDEMPOTENCY_HEADER]: key } }).call(endpoint, params)),
      );
    const line = { ...item, number: 2, allocations: [{ number: 2, pumpTag: 'P-1' }] };
    await twice('first', cart.addCart, line);
    await twice('second', cart.addCart, line);
    await twice('third', cart.buyAgain, { orderId });
    expect(await cartLines(buyer)).toMatchObject([{ number: 14, allocations: [{ number: 4 }] }]);
  });

  test('says why a line cannot be bought, and clears the delisted ones', async () => {
    const buyer = await trade.newBuyer();
    const [scarce, gone] = [await trade.newItem({ stock: 3 }), await trade.newItem()];
    for (const item of [scarce, gone]) await buyer.call(cart.addCart, { ...item, number: 5 });
    await delist(gone);
    expect(await cartLines(buyer)).toMatchObject([
      { problem: LineProblem.delisted, shelveState: 0, selected: 0 },
      { problem: LineProblem.notEnoughStock, maxNumber: 3 },
    ]);

    expect(await buyer.attempt(cart.updateNumber, { ...scarce, number: 999 })).toMatchObject({
      code: Code.notEnoughStock,
      message: 'Not enough stock of “Test part” (available: 3)',
    });
    await buyer.call(cart.updateNumber, { ...scarce, number: 4 });
    await buyer.call(cart.clearInvalidSku);
    expect(await cartLines(buyer)).toMatchObject([{ skuId: scarce.skuId, number: 4 }]);
    expect(await codeOf(buyer, cart.addCart, { ...gone, number: 1 })).toBe(Code.linesUnavailable);
  });
});

test.each([0, -1, 1.5, 100_000, 1e21, 'many'])('a quantity of %s is refused everywhere', async (number) => {
  const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
  await buyer.call(cart.addCart, { ...item, number: 1 });
  const shops = shopsOf([{ ...item, number }]);
  const params = { ...submissionOf(await settle(buyer, [item])), ...item, number, shops };
  for (const endpoint of [cart.addCart, cart.updateNumber, submitOrder]) {
    expect(await codeOf(buyer, endpoint, params)).toBe(Code.parameterInvalid);
  }
  expect(await cartLines(buyer)).toMatchObject([{ number: 1 }]);
  expect(await trade.stockOf(item)).toBe(100);
});

describe('addresses and freight', () => {
  test('a new default clears the old one, and the place is read from the protocol’s one string', async () => {
    const buyer = await mall.newBuyer({ market: 'zh' });
    const chinese = { ...ADDRESS, receivePhone: '13800138000', ifDefault: 1 };
    await buyer.call(saveAddress, { ...chinese, receiveAdress: '河北省-唐山市-迁安市' });
    const { receiveId } = await buyer.call(saveAddress, chinese);
    await buyer.call(updateAddress, { ...chinese, receiveId, receiveAdress: 'Chili-Tarapacá-Iquique' });
    expect((await buyer.call(getAddresses)).list).toMatchObject([
      { ifDefault: 1, country: 'CL', region: 'Tarapacá', city: 'Iquique' },
      { ifDefault: 0, country: 'CN', region: '河北省', district: '迁安市' },
    ]);
    expect(await codeOf(buyer, saveAddress, ADDRESS)).toBe(Code.parameterInvalid);
    expect(await codeOf(buyer, saveAddress, { ...chinese, country: 'QQ' })).toBe(Code.parameterInvalid);
  });

  test('freight follows the address, and where no rate reaches the order is ex works', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    const settleTo = async (place) =>
      settle(buyer, [item], {
        receiveId: (await buyer.call(saveAddress, { ...ADDRESS, ...place })).receiveId,
      });
    expect(await buyer.call(getProduct, item)).toMatchObject({ logisticsPrice: 60, exWorks: false });
    expect((await settleTo({ country: 'US', region: 'alaska' })).breakdown).toMatchObject({
      freight: 108,
      payable: 208,
    });

    const remote = await settleTo({ country: 'MN' });
    expect(remote).toMatchObject({ breakdown: { payable: 100 }, shops: [{ exWorks: true }] });
    const { orders } = await buyer.call(submitOrder, submissionOf(remote));
    expect(await buyer.call(getOrder, orders[0])).toMatchObject({ exWorks: true, logisticsPrice: 0 });
  });
});

test('an address that is saved twice is in the book once, and stays the default', async () => {
  const buyer = await trade.newBuyer();
  const save = () => buyer.call(saveAddress, { ...ADDRESS, label: 'Mill', ifDefault: 1 });
  expect(await save()).toEqual(await save());
  expect((await buyer.call(getAddresses, {})).list).toMatchObject([
    { label: 'Mill', ifDefault: 1 },
    { ifDefault: 0 },
  ]);
});
