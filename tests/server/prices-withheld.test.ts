// Walks the whole contract. A new call that carries a price fails here until `sampleParams` reaches that price.
import { eq, notLike } from 'drizzle-orm';
import * as afterSale from '../../services/contract/trade/after-sale';
import { saveAddress } from '../../services/contract/people/addresses';
import { getSeckillSessions } from '../../services/contract/catalogue/campaigns';
import { getGroupProducts, getProducts } from '../../services/contract/content/canvas';
import { requestApproval } from '../../services/contract/trade/approvals';
import { addCart } from '../../services/contract/trade/cart';
import { getGroupSettlement, getSettlement, submitOrder } from '../../services/contract/trade/checkout';
import { Code } from '../../services/contract/codes';
import { AuditStatus } from '../../services/contract/states';
import type { Endpoint } from '../../services/contract/endpoint';
import { toggleFavourite } from '../../services/contract/content/favourites';
import { removeMember } from '../../services/contract/people/companies';
import { uploadFile } from '../../services/contract/people/files';
import { confirmReceipt, getOrder } from '../../services/contract/trade/orders';
import { demoPay } from '../../services/contract/trade/payment';
import { getProduct } from '../../services/contract/catalogue/products';
import { addReviews, getOwnReviews } from '../../services/contract/content/reviews';
import { shipOrder } from '../../services/contract/staff/trade';
import { onlyRow } from '../../services/server/platform/queries/only-row';
import { skus as variants } from '../../services/server/schema/catalogue/products';
import { accounts } from '../../services/server/schema/people/accounts';
import { routes } from '../../services/server/api/app';
import { db } from '../../services/server/platform/context';
import { product } from '../../services/demo/catalogue/products';
import { CAMPAIGNS } from '../../services/demo/offers/campaigns';
import { isPrice, mapPrices } from '../../services/server/platform/http/withhold-prices';
import type { Envelope, TestCaller } from '../support/caller';
import { newCompany, type TestCompany } from '../support/company';
import { fulfilmentIn, paymentOf } from '../support/fulfilment';
import { startMall, type TestMall } from '../support/mall';
import { quotingBy } from '../support/quotations';
import { tradeIn } from '../support/trade';
import { importContract } from '../../services/contract/staff/contract-prices';
import { contractFile, setContract } from '../support/pricing';
import { addInstalledPump } from '../../services/contract/trade/installed-pumps';

const modules = import.meta.glob<object>(
  ['../../services/contract/**/*.ts', '../../blocks/*/*contract.ts', '!**/*.test.ts'],
  {
    eager: true,
  },
);
// A set, because some modules re-export another's endpoints.
const exported = new Set(Object.values(modules).flatMap((module) => Object.values(module)));
const endpoints: Endpoint[] = [...exported].filter((value) => value?.path && value.reply);

function carriesPrice(schema, seen = new Set()): boolean {
  if (!schema || seen.has(schema)) return false;
  if (isPrice(schema)) return true;
  seen.add(schema);
  const { out, element, catchall, innerType, shape = {} } = schema._zod.def;
  return [out, element, catchall, innerType, ...Object.values(shape)].some((part) =>
    carriesPrice(part, seen),
  );
}

const priced = endpoints.filter(({ reply }) => carriesPrice(reply));
/** Reads that claim to carry no price are walked too, in case one has been declared as a plain number. */
const walked = endpoints.filter((endpoint) => endpoint.method === 'GET' || priced.includes(endpoint));

/** By the schema and, apart from it, by the field's name, inside a canvas too. A coupon's amounts are no prices. */
function pricesIn({ reply }: Endpoint, { code, data, errorData }: Envelope): unknown[] {
  const amounts: unknown[] = [];
  if (code === Code.ok) mapPrices(reply, data, (amount) => amounts.push(amount));
  const byName = (key: string, value: unknown): unknown => {
    if (/(?:price|(?<!full|reduce)money)$/i.test(key)) amounts.push(Number(value));
    return key === 'json' && typeof value === 'string' ? JSON.parse(value, byName) : value;
  };
  JSON.stringify({ data, errorData }, byName);
  return amounts.filter(Boolean);
}

let mall: TestMall;
let buyer: Awaited<ReturnType<TestMall['newBuyer']>>;
let company: TestCompany;
let staff: TestCaller;
let samples: Record<string, object>;

/** Gives the buyer one of everything while approved, and returns the parameters that read it back. */
async function sampleParams(): Promise<Record<string, object>> {
  const { productId, skuId, shopId } = onlyRow(
    (await buyer.call(getProducts, { search: 'NOR.0707-60' })).list,
  );
  const address = {
    receiveName: 'Stores',
    receivePhone: '+12025550100',
    receiveAdress: 'US-Nevada-Elko',
    address: 'Gate 1',
  };
  const { receiveId } = await buyer.call(saveAddress, {
    ...address,
    country: 'US',
    region: 'Nevada',
    city: 'Elko',
  });
  await buyer.call(getProduct, { productId });
  await buyer.call(addCart, { skuId, number: 1 });
  await buyer.call(toggleFavourite, { productId });
  await buyer.call(toggleFavourite, { shopId });

  const skus = [{ skuId, number: 1 }];
  const settlement = { type: 1, shops: [{ shopId, id: 0, skus }], couponId: 0 };
  const submit = {
    receiveId,
    shops: settlement.shops,
    price: (await buyer.call(getSettlement, settlement)).breakdown.payable,
  };
  const order = async () => onlyRow((await buyer.call(submitOrder, submit)).orders).orderId;
  const [unpaid, paid, claimed, done] = [await order(), await order(), await order(), await order()];
  for (const orderId of [paid, claimed, done]) await buyer.call(demoPay, { orderId, type: 2 });
  await buyer.call(afterSale.submitAfterSale, {
    orderId: claimed,
    afterType: 1,
    goodsState: 0,
    skus,
    returnReason: 'Not needed',
  });
  await staff.call(shipOrder, { orderId: done, express: 1, deliverFormid: 'TRACK1' });
  await buyer.call(confirmReceipt, { orderId: done });
  const scores = { star: 5, des: 5, delivery: 5, attitude: 5 };
  await buyer.call(addReviews, { params: [{ orderId: done, skuId, comment: 'Fits', ...scores }] });

  const item = onlyRow(await buyer.call(getGroupProducts));
  const group = {
    type: 1,
    shopGroupWorkId: item.shopGroupWorkId,
    shopId: item.shopId,
    skuId: item.skuId,
    number: 1,
    couponId: 0,
    id: 0,
  };
  const groupOrder = await buyer.call(submitOrder, {
    ...group,
    receiveId,
    price: (await buyer.call(getGroupSettlement, group)).breakdown.payable,
    shops: [{ shopId: item.shopId, skus: [{ skuId: item.skuId, number: 1 }] }],
  });
  await buyer.call(demoPay, { orderId: groupOrder.orderId, type: 1 });
  const { collageId } = await buyer.call(getOrder, { orderId: onlyRow(groupOrder.orders).orderId });

  // Cancelling either of these orders takes the other below the coupon's threshold.
  const trade = await tradeIn(mall);
  await trade.giveCoupon(buyer, 500, { thresholds: { en: 15_000 } });
  const twoShops = await trade.checkOut(buyer, [await trade.newItem(), await trade.newItem({ shopId: 2 })]);

  const quoting = quotingBy(staff);
  const { quotationId } = await quoting.quote(buyer, skus);
  // From here on, the company's orders go on account.
  const { setTerms, ship } = fulfilmentIn(mall, staff);
  await setTerms(company.companyId, 1_000_000);
  const { invoiceId } = await ship(await order());
  const { companyId } = company;
  const contract = { companyId, file: contractFile(['NOR.0707-60', 1, 50]) };
  await staff.call(importContract, contract);

  const file = new File(['%PDF-1.4\n%%EOF\n'], 'receipt.pdf', { type: 'application/pdf' });
  const model = product('heavyDuty', 'NH-100');
  const pump = { tag: 'P-1', site: '', serialNumber: '', productId: model.id, fittedSkuIds: [] };
  const { wetSeason, linerFlashSale, frothOffer, pumpGroupBuy, glandBundle } = CAMPAIGNS;
  return {
    '/canvas/getCanvas': { terminal: 4, type: 1 },
    '/canvas/getPrices': { shopId: glandBundle.shop.id },
    '/renovation/getSeckills': { shopId: linerFlashSale.shop.id },
    '/renovation/getDiscounts': { shopId: frothOffer.shop.id },
    '/renovation/getGroupWorks': { shopId: pumpGroupBuy.shop.id },
    '/platform-seckill/queryProductListBySession': { session: (await buyer.call(getSeckillSessions))[0] },
    '/platform-discount/queryPlatformDiscountProductList': { discountId: wetSeason.id },
    '/price/selectByShopId': { shopId: glandBundle.shop.id },
    '/price/selectByPriceId': { priceId: glandBundle.id },
    '/product/selectProductListByPriceId': { priceId: glandBundle.id },
    '/product/getById': { productId: item.productId },
    '/parts/getByPump': { productId: product('heavyDuty', 'NH-100').id },
    '/myPumps/getById': await buyer.call(addInstalledPump, pump),
    '/pumps/select': { flow: 280, head: 40 },
    '/quickOrder/parse': { file: new File(['NOR.0707-60,1'], 'list.csv') },
    '/quickOrder/check': { rows: [{ row: 1, partNumber: 'NOR.0707-60', quantity: '1' }] },
    '/proforma/get': { orderId: unpaid },
    '/document/get': { kind: 'confirmation', id: unpaid },
    '/quotation/getById': { quotationId },
    '/staff/quotation/getById': { quotationId },
    '/staff/quotation/getDraft': { quotationId },
    '/staff/quotation/findParts': { quotationId, search: 'impeller' },
    '/staff/quotation/preview': await quoting.draft(quotationId),
    '/staff/contract/getPrices': { companyId },
    '/staff/contract/check': contract,
    '/staff/contract/import': contract,
    '/staff/sku/setPrices': { rows: [{ partNumber: '00480610', market: 'fr', price: 9 }] },
    '/shop/getShopProducts': { shopId },
    '/product/compare': { skuIds: [skuId] },
    '/app/checkSearch': { search: 'impeler' },
    '/app/getSuggestions': { search: 'pump' },
    '/coupon/getCouponProducts': { activityId: 1 },
    '/staff/company/getById': { companyId: company.companyId },
    '/approval/getById': await buyer.call(requestApproval, submit),
    '/order/getSettlement': settlement,
    '/work/getSettlement': group,
    '/order/submit': submit,
    '/order/getById': { orderId: paid },
    '/order/getCancellationQuote': onlyRow(twoShops.orders),
    '/staff/order/getById': { orderId: paid },
    '/staff/order/getPayment': { orderId: unpaid },
    '/staff/invoice/recordPayment': paymentOf(invoiceId, 1),
    '/order/getUrl': { orderId: unpaid },
    '/order/checkPay': { orderId: unpaid, type: 2 },
    '/order/uploadReceipt': {
      orderId: unpaid,
      type: 2,
      receipt: (await buyer.call(uploadFile, { file })).url,
    },
    '/order/refund': { orderId: paid },
    '/work/getInvite': { collageId },
    '/after/getQuote': { orderId: paid, goodsState: 0, skus },
    '/after/getById': { afterId: onlyRow((await buyer.call(afterSale.getAfterSales)).list).afterId },
    '/comment/getCommentList': { type: 3 },
    '/comment/getById': { commentId: onlyRow((await buyer.call(getOwnReviews)).page.list).commentId },
  };
}

beforeAll(async () => {
  mall = await startMall();
  company = await newCompany(mall, { limit: 1_000_000 });
  buyer = company.requester;
  staff = await mall.as('staff@example.com');
  samples = await sampleParams();
});
afterAll(() => mall.close());

async function pathsWithPrices(callerOf: (endpoint: Endpoint) => TestCaller, auditStatus: number) {
  await mall.run(() => db().update(accounts).set({ auditStatus }).where(eq(accounts.id, buyer.account.id)));
  const paths = [];
  for (const endpoint of walked) {
    const reply = await callerOf(endpoint).attempt(endpoint, samples[endpoint.path]);
    if (pricesIn(endpoint, reply).length > 0) paths.push(endpoint.path);
  }
  expect(mall.errors).toEqual([]);
  return paths;
}

test('the server implements the contract, and nothing outside it', () => {
  const served = routes.map(({ endpoint }) => endpoint.path);
  expect(served.toSorted()).toEqual(endpoints.map(({ path }) => path).toSorted());
});

test('an approved buyer, or staff for their own calls, finds a price wherever one is declared', async () => {
  const paths = await pathsWithPrices(
    ({ access }) => (access === 'staff' ? staff : buyer),
    AuditStatus.approved,
  );
  expect(priced.map(({ path }) => path).filter((path) => !paths.includes(path))).toEqual([]);
  expect(priced.length).toBeGreaterThan(40);
});

test('a visitor finds none', async () => {
  expect(await pathsWithPrices(() => mall.visitor, AuditStatus.approved)).toEqual([]);
});

test.each(['unaudited', 'rejected'] as const)('the same buyer, once %s, finds none', async (status) => {
  expect(await pathsWithPrices(() => buyer, AuditStatus[status])).toEqual([]);
});

test('a company’s contract prices reach neither another company nor a member who has left', async () => {
  const AGREED = 0.37;
  // `newItem` numbers its parts with UUIDs and leaves them out of the search index, so no import finds them.
  const TEST_PART_NUMBER = '________-____-____-____-____________';
  const parts = await mall.run(() =>
    db().select().from(variants).where(notLike(variants.partNumber, TEST_PART_NUMBER)),
  );
  await setContract(staff, company.companyId, ...parts.map(({ partNumber }) => [partNumber, AGREED]));
  async function pathsWithAgreedPrice(caller: TestCaller) {
    const paths = [];
    for (const endpoint of walked.filter(({ access }) => access !== 'staff')) {
      const reply = await caller.attempt(endpoint, samples[endpoint.path]);
      if (pricesIn(endpoint, reply).includes(AGREED)) paths.push(endpoint.path);
    }
    return paths;
  }

  // The member goes first, so that any reply which is wrongly cached would hold the price.
  const leaver = await company.newMember('Leaver', 'requester');
  expect((await pathsWithAgreedPrice(leaver)).length).toBeGreaterThan(15);
  expect(await pathsWithAgreedPrice((await newCompany(mall)).manager)).toEqual([]);
  await company.manager.call(removeMember, { buyerUserId: leaver.account.id });
  expect(await pathsWithAgreedPrice(leaver)).toEqual([]);
});
