import { eq } from 'drizzle-orm';
import { getProduct } from '../../services/contract/catalogue/products';
import { getShopProducts } from '../../services/contract/catalogue/shops';
import { Code } from '../../services/contract/codes';
import * as desk from '../../services/contract/staff/contract-prices';
import { ActivityType, AuditStatus } from '../../services/contract/states';
import { addCart } from '../../services/contract/trade/cart';
import { submitOrder } from '../../services/contract/trade/checkout';
import { exportContractPrices, getContractPrices } from '../../services/contract/trade/contract-prices';
import { db } from '../../services/server/platform/context';
import { DAY } from '../../services/server/platform/durations';
import { supersededNumbers } from '../../services/server/schema/catalogue/parts';
import { skus } from '../../services/server/schema/catalogue/products';
import { accounts } from '../../services/server/schema/people/accounts';
import { addProduct, addShelf } from '../support/catalogue';
import { newCompany } from '../support/company';
import { contractFile, setContract } from '../support/pricing';
import { encoded, fileOf, workbookOf } from '../support/spreadsheets';
import { cartLines, codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;

/** A company, and a shop of its own with two parts at 100.00. */
async function newScene() {
  const shelf = await mall.run(addShelf);
  const parts = [];
  for (const letter of 'AB') {
    const partNumber = `C${shelf.shopId}-${letter}`;
    const { productId } = await mall.run(() => addProduct({ ...shelf, partNumbers: [partNumber] }));
    const [{ id }] = await mall.run(() =>
      db().update(skus).set({ stock: 500 }).where(eq(skus.productId, productId)).returning(),
    );
    parts.push({ shopId: shelf.shopId, productId, skuId: id, partNumber });
  }
  const company = await newCompany(mall);
  return { ...company, buyer: company.manager, shopId: shelf.shopId, a: parts[0], b: parts[1] };
}

const lineOf = async (buyer, item, number = 1) =>
  (await settle(buyer, [{ ...item, number }])).shops[0].skus[0];
const priceOf = async (...line: Parameters<typeof lineOf>) => (await lineOf(...line)).price;
const verdictsOf = ({ verdicts }) => verdicts.map(({ verdict }) => verdict);

test('the product page, the cart and the order follow the quantity breaks', async () => {
  const { companyId, buyer, a } = await newScene();
  await setContract(staff, companyId, [a.partNumber, 90], [a.partNumber, 80, 10], [a.partNumber, 85, 50]);
  expect(Object.values((await buyer.call(getProduct, a)).map)).toMatchObject([
    {
      price: 90,
      originalPrice: 100,
      activityType: ActivityType.contractPrice,
      breaks: [{ number: 10, price: 80 }],
    },
  ]);
  await buyer.call(addCart, { ...a, number: 9 });
  expect(await cartLines(buyer)).toMatchObject([{ price: 90, nextBreak: { number: 10, price: 80 } }]);
  await buyer.call(addCart, { ...a, number: 1 });
  expect(await cartLines(buyer)).toMatchObject([{ price: 80, nextBreak: { number: 0 } }]);
  expect((await trade.order(buyer, [{ ...a, number: 50 }])).skus).toMatchObject([{ price: 80, total: 4000 }]);
});

test('lists price and sort a part by its smallest orderable quantity, and only for its company', async () => {
  const { companyId, buyer, payables, shopId, a, b } = await newScene();
  await mall.run(() => db().update(skus).set({ minQuantity: 7, packSize: 5 }).where(eq(skus.id, a.skuId)));
  await setContract(staff, companyId, [a.partNumber, 70, 10], [b.partNumber, 90], [b.partNumber, 60, 10]);
  const pricesFor = async (caller, query) =>
    (await caller.call(getShopProducts, { shopId, ...query })).page.list.map(({ price }) => price);
  const others = [await trade.newBuyer(), (await newCompany(mall)).manager];
  for (const member of [buyer, payables]) {
    expect(await pricesFor(member, { type: 1 })).toEqual([70, 90]);
    expect(await pricesFor(member, { maxMoney: 75 })).toEqual([70]);
    expect(await pricesFor(member, {})).toContain(70);
    for (const other of others) {
      expect(await pricesFor(other, {})).toEqual([100, 100]);
      expect(await pricesFor(other, { maxMoney: 75 })).toEqual([]);
      expect((await other.call(getContractPrices)).total).toBe(0);
    }
  }
  await mall.run(() =>
    db().update(accounts).set({ companyId: null }).where(eq(accounts.id, payables.account.id)),
  );
  expect(await pricesFor(payables, {})).toEqual([100, 100]);
});

test('a promotion applies only where it is cheaper, and declining it gives the contract price', async () => {
  const { companyId, buyer, a, b } = await newScene();
  await setContract(staff, companyId, [a.partNumber, 90], [a.partNumber, 70, 10], [b.partNumber, 90]);
  await trade.newCampaign(a, { kind: 'shopSeckill', price: 8000, limitPerBuyer: 2 });
  await trade.newCampaign(b, { kind: 'shopDiscount', rate: 9500, limitPerBuyer: 2 });
  expect(await lineOf(buyer, a)).toMatchObject({
    price: 80,
    activityType: ActivityType.shopSeckill,
    listPrice: 90,
  });
  const shops = [{ shopId: a.shopId, skus: [{ skuId: a.skuId, number: 5, ifListPrice: 1 }] }];
  expect((await settle(buyer, [], { shops })).breakdown.goods).toBe(450);
  // The campaigns' limits go with them.
  expect(await lineOf(buyer, a, 10)).toMatchObject({ price: 70, activityType: ActivityType.contractPrice });
  expect(await lineOf(buyer, b, 10)).toMatchObject({ price: 90, activityType: ActivityType.contractPrice });
});

test('a bundle lowers a contract line only to its own price, and coupons pass it over', async () => {
  const { companyId, buyer, a, b } = await newScene();
  await setContract(staff, companyId, [a.partNumber, 90], [a.partNumber, 70, 6], [b.partNumber, 120]);
  await trade.newCampaign(a, { kind: 'bundle', tiers: [{ quantity: 3, prices: { en: 24_000 } }] });
  await trade.giveCoupon(buyer, 0, { rate: 5000 });
  const payable = async (...items) => (await settle(buyer, items)).breakdown.payable;
  expect([await payable({ ...a, number: 4 }), await payable({ ...a, number: 6 })]).toEqual([330, 420]);
  // The list price is below the contract's, so it applies, and takes the coupon.
  expect(await payable(a, b)).toBe(90 + 50);
});

test('a price holds on its days in every time zone, and a checkout across its end is refused', async () => {
  const { companyId, buyer, a } = await newScene();
  const day = (days) => new Date(mall.clock.now().getTime() + days * DAY).toISOString().slice(0, 10);
  const [first, last] = [day(2), day(3)];
  await setContract(staff, companyId, [a.partNumber, 90, 1, first, last]);
  const goTo = (time) => mall.clock.advance(Date.parse(time) - mall.clock.now().getTime());
  goTo(`${first}T00:00+14:01`);
  expect(await priceOf(buyer, a)).toBe(100);
  goTo(`${first}T00:00+14:00`);
  expect(await priceOf(buyer, a)).toBe(90);
  goTo(`${last}T23:59-12:00`);
  const seen = await settle(buyer, [a]);
  expect(seen.breakdown.goods).toBe(90);
  goTo(`${last}T23:59-12:01`);
  expect(await codeOf(buyer, submitOrder, submissionOf(seen))).toBe(Code.priceChanged);
  expect((await buyer.call(getContractPrices)).total).toBe(0);
  expect((await staff.call(desk.getCompanyPrices, { companyId })).list).toMatchObject([
    { terms: [{ phase: 'ended', validFrom: first, validUntil: last }] },
  ]);
});

test('prices rest while the company is in another market', async () => {
  const { companyId, a, update } = await newScene();
  await setContract(staff, companyId, [a.partNumber, 90]);
  const member = await mall.newBuyer({ market: 'fr', companyId, companyRoles: ['administrator'] });
  await update({ marketId: member.account.marketId });
  expect((await member.call(getProduct, a)).activityType).toBe(ActivityType.none);
  expect((await staff.call(desk.getContracts, { companyId })).list).toMatchObject([
    { partCount: 0, restingCount: 1 },
  ]);
});

test('every row gets a verdict, and a file with a problem saves nothing', async () => {
  const { companyId, buyer, a, b } = await newScene();
  await mall.run(() =>
    db().insert(supersededNumbers).values({ key: 'old77', partNumber: 'OLD-77', skuId: b.skuId }),
  );
  const file = contractFile(
    [a.partNumber.toLowerCase().replace('-', ' '), '$90.004'],
    [a.partNumber, 80, 1, '2030-01-01'],
    ['NO-SUCH', 5],
    ['OLD-77', 5],
    [b.partNumber, 0],
    [b.partNumber, '90 EUR'],
    [b.partNumber, 90, 2.5],
    [b.partNumber, 90, 3, '3/4/2030'],
    [b.partNumber, 90, 4, '2030-02-01', '2030-01-01'],
    [b.partNumber, 900, 5],
  );
  const { verdicts } = await staff.call(desk.checkContract, { companyId, file });
  expect(verdicts.map(({ row, verdict, message }) => `${row} ${verdict}: ${message}`)).toEqual(
    [
      '2 problem: B (Contract price): “$90.004” could be 90004',
      '3 added',
      '4 problem: No part has this number',
      `5 problem: This number was replaced by ${b.partNumber}`,
      '6 problem: B (Contract price): The price must be above 0',
      '7 problem: B (Contract price): “90 EUR” is not a number',
      '8 problem: C (From quantity): “2.5” is not a whole number',
      '9 problem: D (Valid from): “3/4/2030” could be 2030-04-03 or 2030-03-04',
      '10 problem: E (Valid until): The last day is before the first',
      '11 added: Above the list price of 100.00 USD',
    ].map((start) => expect.stringContaining(start)),
  );
  expect(await codeOf(staff, desk.importContract, { companyId, file })).toBe(Code.parameterInvalid);
  expect((await buyer.call(getContractPrices)).total).toBe(0);

  const twice = contractFile(
    [a.partNumber.toLowerCase().replace('-', ' '), '90.0049'],
    [a.partNumber, 80, 1, '2030-01-01'],
  );
  expect((await staff.call(desk.checkContract, { companyId, file: twice })).verdicts).toMatchObject([
    {
      partNumber: a.partNumber,
      price: 90,
      message: expect.stringMatching(/^Written as .* Rounded from 90.0049$/),
    },
    { verdict: 'problem', message: expect.stringContaining('Row 2 already prices') },
  ]);
});

test.each([
  ['Part number,Price (EUR)\nX,1', 'The price is in EUR, but this company buys in USD'],
  ['Part number,Price,Net price\nX,1,2', 'Columns B (Price) and C (Net price) mean the same'],
  ['Part number,List price\nX,1', 'The file needs the headings'],
  ['Part number,Price', 'headings but no prices'],
])('%j is refused whole', async (text, message) => {
  const { companyId } = await newCompany(mall);
  const reply = await staff.attempt(desk.checkContract, { companyId, file: fileOf(text) });
  expect(reply).toMatchObject({ code: Code.parameterInvalid, message: expect.stringContaining(message) });
});

test('an import does what its dry run showed, or nothing', async () => {
  const { companyId, buyer, a, b } = await newScene();
  await setContract(staff, companyId, [a.partNumber, 90], [a.partNumber, 80, 10], [b.partNumber, 95]);
  const upload = { companyId, file: contractFile([a.partNumber, 85], [a.partNumber, 75, 20]) };
  expect(verdictsOf(await staff.call(desk.checkContract, upload))).toEqual([
    'changed',
    'added',
    'removed',
    'removed',
  ]);
  const keeping = { ...upload, keepOthers: 1 };
  const { revision } = await staff.call(desk.checkContract, keeping);
  expect(await priceOf(buyer, a)).toBe(90);

  expect(await codeOf(staff, desk.importContract, { ...upload, revision })).toBe(Code.staleVersion);
  expect((await staff.call(desk.importContract, { ...keeping, revision })).saved).toBe(true);
  expect([await priceOf(buyer, a, 10), await priceOf(buyer, a, 20), await priceOf(buyer, b)]).toEqual([
    85, 75, 95,
  ]);
  expect(verdictsOf(await staff.call(desk.importContract, keeping))).toEqual(['same', 'same']);

  await staff.call(desk.deleteContract, { companyId });
  expect(await priceOf(buyer, b)).toBe(100);
});

test('a Russian CSV file and a workbook with real dates are read', async () => {
  const { companyId, a } = await newScene();
  const russian = `Договор 7\n\nАртикул;Кол-во, шт;Цена, USD;Действует по;Примечание\n${a.partNumber};10+;85,5;04.03.2031;да`;
  const day = { value: new Date('2031-03-04'), format: 'mm/dd/yyyy' };
  const workbook = await workbookOf([
    ['件号', '起订量', '单价', '有效期至'],
    [a.partNumber, 10, 85.5, day],
  ]);
  for (const file of [fileOf(encoded(russian, 'windows-1251')), workbook]) {
    expect((await staff.call(desk.checkContract, { companyId, file })).verdicts).toMatchObject([
      { verdict: 'added', minNumber: 10, price: 85.5, validFrom: '', validUntil: '2031-03-04' },
    ]);
  }
});

test('a currency cell may have the code or the sign, in either width', async () => {
  const { companyId } = await newCompany(mall, { market: 'zh' });
  const rows = ['cny', 'ＣＮＹ', '¥', '￥', '$'].map((sign, index) => `00480610,90,${index + 1},${sign}`);
  const file = fileOf(['Part number,Price,Qty,Currency', ...rows].join('\n'));
  const report = await staff.call(desk.checkContract, { companyId, file });
  expect(verdictsOf(report)).toEqual(['added', 'added', 'added', 'added', 'problem']);
});

test('dates that could be either of two days wait for staff to say which', async () => {
  const { companyId, a } = await newScene();
  const upload = { companyId, file: contractFile([a.partNumber, 90, 1, '01/07/2030']) };
  expect(await staff.call(desk.checkContract, upload)).toMatchObject({
    doubtfulDate: '01/07/2030',
    verdicts: [{ verdict: 'problem' }],
  });
  expect(await staff.call(desk.importContract, { ...upload, dateOrder: 'monthFirst' })).toMatchObject({
    saved: true,
    verdicts: [{ validFrom: '2030-01-07' }],
  });
});

test('the last day of 9999 means no end, as a text or as a workbook’s date', async () => {
  const { companyId, buyer, a, b } = await newScene();
  await setContract(
    staff,
    companyId,
    [a.partNumber, 90, 1, '', '9999-12-31'],
    [b.partNumber, 80, 1, '01.07.1999', '31.12.9999'],
  );
  expect([await priceOf(buyer, a), await priceOf(buyer, b)]).toEqual([90, 80]);
  const file = await workbookOf([
    ['Part number', 'Price', 'Valid to'],
    [a.partNumber, 90, { value: new Date('9999-12-31'), format: 'dd.mm.yyyy' }],
  ]);
  expect((await staff.call(desk.checkContract, { companyId, file, keepOthers: 1 })).verdicts).toMatchObject([
    { verdict: 'same', validUntil: '' },
  ]);
});

test('an export of the demo contract is imported unchanged, in any language and format', async () => {
  const planner = await mall.as('planner@example.com');
  const { companyId } = planner.account;
  for (const [index, language] of ['zh', 'en', 'fr', 'esc', 'els', 'pt'].entries()) {
    const format = index % 2 ? 'csv' : 'xlsx';
    const { base64 } = await planner.with({ language }).call(exportContractPrices, { format });
    const report = await staff.call(desk.checkContract, {
      companyId,
      file: fileOf(Buffer.from(base64, 'base64')),
    });
    expect([new Set(verdictsOf(report)), report.notes]).toEqual([new Set(['same']), []]);
  }
  const unapproved = await mall.newBuyer({ companyId, auditStatus: AuditStatus.rejected });
  expect(await codeOf(unapproved, exportContractPrices, { format: 'csv' })).toBe(Code.notApproved);
});
