import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import * as cart from '../../services/contract/trade/cart';
import { submitOrder } from '../../services/contract/trade/checkout';
import { IDEMPOTENCY_HEADER } from '../../services/contract/endpoint';
import { LineProblem } from '../../services/contract/trade/lines';
import { getOrder } from '../../services/contract/trade/orders';
import { addRows, parseList } from '../../services/contract/trade/quick-order';
import { getProductRecords, saveProduct } from '../../services/contract/staff/catalogue';
import { importCatalogue } from '../../services/contract/staff/catalogue-files';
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

describe('quick order', () => {
  const parse = (buyer, text, more = {}) =>
    buyer.call(parseList, { file: new File([text], 'list.csv'), ...more });

  test.each([
    'Part number,Qty,Your ref,Pump tag,Need by',
    'Part number,Qty,Reference,Tag,Required date (dd/mm/yyyy)',
    '零件号,数量,工单号,设备位号,需求日期',
    'Référence,Qté,Votre référence,Repère pompe,Date de besoin',
    'Número de parte,Cantidad,Su referencia,Tag de la bomba,Fecha requerida',
    'Артикул,Кол-во,Номер заявки,Позиция насоса,Требуемая дата',
    'Código da peça,Qtd,Sua referência,Tag da bomba,Data de necessidade',
  ])('keeps the details of each row under %s', async (header) => {
    const buyer = await trade.newBuyer();
    const { rows, notes } = await parse(
      buyer,
      `${header},Bin\nNOR.0707-60,2,0071,P-1,25/03/2099,A1\nNOR.0707-60,1,0072,P-2,01/04/2099,A2\nNOR.0707-60,4,,-,,A3`,
    );
    expect(notes).toContain('This column was not used: F (Bin)');
    expect(notes).toContain('Dates such as 25/03/2099 were read with the day first');
    await buyer.call(addRows, { rows });
    expect(await cartLines(buyer)).toMatchObject([
      {
        number: 7,
        allocations: [
          share(2, 'P-1', { reference: '0071', needBy: '2099-03-25' }),
          share(1, 'P-2', { reference: '0072', needBy: '2099-04-01' }),
        ],
      },
    ]);
  });

  test('holds back a row whose date or tag it cannot keep, until the buyer settles it', async () => {
    const buyer = await trade.newBuyer();
    const text = `SKU,Qty,Need by,Tag\nNOR.0707-60,1,03/04/2099,\nNOR.0707-60,1,ASAP,\nNOR.0707-60,1,,${'P'.repeat(41)}`;
    const { rows } = await parse(buyer, text);
    expect(rows.map(({ status, message }) => `${status} ${message}`)).toEqual([
      expect.stringMatching(/^invalid .*could be 2099-04-03 or 2099-03-04/),
      expect.stringMatching(/^invalid “ASAP” is not a full date/),
      expect.stringMatching(/^invalid .*longer than 40/),
    ]);
    expect(await buyer.call(addRows, { rows })).toEqual({ taken: [] });
    expect((await parse(buyer, text, { dateOrder: 'monthFirst' })).rows[0]).toMatchObject({
      day: '2099-03-04',
    });
    expect((await parse(buyer, text, { needByColumn: 0 })).rows[1].status).toBe('ok');
  });

  test('rounds a part’s total up to whole packs and says so, counting what the cart holds', async () => {
    const buyer = await trade.newBuyer();
    const { rows } = await parse(buyer, 'SKU,Qty,Tag\nNOR.4202-00,1,P-1\nNOR.4202-00,2,P-2');
    expect(rows[0]).toMatchObject({
      roundedTo: 10,
      message: expect.stringContaining('smallest order is 10'),
    });
    await buyer.call(addRows, { rows });
    await buyer.call(addRows, { rows });
    expect(await cartLines(buyer)).toMatchObject([
      { number: 15, allocations: [share(2, 'P-1'), share(4, 'P-2')] },
    ]);
  });

  test('adds a list once for each key, also when the calls overlap or the stock has gone since', async () => {
    const [buyer, colleague] = [await trade.newBuyer(), await trade.newBuyer()];
    const { rows } = await parse(buyer, 'SKU,Qty,Tag\nNOR.0705-20,2,P-1\nNOR.0705-20,some,\nGONE-1,1,');
    const add = (key, caller = buyer) =>
      caller.with({ headers: { [IDEMPOTENCY_HEADER]: key } }).call(addRows, { rows });
    expect(await Promise.all([add('first'), add('first')])).toEqual([{ taken: [2] }, { taken: [2] }]);
    await add('first', colleague);
    await add('second');
    await sellAs(rows[0], { stock: 0, leadTimeDays: 0 });
    expect(await add('second')).toEqual({ taken: [2] });
    expect(await cartLines(buyer)).toMatchObject([{ number: 4, allocations: [share(4, 'P-1')] }]);
    expect(await cartLines(colleague)).toMatchObject([{ number: 2 }]);
  });
});

test('the catalogue’s file and the desk’s form both set how a part is sold', async () => {
  const text = 'Part number,UOM,MOQ,Pack size\nNOR.4204-00,метр,20,10 pcs';
  await trade.staff.call(importCatalogue, { file: new File([text], 'units.csv') });
  const read = async () => (await trade.staff.call(getProductRecords, { search: 'NOR.4204' })).list[0];
  const record = await read();
  expect(record.variants).toMatchObject([{ unit: 'metre', minQuantity: 20, packSize: 10 }]);

  const { unit: _unit, minQuantity: _minimum, ...variant } = record.variants[0];
  await trade.staff.call(saveProduct, { ...record, variants: [{ ...variant, packSize: 5 }] });
  expect((await read()).variants).toMatchObject([{ unit: 'metre', minQuantity: 20, packSize: 5 }]);
});
