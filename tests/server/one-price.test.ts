// Whatever the campaigns, price group, member level and contract, one sku has one price for one buyer on every screen.
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import * as zones from '../../services/contract/catalogue/campaigns';
import * as canvas from '../../services/contract/content/canvas';
import { addCart } from '../../services/contract/trade/cart';
import { getGroupSettlement, GroupRole } from '../../services/contract/trade/checkout';
import { getFavouriteProducts, getHistory, setFavourite } from '../../services/contract/content/favourites';
import { getCategoryProducts, getProduct } from '../../services/contract/catalogue/products';
import { checkRows } from '../../services/contract/trade/quick-order';
import { searchProducts } from '../../services/contract/catalogue/search';
import { getShopProducts } from '../../services/contract/catalogue/shops';
import { CAMPAIGN_KINDS, CAMPAIGN_TERMS } from '../../services/contract/staff/offers';
import { ActivityType } from '../../services/contract/states';
import { db, now } from '../../services/server/platform/context';
import { DAY, later } from '../../services/server/platform/durations';
import { contractPrices } from '../../services/server/schema/catalogue/contract-prices';
import { memberLevels, memberPrices } from '../../services/server/schema/catalogue/member-levels';
import { skuPrices, skus } from '../../services/server/schema/catalogue/products';
import { priceGroups } from '../../services/server/schema/people/price-groups';
import { addCampaign, addProduct, addShelf } from '../support/catalogue';
import { newCompany } from '../support/company';
import { startMall } from '../support/mall';
import { cartLines, settle } from '../support/trade';

const SKUS = 6;
const LEVELS = [0, 100];
/** In days from now. */
const PERIODS = { running: [-1, 3], endsSoon: [-2, 1], upcoming: [2, 4], ended: [-3, -1] };

const amount = fc.integer({ min: 1, max: 20_000 });
const rate = fc.integer({ min: 5000, max: 9999 });
const skuIndex = fc.nat(SKUS - 1);

const scenario = fc.record({
  prices: fc.array(fc.integer({ min: 5000, max: 20_000 }), { minLength: SKUS, maxLength: SKUS }),
  groupRate: fc.option(rate, { freq: 3 }),
  growth: fc.constantFrom(...LEVELS),
  memberTerms: fc.uniqueArray(
    fc.record({ sku: skuIndex, levelId: fc.constantFrom(1, 2), rate: fc.option(rate, { freq: 2 }), amount }),
    { minLength: 3, maxLength: 6, selector: ({ sku, levelId }) => `${sku}:${levelId}` },
  ),
  campaigns: fc.array(
    fc.record({
      kind: fc.constantFrom(...CAMPAIGN_KINDS),
      period: fc.constantFrom('running', 'running', ...Object.keys(PERIODS)),
      rate,
      amount,
      items: fc.uniqueArray(fc.record({ sku: skuIndex, amount, sold: fc.constantFrom(0, 0, 0, 5) }), {
        minLength: 1,
        maxLength: 4,
        selector: ({ sku }) => sku,
      }),
    }),
    { minLength: 4, maxLength: 8 },
  ),
});
const anyContract = fc.uniqueArray(
  fc.record({
    sku: skuIndex,
    minQuantity: fc.constantFrom(1, 1, 3),
    price: fc.integer({ min: 3000, max: 15_000 }),
    days: fc.constantFrom([-5, 9], [-5, 9], [-9, -3], [7, 9]),
  }),
  { minLength: 5, maxLength: 9, selector: ({ sku, minQuantity }) => `${sku}:${minQuantity}` },
);
const sampling = { seed: 12, numRuns: 10, unbiased: true };
const CONTRACTS = fc.sample(anyContract, sampling);
/** Every other buyer has a contract. */
const SCENARIOS = fc
  .sample(scenario, sampling)
  .map((facts, index) => ({ ...facts, contract: index % 2 ? CONTRACTS[index] : [] }));

const mall = await startMall({ demo: false });
afterAll(() => mall.close());
await mall.run(() =>
  db()
    .insert(memberLevels)
    .values(LEVELS.map((minGrowth, index) => ({ id: index + 1, minGrowth }))),
);

/** A shop of three products with two variants each, and its promotions. */
async function arrange({ prices, groupRate, memberTerms, campaigns }: (typeof SCENARIOS)[number]) {
  const shelf = await addShelf();
  const parts = [];
  for (const letter of 'ABC') {
    const partNumbers = [1, 2].map((variant) => `S${shelf.shopId}${letter}-${variant}`);
    const { productId } = await addProduct({ ...shelf, partNumbers });
    parts.push(...(await db().select().from(skus).where(eq(skus.productId, productId)).orderBy(skus.id)));
  }
  for (const [index, { id }] of parts.entries()) {
    await db().update(skuPrices).set({ price: prices[index] }).where(eq(skuPrices.skuId, id));
  }
  await db()
    .insert(memberPrices)
    .values(
      memberTerms.map(({ sku, amount: en, ...terms }) => ({
        ...terms,
        skuId: parts[sku].id,
        prices: { en },
      })),
    );

  const started = [];
  const upcoming = [];
  for (const { kind, period, items, ...terms } of campaigns) {
    const [startsAt, endsAt] = PERIODS[period].map((days) => later(now(), days * DAY));
    const id = await addCampaign(
      {
        kind,
        startsAt,
        endsAt,
        shopId: CAMPAIGN_TERMS[kind].ofShop ? shelf.shopId : null,
        rate: terms.rate,
        amountsOff: { en: Math.ceil(terms.amount / 2) },
        tiers: kind === 'bundle' ? [{ quantity: 20, prices: { en: terms.amount } }] : [],
        groupSize: 2,
        groupHours: 24,
      },
      ...items.map(({ sku, amount: en, sold }) => ({ skuId: parts[sku].id, prices: { en }, quota: 5, sold })),
    );
    (period === 'upcoming' ? upcoming : started).push({ id, kind });
  }
  const [group] = groupRate ? await db().insert(priceGroups).values({ rate: groupRate }).returning() : [];
  return { ...shelf, parts, started, upcoming, priceGroupId: group?.id };
}

async function joinCompany({ contract, growth }, priceGroupId, parts) {
  const { companyId, manager } = await newCompany(mall, { priceGroupId, growth });
  const rows = contract.map(({ sku, days, ...terms }) => {
    const [validFrom, validUntil] = days.map((day) => later(mall.clock.now(), day * DAY).toISOString());
    return {
      ...terms,
      companyId,
      marketId: manager.account.marketId,
      skuId: parts[sku].id,
      validFrom,
      validUntil,
    };
  });
  await mall.run(() => db().insert(contractPrices).values(rows));
  return manager;
}

const BLOCK_CALLS = {
  platformSeckill: canvas.getPlatformSeckills,
  platformDiscount: canvas.getPlatformDiscounts,
  shopSeckill: canvas.getShopSeckills,
  shopDiscount: canvas.getShopDiscounts,
  groupBuy: canvas.getShopGroups,
  bundle: canvas.getBundles,
};

async function blockCards(buyer, shopId: number, { id, kind }) {
  const [campaign] = await buyer.call(BLOCK_CALLS[kind], { shopId, ids: [id] });
  return campaign.products ?? campaign.composeProducts;
}

const pricesOf = (cards) => cards.map(({ price }) => price);
const ascending = (cards) => pricesOf(cards).toSorted((a, b) => a - b);
const seen = new Set<string>();

test.each(SCENARIOS)('every list, the product page and checkout agree (%#)', async (facts) => {
  const { shopId, categoryId, parts, started, upcoming, priceGroupId } = await mall.run(() => arrange(facts));
  const outsider = await mall.newBuyer({ priceGroupId, growth: facts.growth });
  const buyer = facts.contract.length > 0 ? await joinCompany(facts, priceGroupId, parts) : outsider;
  const items = parts.map(({ id, productId }) => ({ shopId, productId, skuId: id, number: 1 }));
  const checkoutPrices = async () =>
    new Map((await settle(buyer, items)).shops[0].skus.map(({ skuId, price }) => [skuId, price]));
  const charged = await checkoutPrices();

  // A contract only ever lowers a price, and caps it from each of its quantities up.
  for (const number of buyer === outsider ? [] : [1, 3]) {
    const wanted = items.map((item) => ({ ...item, number }));
    const [own, usual] = await Promise.all([buyer, outsider].map((each) => settle(each, wanted)));
    for (const [index, { price, activityType }] of own.shops[0].skus.entries()) {
      const caps = facts.contract.filter(
        (row) => row.sku === index && row.minQuantity <= number && row.days[0] === -5,
      );
      expect(price).toBeLessThanOrEqual(
        Math.min(usual.shops[0].skus[index].price, ...caps.map((row) => row.price / 100)),
      );
      if (activityType === ActivityType.contractPrice) seen.add(`contract from ${number}`);
      else if (caps.length > 0 && activityType) seen.add('promotion beside a contract');
    }
  }

  function agrees(where: string, cards, prices = charged) {
    const own = cards.filter(({ skuId }) => charged.has(skuId));
    expect({ [where]: pricesOf(own) }).toEqual({ [where]: own.map(({ skuId }) => prices.get(skuId)) });
    if (own.length > 0) seen.add(where);
  }
  function agreesInOrder(where: string, cards, prices = charged) {
    agrees(where, cards, prices);
    expect({ [where]: pricesOf(cards) }).toEqual({ [where]: ascending(cards) });
  }

  // A group buy is the one second price: its page and its lists show what checkout charges in a group.
  const chargedInGroup = new Map();
  for (const item of items) {
    const page = await buyer.call(getProduct, item);
    if (page.activityType === ActivityType.groupBuy && !page.ifEnable) {
      const { shops } = await buyer.call(getGroupSettlement, {
        ...item,
        type: GroupRole.start,
        shopGroupWorkId: page.shopGroupWorkId,
      });
      chargedInGroup.set(item.skuId, shops[0].skus[0].price);
    }
    agrees('product page', [page], chargedInGroup.has(item.skuId) ? chargedInGroup : charged);
    agrees(
      'variants',
      Object.values(page.map).map((sku) => ({ ...sku, price: sku.alonePrice })),
    );
    agrees('similar products', page.similarProducts);
    await buyer.call(setFavourite, { skuId: item.skuId, ifCollect: 1 });
    await buyer.call(addCart, item);
  }
  agrees('cart', await cartLines(buyer));
  agrees('favourites', (await buyer.call(getFavouriteProducts)).list);
  agrees('history', (await buyer.call(getHistory)).list[0].products);
  const rows = parts.map(({ partNumber }, index) => ({ row: index + 1, partNumber, quantity: '1' }));
  agrees('quick order', (await buyer.call(checkRows, { rows })).rows);
  agrees('product block', (await buyer.call(canvas.getProducts, { shopId })).list);

  const cheapestFirst = { shopId, type: 1 };
  const category = (await buyer.call(getCategoryProducts, { classifyId: categoryId, type: 1 })).list;
  agreesInOrder('category', category);
  agreesInOrder('shop', (await buyer.call(getShopProducts, cheapestFirst)).page.list);
  agreesInOrder('members', (await buyer.call(canvas.getMemberProducts, cheapestFirst)).list);
  const [, middle] = pricesOf(category);
  const dearer = await buyer.call(getShopProducts, { ...cheapestFirst, minMoney: middle });
  expect(pricesOf(dearer.page.list)).toEqual(pricesOf(category).filter((price) => price >= middle));
  for (const { id, partNumber } of parts) {
    const range = { minMoney: charged.get(id), maxMoney: charged.get(id) };
    const { list } = await buyer.call(searchProducts, { search: partNumber, ...range });
    expect(list).toMatchObject([{ skuId: id, price: charged.get(id) }]);
  }

  agreesInOrder('seckill zone', (await buyer.call(zones.getSeckillZone, cheapestFirst)).page.list);
  agreesInOrder('discount zone', (await buyer.call(zones.getDiscountZone, cheapestFirst)).page.list);
  agreesInOrder(
    'group zone',
    (await buyer.call(zones.getGroupZone, cheapestFirst)).page.list,
    chargedInGroup,
  );
  for (const type of [2, 3])
    agrees('offer block', (await buyer.call(canvas.getProducts, { shopId, type })).list);
  for (const { id, kind } of started) {
    agrees(
      kind,
      await blockCards(buyer, shopId, { id, kind }),
      kind === 'groupBuy' ? chargedInGroup : charged,
    );
    if (kind === 'bundle')
      agrees('bundle page', (await buyer.call(zones.getBundleProducts, { priceId: id })).list);
    if (kind !== 'platformDiscount') continue;
    const { list } = await buyer.call(zones.getPlatformDiscountProducts, { discountId: id, type: 1 });
    agreesInOrder('discount page', list);
  }

  // What an upcoming campaign announces is what is charged once it has started.
  const announced = [];
  for (const campaign of upcoming.filter(({ kind }) => kind !== 'groupBuy')) {
    announced.push(...(await blockCards(buyer, shopId, campaign)));
  }
  mall.clock.advance(2 * DAY);
  agrees('announcement', announced, await checkoutPrices());
});

test('the scenarios put products into every list', () => {
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...CAMPAIGN_KINDS,
      'members',
      'seckill zone',
      'discount zone',
      'group zone',
      'offer block',
      'bundle page',
      'discount page',
      'announcement',
      'similar products',
      'quick order',
      'favourites',
      'history',
      'cart',
      'contract from 1',
      'contract from 3',
      'promotion beside a contract',
    ]),
  );
});
