import { eq } from 'drizzle-orm';
import { updateUser } from '../../services/contract/people/accounts';
import { submitAfterSale } from '../../services/contract/trade/after-sale';
import { addCart, setSelected } from '../../services/contract/trade/cart';
import { Code } from '../../services/contract/codes';
import { fromWireDate } from '../../services/contract/dates';
import { getDocuments } from '../../services/contract/catalogue/documents';
import { getFitment, getPumpModels, getReplacement } from '../../services/contract/catalogue/fitment';
import { LineProblem } from '../../services/contract/trade/lines';
import { cancelOrder } from '../../services/contract/trade/orders';
import { getProduct } from '../../services/contract/catalogue/products';
import { getProforma } from '../../services/contract/trade/proforma';
import { getProformaTerms, saveProformaTerms } from '../../services/contract/staff/proforma';
import { operatingPoint } from '../../services/contract/catalogue/pump-curve';
import { getPumpParts } from '../../services/contract/catalogue/pump-parts';
import { selectPumps } from '../../blocks/pump-selector/contract';
import { getCurve } from '../../services/contract/catalogue/pumps';
import { searchProducts } from '../../services/contract/catalogue/search';
import { decideAfterSale } from '../../services/contract/staff/trade';
import { db } from '../../services/server/platform/context';
import { product, PRODUCTS } from '../../services/demo/catalogue/products';
import { DAY, later } from '../../services/server/platform/durations';
import { fitments } from '../../services/server/schema/catalogue/parts';
import { skus } from '../../services/server/schema/catalogue/products';
import { cartLines, codeOf, settle, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { visitor } = mall;
const pump = product('heavyDuty', 'NH-100');
const impeller = product('closedImpeller', 'NH-100');

describe('fitment', () => {
  test.each([pump, product('rubberLined', 'NR-100'), product('froth', 'NF-150')])(
    'every hotspot of $model.model has a part, and its wear kit has five',
    async ({ id }) => {
      const { drawing, parts } = await visitor.call(getPumpParts, { productId: id });
      const positions = new Set(parts.map(({ position }) => position).filter(Boolean));
      expect(drawing.hotspots.map(({ position }) => position)).toEqual([...positions]);
      expect(positions.size).toBe(10);
      expect(parts.filter(({ inWearKit }) => inWearKit)).toHaveLength(5);
    },
  );

  test('a part lists the pumps that list it, and the numbers that it replaces', async () => {
    const fitment = await visitor.call(getFitment, { productId: impeller.id });
    const { pumps, replaces } = fitment.find(({ skuId }) => skuId === impeller.skus[0].id);
    expect(pumps.map(({ productName }) => productName.split(' ').at(-1))).toEqual([
      'NH-100',
      '6/4D-AH',
      'NR-100',
      'NP-100',
    ]);
    expect(replaces).toEqual(['D4147-A05', 'NOR.0707-55']);
  });

  test('a search by pump finds only its parts, and shows the sku that fits', async () => {
    const gravel = product('gravel', 'NG-100');
    const rubber = impeller.skus.find(({ partNumber }) => partNumber.endsWith('-20'));
    await mall.run(() => db().insert(fitments).values({ pumpId: gravel.id, skuId: rubber.id }));
    const found = async (params) => (await visitor.call(searchProducts, params)).list.map(({ SKU }) => SKU);

    expect(await found({ pumpId: gravel.id })).toEqual(['NOR.0707-20']);
    expect(await found({ pumpId: pump.id, search: 'closed impeller' })).toEqual(['NOR.0707-60']);
    expect(await visitor.call(getPumpModels)).toContainEqual(
      expect.objectContaining({ productId: gravel.id }),
    );
  });

  test.each(['NOR.1307-15', 'nor130715'])(
    'the superseded number %s finds its replacement',
    async (search) => {
      expect((await visitor.call(searchProducts, { search })).list).toMatchObject([{ SKU: 'NOR.1307-20' }]);
      expect(await visitor.call(getReplacement, { partNumber: search })).toMatchObject({
        superseded: 'NOR.1307-15',
        SKU: 'NOR.1307-20',
      });
    },
  );

  test('a pump’s documents are PDF files that download', async () => {
    const documents = await visitor.call(getDocuments, { productId: pump.id });
    expect(documents.map(({ title }) => title)).toEqual(['Datasheet', 'Manual']);
    const origin = await mall.listen();
    for (const { url } of documents) expect(await (await fetch(origin + url)).text()).toMatch(/^%PDF-/);
  });
});

describe('a part with a lead time', () => {
  const madeToOrder = async (number) => ({
    ...(await trade.newItem({ stock: 2, leadTimeDays: 30 })),
    number,
  });

  test('ships from stock while that covers the line', async () => {
    const item = await madeToOrder(2);
    const order = await trade.order(await trade.newBuyer(), [item]);
    expect([order.skus[0].leadTimeDays, await trade.stockOf(item)]).toEqual([0, 0]);
  });

  test('is ordered beyond its stock, takes none, and returns none even once it is no longer made', async () => {
    const [buyer, item] = [await trade.newBuyer(), await madeToOrder(5)];
    await buyer.call(addCart, item);
    expect(await cartLines(buyer)).toMatchObject([{ problem: LineProblem.none, leadTimeDays: 30 }]);
    const { orderId, skus: lines } = await trade.order(buyer, [item]);
    expect([lines[0].leadTimeDays, await trade.stockOf(item)]).toEqual([30, 2]);

    await mall.run(() => db().update(skus).set({ leadTimeDays: 0 }).where(eq(skus.id, item.skuId)));
    await buyer.call(cancelOrder, { orderId });
    expect(await trade.stockOf(item)).toBe(2);
  });

  test('adds no stock when it is refunded before shipment', async () => {
    const [buyer, made] = [await trade.newBuyer(), await madeToOrder(5)];
    const stocked = { ...(await trade.newItem({ stock: 9 })), number: 4 };
    const { orderId } = await trade.order(buyer, [made, stocked], 'paid');
    const claim = { orderId, afterType: 1, goodsState: 0, skus: [made, stocked], returnReason: 'Not needed' };
    const { afterId } = await buyer.call(submitAfterSale, claim);
    for (const decision of ['approve', 'refundPaid'])
      await trade.staff.call(decideAfterSale, { afterId, decision });
    expect([await trade.stockOf(made), await trade.stockOf(stocked)]).toEqual([2, 9]);
  });
});

describe('pump selection', () => {
  test('every demo curve falls, and agrees with its pump’s technical table', async () => {
    for (const { id: productId } of PRODUCTS.filter(({ model }) => model.duty)) {
      const curve = await visitor.call(getCurve, { productId });
      const [first, last] = [curve[0], curve.at(-1)];
      const heads = curve.map(({ head }) => head);
      const { specs } = PRODUCTS.find(({ id }) => id === productId).model;
      expect(heads).toEqual(heads.toSorted((a, b) => b - a));
      expect(specs.map(({ value }) => value.en.replaceAll(',', ''))).toEqual(
        expect.arrayContaining([
          `${first.flow}–${last.flow} m³/h`,
          `${last.head}–${first.head} m`,
          `${Math.max(...curve.map(({ efficiency }) => efficiency))} %`,
        ]),
      );
    }
  });

  test('ranks the pumps that cover a duty by their distance from best efficiency', async () => {
    const duty = { flow: 280, head: 44 };
    const pumps = await visitor.call(selectPumps, duty);
    const distances = pumps.map(({ curve }) => Math.abs(1 - operatingPoint(curve, duty).ofBestFlow));
    expect(pumps[0].productId).toBe(pump.id);
    expect(pumps.length).toBeGreaterThan(2);
    expect(distances).toEqual(distances.toSorted((a, b) => a - b));
  });

  test('keeps to a category, leaves out a delisted pump, and refuses a duty of nothing', async () => {
    const dewatering = await visitor.call(selectPumps, { flow: 280, head: 44, classifyId: 2 });
    expect(new Set(dewatering.map(({ shopId }) => shopId))).toEqual(new Set([2]));
    const small = await visitor.call(selectPumps, { flow: 25, head: 12 });
    expect(small.map(({ productId }) => productId)).not.toContain(product('tankFroth', 'NT-50').id);
    expect(await codeOf(visitor, selectPumps, { flow: 0, head: 44 })).toBe(Code.parameterInvalid);
  });
});

describe('the proforma', () => {
  test('of a cart adds up as the checkout does, and counts the lines that it leaves out', async () => {
    const buyer = await trade.newBuyer();
    const ceramic = await visitor.call(getProduct, { productId: product('throatbush', 'NH-100').id });
    const { skuId } = Object.values(ceramic.map).find(({ SKU }) => SKU === 'NOR.1307-80');
    const items = [
      { ...ceramic, skuId, number: 3 },
      { ...(await trade.newItem()), number: 2 },
    ];
    const [soldOut, unselected] = [
      { ...(await trade.newItem({ stock: 0 })), number: 1 },
      await trade.newItem(),
    ];
    for (const item of [...items, soldOut, unselected]) await buyer.call(addCart, { number: 1, ...item });
    await buyer.call(setSelected, { shopCarts: [{ skus: [{ skuId: unselected.skuId, selected: 0 }] }] });
    await trade.giveCoupon(buyer, 500, { endsAt: later(mall.clock.now(), 2 * DAY) });
    const legal = { legalName: 'Test Mine Ltd', legalAddress: '2 Test Road', taxId: 'T-1' };
    await buyer.call(updateUser, legal);

    const proforma = await buyer.call(getProforma);
    const { goods, freight, payable } = (await settle(buyer, items)).breakdown;
    expect(proforma).toMatchObject({
      buyer: legal,
      currency: 'USD',
      leftOut: 1,
      breakdown: { goods, freight, payable, discount: 5 },
      transfer: { swift: 'DEMOXX00', reference: '' },
    });
    expect(proforma.consignments[0]).toMatchObject({
      incoterm: 'DAP',
      place: 'Elko, United States',
      skus: [{ SKU: 'NOR.1307-80', hsCode: '8413.91', origin: 'CN', leadTimeDays: 35 }],
    });
    const days = (fromWireDate(proforma.validUntil) - fromWireDate(proforma.createTime)) / DAY;
    expect(days).toBeCloseTo(2, 1);

    expect((await buyer.call(getProforma)).number).toBe(proforma.number);
    await buyer.call(addCart, items[1]);
    expect((await buyer.call(getProforma)).number).not.toBe(proforma.number);
  });

  test('of an order is for its buyer and staff, lasts until its deadline, and ends with it', async () => {
    const buyer = await trade.newBuyer();
    const { orderId, orderFormid, deadline, price } = await trade.order(buyer, [await trade.newItem()]);
    const proforma = await buyer.call(getProforma, { orderId });
    expect(proforma).toMatchObject({
      number: `PF-${orderFormid}`,
      validUntil: deadline,
      breakdown: { payable: price },
      transfer: { reference: orderFormid },
    });
    expect(await trade.staff.call(getProforma, { orderId })).toEqual(proforma);
    expect(await codeOf(await trade.newBuyer(), getProforma, { orderId })).toBe(Code.notFound);
    await buyer.call(cancelOrder, { orderId });
    expect((await buyer.attempt(getProforma, { orderId })).message).toContain('closed');
  });

  test('needs an approved buyer and a selected line', async () => {
    expect(await codeOf(await mall.as('pending@example.com'), getProforma)).toBe(Code.notApproved);
    expect((await (await trade.newBuyer()).attempt(getProforma)).message).toContain('Select');
  });

  test('follows the terms that staff set, and is ex works with nowhere to deliver to', async () => {
    const [buyer, homeless] = [await trade.newBuyer(), await mall.newBuyer()];
    const item = { ...(await trade.newItem()), number: 1 };
    const terms = (await trade.staff.call(getProformaTerms)).find(
      ({ marketId }) => marketId === buyer.account.marketId,
    );
    const changes = { incoterm: 'FOB', dispatchPlace: 'Tianjin', taxStatement: 'Zero-rated export.' };
    await trade.staff.call(saveProformaTerms, { ...terms, ...changes });
    for (const caller of [buyer, homeless]) await caller.call(addCart, item);

    expect(await buyer.call(getProforma)).toMatchObject({
      taxStatement: 'Zero-rated export.',
      consignments: [{ incoterm: 'FOB', place: 'Tianjin' }],
    });
    expect((await homeless.call(getProforma)).consignments).toMatchObject([{ incoterm: 'EXW' }]);
  });
});
