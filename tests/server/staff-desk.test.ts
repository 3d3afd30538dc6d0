// What staff edit, as buyers then find it.
import * as blocks from '../../services/contract/content/canvas';
import { Code } from '../../services/contract/codes';
import { ActivityType, AuditStatus } from '../../services/contract/states';
import { getContents } from '../../services/contract/content/articles';
import { takeCoupon } from '../../services/contract/catalogue/coupons';
import { getMessages } from '../../services/contract/people/messages';
import * as catalogue from '../../services/contract/staff/catalogue';
import * as content from '../../services/contract/staff/content';
import { FORM_KEY_HEADER } from '../../services/contract/staff/editable';
import * as offers from '../../services/contract/staff/offers';
import * as desk from '../../services/contract/staff/trade';
import { codeOf, settle, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;

const name = { en: 'Desk test', fr: 'Essai du bureau' };
const RUNNING = { name, startsAt: '2020-01-01 00:00:00', endsAt: '2200-01-01 00:00:00' };
const NO_TERMS = { amountsOff: {}, percentOff: 0 };

const read = async (list, id) => (await staff.call(list, { id })).list[0];
const productOf = (item) => read(catalogue.getProductRecords, item.productId);
const withVariant = (product, change) => ({ ...product, variants: [{ ...product.variants[0], ...change }] });
const refusalOf = async (endpoint, params) => (await staff.attempt(endpoint, params)).message;
const breakdownOf = async (buyer, item, number = 1) => (await settle(buyer, [{ ...item, number }])).breakdown;
const goodsPrice = async (buyer, item, number = 1) => {
  const { payable, freight } = await breakdownOf(buyer, item, number);
  return Math.round((payable - freight) * 100) / 100;
};

const campaignOf = (item, kind, terms = {}, itemTerms = {}) => ({
  ...RUNNING,
  ...NO_TERMS,
  kind,
  shopId: item.shopId,
  limitPerBuyer: 0,
  allowsCoupons: true,
  groupSize: 2,
  groupHours: 24,
  tiers: [],
  items: [{ id: item.skuId, prices: {}, quota: 0, ...itemTerms }],
  ...terms,
});

const couponOf = (terms) => ({
  ...RUNNING,
  ...NO_TERMS,
  kind: 'amountsOff',
  thresholds: {},
  products: [],
  stacks: true,
  supply: 0,
  limitPerBuyer: 1,
  ...terms,
});

test.each([
  [catalogue.getProductRecords, catalogue.saveProduct],
  [catalogue.getShopRecords, catalogue.saveShop],
  [catalogue.getFreightRecords, catalogue.saveFreight],
  [offers.getPriceGroupRecords, offers.savePriceGroup],
  [offers.getMemberLevelRecords, offers.saveMemberLevel],
  [offers.getCouponRecords, offers.saveCoupon],
  [offers.getCampaignRecords, offers.saveCampaign],
  [content.getNoticeRecords, content.saveNotice],
  [content.getArticleRecords, content.saveArticle],
  [content.getArticleCategoryRecords, content.saveArticleCategory],
])('$path: a record saved as listed stays the same, and a stale one is refused', async (list, save) => {
  const { list: records } = await staff.call(list);
  for (const record of records) await staff.call(save, record);
  expect((await staff.call(list)).list).toEqual(records);

  const [first] = records;
  const label = 'title' in first ? 'title' : 'name';
  await staff.call(save, { ...first, [label]: { ...first[label], pt: 'Rival' } });
  for (const revision of [first.revision, undefined])
    expect(await codeOf(staff, save, { ...first, revision })).toBe(Code.staleVersion);
  expect((await staff.call(list, { search: 'rival' })).list.map(({ id }) => id)).toEqual([first.id]);
  expect((await staff.call(desk.getStaffLog, { search: 'rival' })).list[0]).toMatchObject({
    action: save.path,
    email: 'staff@example.com',
  });
});

describe('a product', () => {
  test('has a price of its own in each market, or none, and can leave the shelf', async () => {
    const item = await trade.newItem();
    const listed = async (market) =>
      (await staff.with({ market }).call(blocks.getProducts, { ids: [item.productId] })).list;
    await staff.call(
      catalogue.saveProduct,
      withVariant(await productOf(item), { prices: { en: 19.99, esc: 18_500 } }),
    );
    expect([await listed('en'), await listed('esc'), await listed('fr')]).toMatchObject([
      [{ price: 19.99 }],
      [{ price: 18_500 }],
      [],
    ]);

    await staff.call(catalogue.saveProduct, { ...(await productOf(item)), onSale: false });
    expect(await listed('en')).toEqual([]);
  });

  test('is left whole by an edit that is refused', async () => {
    const [product, other] = [await productOf(await trade.newItem()), await trade.newItem()];
    const refusal = (change) =>
      refusalOf(catalogue.saveProduct, withVariant(product, { stock: 5, ...change }));
    expect(await refusal({ prices: { esc: 10.5 } })).toBe('10.5 has too many decimals: CLP has 0.');
    expect(await refusal({ formerPrices: { en: 1 } })).toContain('is below its price');
    expect(await refusal({ stock: -1 })).toContain('must be at least 0');
    expect(await refusal({ image: 'javascript:alert(1)' })).toContain('is not valid');
    expect(await refusal({ id: other.skuId })).toContain('does not exist');
    expect(await read(catalogue.getProductRecords, product.id)).toEqual(product);
  });

  test('keeps a sale that was made while its form was open', async () => {
    const item = await trade.newItem({ stock: 100 });
    const opened = await productOf(item);
    await trade.checkOut(await trade.newBuyer(), [{ ...item, number: 3 }]);

    expect(await refusalOf(catalogue.saveProduct, withVariant(opened, { stock: 120 }))).toContain(
      'changed to 97',
    );
    await staff.call(catalogue.saveProduct, withVariant(opened, { prices: { en: 5 } }));
    expect(await trade.stockOf(item)).toBe(97);
    await staff.call(catalogue.saveProduct, withVariant(await productOf(item), { stock: 117 }));
    expect(await trade.stockOf(item)).toBe(117);
  });

  test('takes one of several edits sent at the same moment, beside a checkout', async () => {
    const [item, buyer] = [await trade.newItem({ stock: 100 }), await trade.newBuyer()];
    const opened = await productOf(item);
    const edits = ['1', '2', '3'].map((hsCode) =>
      codeOf(staff, catalogue.saveProduct, withVariant(opened, { hsCode })),
    );
    const [codes] = await Promise.all([Promise.all(edits), trade.checkOut(buyer, [item])]);
    expect(codes.toSorted()).toEqual([Code.ok, Code.staleVersion, Code.staleVersion]);
    expect(await trade.stockOf(item)).toBe(99);
  });
});

describe('a campaign', () => {
  const at70 = { prices: { en: 70 } };
  test.each([
    ['platformSeckill', blocks.getPlatformSeckills, { amountsOff: { en: 12.5 } }, {}, 175],
    ['platformDiscount', blocks.getPlatformDiscounts, { percentOff: 12.34 }, {}, 175.32],
    ['shopSeckill', blocks.getShopSeckills, {}, at70, 140],
    ['shopDiscount', blocks.getShopDiscounts, { percentOff: 20 }, {}, 160],
    ['groupBuy', blocks.getShopGroups, {}, at70, 200],
    ['bundle', blocks.getBundles, { tiers: [{ quantity: 2, prices: { en: 150 } }] }, {}, 150],
  ])(
    'of the kind %s reaches its block and the checkout',
    async (kind, block, terms, itemTerms, priceOfTwo) => {
      const [item, buyer] = [await trade.newItem(), await trade.newBuyer()];
      const { id } = await staff.call(offers.saveCampaign, campaignOf(item, kind, terms, itemTerms));
      expect(JSON.stringify(await buyer.call(block, { ids: [id], shopId: item.shopId }))).toContain(
        `"skuId":${item.skuId},`,
      );
      expect(await goodsPrice(buyer, item, 2)).toBe(priceOfTwo);

      await staff.call(offers.deleteCampaign, await read(offers.getCampaignRecords, id));
      expect(await goodsPrice(buyer, item, 2)).toBe(200);
      expect(await codeOf(staff, offers.saveCampaign, campaignOf(item, kind))).toBe(Code.parameterInvalid);
    },
  );

  test('keeps count of what it has sold, and then cannot be deleted', async () => {
    const item = await trade.newItem();
    const { id } = await staff.call(
      offers.saveCampaign,
      campaignOf(item, 'shopSeckill', {}, { ...at70, quota: 10 }),
    );
    const opened = await read(offers.getCampaignRecords, id);
    const order = await trade.order(await trade.newBuyer(), [{ ...item, number: 4 }]);
    expect(order.skus[0].activityType).toBe(ActivityType.shopSeckill);

    const withQuota = (quota) => ({ ...opened, items: [{ ...opened.items[0], quota }] });
    expect(await refusalOf(offers.saveCampaign, withQuota(3))).toContain('below the 4 already sold');
    await staff.call(offers.saveCampaign, withQuota(20));
    const saved = await read(offers.getCampaignRecords, id);
    expect(saved.items).toMatchObject([{ quota: 20, sold: 4 }]);
    expect(await refusalOf(offers.deleteCampaign, saved)).toContain('cannot be deleted');
    expect(await refusalOf(offers.saveCampaign, { ...saved, kind: 'groupBuy' })).toContain(
      'kind cannot change',
    );
  });

  test.each([
    [{ shopId: 2 }, 'belongs to another shop'],
    [{ shopId: 0 }, 'needs a shop'],
    [{ endsAt: '2019-01-01' }, 'The end must come after the start'],
    [{ endsAt: '2200-02-30' }, '“endsAt” is not valid'],
    [{ name: { en: ' ' } }, '“name” is not valid'],
    [{ items: [{ id: 999_999, prices: {}, quota: 0 }] }, 'does not exist'],
  ])('with %j is refused', async (terms, words) => {
    const campaign = campaignOf(await trade.newItem(), 'shopDiscount', { percentOff: 5, ...terms });
    expect(await refusalOf(offers.saveCampaign, campaign)).toContain(words);
  });
});

test('a coupon lowers the total, and keeps the claims made while its form was open', async () => {
  const [item, buyer] = [await trade.newItem(), await trade.newBuyer()];
  const terms = { amountsOff: { en: 15 }, thresholds: { en: 150 }, products: [{ id: item.productId }] };
  const { id } = await staff.call(offers.saveCoupon, couponOf(terms));
  const opened = await read(offers.getCouponRecords, id);
  for (const claimant of [buyer, await trade.newBuyer()]) await claimant.call(takeCoupon, { couponId: id });
  expect([await goodsPrice(buyer, item), await goodsPrice(buyer, item, 2)]).toEqual([100, 185]);

  expect(await refusalOf(offers.saveCoupon, { ...opened, supply: 1 })).toContain(
    'below the 2 already claimed',
  );
  expect(await refusalOf(offers.saveCoupon, { ...opened, shopId: 1 })).toContain('its shop cannot change');
  expect(await refusalOf(offers.saveCoupon, couponOf({ ...terms, products: [], shopId: 999 }))).toContain(
    'does not exist',
  );
  await staff.call(offers.saveCoupon, { ...opened, kind: 'percentOff', percentOff: 10 });
  expect(await read(offers.getCouponRecords, id)).toMatchObject({ claimed: 2, amountsOff: {} });
  expect(await goodsPrice(buyer, item, 2)).toBe(180);
});

test('a price group and a member level each lower a buyer’s price', async () => {
  const [item, buyer] = [await trade.newItem(), await trade.newBuyer({ growth: 900_000 })];
  const { id: priceGroupId } = await staff.call(offers.savePriceGroup, { name, percentOff: 7.5 });
  await staff.call(desk.approveBuyer, { buyerUserId: buyer.account.id, marketId: 2, priceGroupId });
  expect(await goodsPrice(buyer, item)).toBe(92.5);
  const group = await read(offers.getPriceGroupRecords, priceGroupId);
  expect(await refusalOf(offers.deletePriceGroup, group)).toContain('cannot be deleted');

  const level = (terms) => ({
    name,
    minGrowth: 900_000,
    items: [{ id: item.skuId, percentOff: 20, prices: {}, ...terms }],
  });
  expect(await refusalOf(offers.saveMemberLevel, level({ prices: { en: 1 } }))).toContain(
    'either a percentage or',
  );
  await staff.call(offers.saveMemberLevel, level({}));
  expect(await goodsPrice(buyer, item)).toBe(74);
  expect(await refusalOf(offers.saveMemberLevel, level({}))).toContain('already starts at 900,000');
});

test('a freight template charges by the kilogram, a region before its country', async () => {
  const [item, buyer] = [await trade.newItem({ shopId: 2 }), await trade.newBuyer()];
  const rate = {
    country: 'US',
    regions: [],
    firstUnits: 1.5,
    firstCharge: 900,
    stepUnits: 0.5,
    stepCharge: 1.25,
  };
  const template = (...rates) => ({ name, shopId: 2, marketId: 2, kind: 'weight', rates });
  await staff.call(catalogue.saveFreight, template(rate, { ...rate, regions: ['nevada'], firstCharge: 800 }));
  expect((await breakdownOf(buyer, item, 3)).freight).toBe(803.75);
  expect(await refusalOf(catalogue.saveFreight, template(rate, rate))).toContain('US has two rates');
  expect(await refusalOf(catalogue.saveFreight, { ...template(rate), kind: 'piece' })).toContain(
    'whole numbers',
  );
});

test('notices and articles are read in the buyer’s language, and a buyer’s messages are out of reach', async () => {
  const text = { title: name, summary: {}, content: {}, image: '' };
  const { id: categoryId } = await staff.call(content.saveArticleCategory, { name, position: 0 });
  await staff.call(content.saveArticle, { ...text, categoryId });
  await staff.call(content.saveNotice, { ...text, type: 2 });
  const french = mall.visitor.with({ language: 'fr' });
  expect((await french.call(getContents, { typeId: categoryId })).list).toMatchObject([{ title: name.fr }]);
  expect((await french.call(blocks.getNotices))[0].noticeTitle).toBe(name.fr);

  const buyer = await trade.newBuyer();
  await staff.call(desk.rejectBuyer, { buyerUserId: buyer.account.id, reason: 'No' });
  const [{ noticeId }] = (await buyer.call(getMessages)).list;
  expect(await read(content.getNoticeRecords, noticeId)).toBeUndefined();
  expect(await codeOf(staff, content.deleteNotice, { id: noticeId })).toBe(Code.notFound);
});

test('a verdict on a buyer, or a market’s terms, cannot overwrite a newer one', async () => {
  const buyerUserId = (await mall.newBuyer({ auditStatus: AuditStatus.unaudited })).account.id;
  const [buyer] = (await staff.call(desk.getBuyers, { buyerUserId })).list;
  await staff.call(desk.rejectBuyer, { ...buyer, reason: 'Unknown company' });
  expect(await codeOf(staff, desk.approveBuyer, buyer)).toBe(Code.staleVersion);

  const [terms] = await staff.call(desk.getMarketTerms);
  await staff.call(desk.saveMarketTerms, { ...terms, accountNumber: '42', password: 'Volute#2026' });
  expect(await codeOf(staff, desk.saveMarketTerms, { ...terms, daysToPay: 3 })).toBe(Code.staleVersion);
});

test('a form is saved once however often it is sent, and a refused attempt does not count', async () => {
  const form = staff.with({ headers: { [FORM_KEY_HEADER]: 'one opening' } });
  const coupon = couponOf({ name: { en: 'Lost reply' }, amountsOff: { en: 5 } });
  expect(await codeOf(form, offers.saveCoupon, { ...coupon, shopId: 999_999 })).toBe(Code.parameterInvalid);

  const codes = await Promise.all([1, 2, 3].map(() => codeOf(form, offers.saveCoupon, coupon)));
  expect(codes.toSorted()).toEqual([Code.ok, Code.alreadySaved, Code.alreadySaved].toSorted());
  expect((await staff.call(offers.getCouponRecords, { search: 'Lost reply' })).total).toBe(1);
});
