import { getProduct } from '../../services/contract/catalogue/products';
import { Code } from '../../services/contract/codes';
import { attachDocument, removeAttachment } from '../../services/contract/staff/documents';
import { getProformaTerms, saveProformaTerms } from '../../services/contract/staff/proforma';
import { getTaxRates, saveTaxRate } from '../../services/contract/staff/tax';
import { confirmTransfer, getStaffOrder } from '../../services/contract/staff/trade';
import {
  getAfterSale,
  getReasons,
  getRefundQuote,
  submitAfterSale,
} from '../../services/contract/trade/after-sale';
import { submitOrder } from '../../services/contract/trade/checkout';
import { getContractPrices } from '../../services/contract/trade/contract-prices';
import { getAttachment, getDocument, getOrderDocuments } from '../../services/contract/trade/documents';
import { getCancellationQuote } from '../../services/contract/trade/cancellation';
import { cancelOrder, getOrder } from '../../services/contract/trade/orders';
import { getProforma } from '../../services/contract/trade/proforma';
import { TaxMode } from '../../services/contract/trade/tax';
import { newCompany } from '../support/company';
import { fulfilmentIn, invoicesOf, units } from '../support/fulfilment';
import { setExemption, setTax } from '../support/pricing';
import { codeOf, PIXEL, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const { marketId } = (await mall.as('buyer@example.com')).account;
const ADDED = { percent: 20, included: false };
const INCLUDED = { percent: 25, included: true };
afterEach(() => setTax(staff, marketId));

/** Three at 100.00, with 60.00 of freight. */
const item = { ...(await trade.newItem({ stock: 1000 })), number: 3 };

test.each([
  { mode: 'none', rate: undefined, tax: 0, total: 360, refund: [0, 120] },
  { mode: 'added', rate: ADDED, tax: 72, total: 432, refund: [24, 144] },
  { mode: 'included', rate: INCLUDED, tax: 72, total: 360, refund: [24, 120] },
  { mode: 'exempt', rate: ADDED, exemption: 'Cert. 7', tax: 0, total: 360, refund: [0, 120] },
  { mode: 'deducted', rate: INCLUDED, exemption: 'Cert. 7', tax: -72, total: 288, refund: [-24, 96] },
])(
  'tax that is $mode has its line from checkout to refund',
  async ({ rate, exemption = '', total, ...facts }) => {
    const { companyId, manager: buyer } = await newCompany(mall);
    await setTax(staff, marketId, rate);
    await setExemption(staff, companyId, exemption);
    const terms = {
      mode: TaxMode[facts.mode],
      name: rate ? 'VAT' : '',
      percent: rate?.percent ?? 0,
      exemption,
    };
    const tax = { ...terms, amount: facts.tax };
    const totals = { tax, breakdown: { goods: 300, discount: 0, freight: 60, payable: total } };

    expect((await buyer.call(getProduct, item)).tax).toMatchObject(terms);
    const settlement = await settle(buyer, [item]);
    expect(settlement).toMatchObject(totals);
    const pay = await buyer.call(submitOrder, submissionOf(settlement));
    expect(pay).toMatchObject({ tax, money: total });

    // What staff set later changes nothing that is stored.
    await setTax(staff, marketId, { percent: 7, included: false });
    await setExemption(staff, companyId, '');
    const { orderId } = pay.orders[0];
    expect(await buyer.call(getOrder, { orderId })).toMatchObject({ tax, payable: total });
    expect(await staff.call(getStaffOrder, { orderId })).toMatchObject({ tax, payable: total });
    expect(await buyer.call(getProforma, { orderId })).toMatchObject(totals);
    expect(await buyer.call(getDocument, { kind: 'confirmation', id: orderId })).toMatchObject(totals);

    await staff.call(confirmTransfer, { orderId, money: total });
    const claim = { orderId, goodsState: 0, skus: [{ ...item, number: 1 }] };
    const refund = {
      goods: 100,
      freight: 20,
      tax: { ...terms, amount: facts.refund[0] },
      price: facts.refund[1],
    };
    expect(await buyer.call(getRefundQuote, claim)).toEqual(refund);
    const { afterId } = await buyer.call(submitAfterSale, { ...claim, afterType: 1, returnReason: 'Late' });
    expect(await buyer.call(getAfterSale, { afterId })).toMatchObject(refund);
  },
);

test.each([
  [ADDED, { ...ADDED, percent: 21 }, 'The total is now 435.60 USD'],
  [INCLUDED, { ...INCLUDED, percent: 20 }, 'The tax has changed'],
  [undefined, INCLUDED, 'The tax has changed'],
])('a rate that changes from %j to %j during a checkout is refused', async (before, after, message) => {
  const buyer = await trade.newBuyer();
  await setTax(staff, marketId, before);
  const seen = submissionOf(await settle(buyer, [item]));
  await setTax(staff, marketId, after);
  const reply = await buyer.attempt(submitOrder, seen);
  expect(reply).toMatchObject({ code: Code.priceChanged, message: expect.stringContaining(message) });
  expect(await codeOf(buyer, submitOrder, submissionOf(reply.errorData.settlement))).toBe(Code.ok);
});

test('a discount that a cancellation takes back is taxed, and quoted with its tax', async () => {
  const buyer = await trade.newBuyer();
  await setTax(staff, marketId, ADDED);
  await trade.giveCoupon(buyer, 6000, { thresholds: { en: 50_000 } });
  const [kept, dropped] = (
    await trade.checkOut(buyer, [item, await trade.newItem({ shopId: 2, price: 30_000 })])
  ).orders;
  expect((await buyer.call(getCancellationQuote, dropped)).orders).toMatchObject([
    { price: 396, newPrice: 432 },
  ]);
  await buyer.call(cancelOrder, { ...dropped, lostDiscount: 36 });
  expect(await buyer.call(getOrder, kept)).toMatchObject({
    payable: 432,
    tax: { amount: 72 },
    skus: [{ actualPrice: 360 }],
  });
});

test('a rate is not saved over a colleague’s change, nor outside 0 to 100', async () => {
  const opened = (await staff.call(getTaxRates)).find((each) => each.marketId === marketId);
  const edit = { ...opened, name: { en: 'GST' }, percent: 10 };
  for (const percent of [-1, 100.5, 9.9751]) {
    expect(await codeOf(staff, saveTaxRate, { ...edit, percent })).toBe(Code.parameterInvalid);
  }
  await setTax(staff, marketId, ADDED);
  expect(await codeOf(staff, saveTaxRate, edit)).toBe(Code.staleVersion);
});

test('staff get a confirmation in the buyer’s language, and a cancelled order has none', async () => {
  const buyer = await trade.newBuyer({ language: 'els' });
  await setTax(staff, marketId, ADDED);
  const { orderId, orderFormid } = await trade.order(buyer, [item]);
  const wanted = { kind: 'confirmation', id: orderId };
  const inRussian = { language: 'els', number: `OC-${orderFormid}`, tax: { name: 'НДС' } };
  expect(await staff.call(getDocument, wanted)).toMatchObject(inRussian);
  expect((await staff.call(getDocument, { ...wanted, language: 'en' })).tax.name).toBe('VAT');
  await buyer.call(cancelOrder, { orderId });
  expect(await codeOf(buyer, getDocument, wanted)).toBe(Code.notFound);
  expect(await buyer.call(getOrderDocuments, { orderId })).toEqual([]);
});

test('the invoice and the credit note for part of many lines each have the rate on their own total', async () => {
  const buyer = await trade.newBuyer();
  await setTax(staff, marketId, { percent: 13, included: false });
  const items = [];
  for (const price of [3333, 4099, 10_001, 777, 1515, 2905])
    items.push(units(await trade.newItem({ price }), 7));
  const { orderId } = await trade.order(buyer, items, 'paid');
  const steps = fulfilmentIn(mall, staff);
  await steps.ship(
    orderId,
    items.map((each) => units(each, 4)),
  );
  await steps.returnGoods(
    buyer,
    orderId,
    items.map((each) => units(each, 3)),
  );
  const issued = await invoicesOf(buyer, orderId);
  expect(issued).toHaveLength(2);
  for (const { total, tax } of issued) expect(tax).toBe(Math.round((total - tax) * 13) / 100);
});

test('an order lists each of its documents, and each can be opened from the list', async () => {
  const buyer = await trade.newBuyer();
  const { orderId } = await trade.order(buyer, [item], 'paid');
  const steps = fulfilmentIn(mall, staff);
  await steps.ship(orderId, [units(item, 2)]);
  await steps.returnGoods(buyer, orderId, [units(item, 1)]);
  const listed = await buyer.call(getOrderDocuments, { orderId });
  expect(listed.map(({ kind }) => kind)).toEqual(['confirmation', 'packingList', 'invoice', 'creditNote']);
  for (const { kind, id, number } of listed) {
    expect(await buyer.call(getDocument, { kind, id })).toMatchObject({ kind, number });
  }
});

const PDF = Buffer.from('%PDF-1.7\n\xff\x00\xfe\n%%EOF\n', 'latin1');

test('an attached PDF reaches the order’s company unchanged and once, and nobody else', async () => {
  const { manager, payables } = await newCompany(mall);
  const { orderId } = await trade.order(manager, [item]);
  const mailed = mall.sentMail.length;
  const sent = { orderId, title: '增值税专用发票', file: new File([PDF], '发票 7.PDF') };
  const { id } = await staff.call(attachDocument, sent);
  expect(await staff.call(attachDocument, sent)).toEqual({ id });
  expect(mall.sentMail.slice(mailed)).toMatchObject([{ to: manager.account.email }]);

  expect(await payables.call(getOrderDocuments, { orderId })).toMatchObject([
    { kind: 'confirmation', id: orderId },
    { kind: 'attachment', id, number: sent.title, size: PDF.length },
  ]);
  expect(await payables.call(getAttachment, { id })).toEqual({
    fileName: '发票 7.pdf',
    base64: PDF.toString('base64'),
  });
  const contentEditor = await mall.newBuyer({ role: 'staff', staffRoles: ['content'] });
  for (const outsider of [(await newCompany(mall)).manager, contentEditor]) {
    expect(await codeOf(outsider, getAttachment, { id })).toBe(Code.notFound);
  }
  await staff.call(removeAttachment, { id });
  expect(await codeOf(manager, getAttachment, { id })).toBe(Code.notFound);
});

test('only a whole PDF is attached', async () => {
  const { orderId } = await trade.order(await trade.newBuyer(), [item]);
  const attach = (content) => codeOf(staff, attachDocument, { orderId, file: new File([content], 'a.pdf') });
  expect([await attach(''), await attach(PIXEL), await attach(PDF.subarray(0, 12))]).toEqual([
    Code.emptyFile,
    Code.parameterInvalid,
    Code.parameterInvalid,
  ]);
  expect(await staff.call(getOrderDocuments, { orderId })).toHaveLength(1);
});

test('an offered reason is read in each reader’s language, and any other as it was typed', async () => {
  const { ship, claim, decide } = fulfilmentIn(mall, staff);
  const buyer = await trade.newBuyer();
  const { orderId } = await trade.order(buyer, [item], 'paid');
  await ship(orderId);
  const inFrench = buyer.with({ language: 'fr' });
  const [[english], [french]] = [await buyer.call(getReasons), await inFrench.call(getReasons)];
  const afterId = await claim(buyer, orderId, [units(item, 1)], { returnReason: french });
  await decide(afterId);
  await decide(await claim(buyer, orderId, [units(item, 1)], { returnReason: 'Trop {court}' }));
  expect((await buyer.call(getAfterSale, { afterId })).returnReason).toBe(english);

  const [, offered, typed] = await invoicesOf(buyer, orderId);
  const reasonOn = async ({ invoiceId: id }, language) =>
    (await buyer.call(getDocument, { kind: 'creditNote', id, language })).notes[0].split(': ')[1];
  expect([await reasonOn(offered, 'en'), await reasonOn(offered, 'fr'), await reasonOn(typed, 'zh')]).toEqual(
    [english, french, 'Trop {court}'],
  );
});

test('the list of contract prices says whether they include the tax', async () => {
  const manager = await mall.as('manager@example.com');
  await setTax(staff, marketId, INCLUDED);
  expect((await manager.call(getContractPrices, {})).tax).toMatchObject({
    mode: TaxMode.included,
    name: 'VAT',
    percent: 25,
  });
});

test('the seller’s details cannot overwrite newer ones, and a call without a revision still saves', async () => {
  const [unset] = await staff.call(getProformaTerms);
  const opened = { ...unset, legalName: 'Works', legalAddress: 'Quay 1', dispatchPlace: 'Tianjin' };
  await staff.call(saveProformaTerms, { ...opened, taxId: 'First' });
  expect(await codeOf(staff, saveProformaTerms, { ...opened, taxId: 'Second' })).toBe(Code.staleVersion);
  expect((await staff.call(getProformaTerms))[0].taxId).toBe('First');

  await staff.call(saveProformaTerms, { ...opened, taxId: 'Script', revision: undefined });
  expect((await staff.call(getProformaTerms))[0].taxId).toBe('Script');
});
