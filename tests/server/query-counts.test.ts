// The busiest calls, counted exactly. tests/support/query-budgets.ts holds all other calls to a budget.
import { getCategoryProducts, getProduct } from '../../services/contract/catalogue/products';
import { searchProducts } from '../../services/contract/catalogue/search';
import { getHistory } from '../../services/contract/content/favourites';
import { addCart, getCart, updateNumber } from '../../services/contract/trade/cart';
import { product } from '../../services/demo/catalogue/products';
import { submitOrder } from '../../services/contract/trade/checkout';
import { db } from '../../services/server/platform/context';
import { contractPrices } from '../../services/server/schema/catalogue/contract-prices';
import { footprints } from '../../services/server/schema/content/favourites';
import { rowsOf } from '../support/backups';
import { createCaller } from '../support/caller';
import { newCompany } from '../support/company';
import { countQueries, withinBudgets } from '../support/count-queries';
import { settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const buyer = await trade.newBuyer({ priceGroupId: 1 });
const [limited, inGroup] = [await trade.newItem(), await trade.newItem()];
await trade.newCampaign(limited, { kind: 'shopSeckill', quota: 50, limitPerBuyer: 20 });
await trade.newCampaign(inGroup, { kind: 'groupBuy', groupSize: 2, groupHours: 24 });

const { companyId, manager } = await newCompany(mall);
const contracted = { companyId, marketId: manager.account.marketId, skuId: limited.skuId, price: 100 };
await mall.run(() =>
  db()
    .insert(contractPrices)
    .values({ ...contracted, minQuantity: 1 }),
);

const CALLS = [
  ['a product', getProduct, () => ({ productId: product('heavyDuty', 'NH-100').id }), 4],
  ['a product in a group buy', getProduct, () => inGroup, 4],
  ['a category page', getCategoryProducts, (turn) => ({ classifyId: 3, page: 1 + turn }), 3],
  ['a category page that was seen before', getCategoryProducts, () => ({ classifyId: 3 }), 2],
  ['a search for a new word', searchProducts, (turn) => ({ search: ['liner', 'impeller'][turn] }), 5],
  ['a later page of a search', searchProducts, (turn) => ({ search: 'pump', page: 1 + turn }), 4],
  ['a search for a number', searchProducts, (turn) => ({ search: ['0707-20', '0707-60'][turn] }), 4],
  ['a search by price', searchProducts, () => ({ search: 'impeller', type: 1, minMoney: 10 }), 5],
  ['adding to the cart', addCart, () => ({ ...limited, number: 1 }), 5],
  ['raising a quantity', updateNumber, (turn) => ({ ...limited, number: 5 + turn }), 5],
  ['the cart', getCart, () => ({}), 2],
] as const;

test.each(CALLS)(
  '%s takes its few queries once the snapshots are loaded',
  async (_name, endpoint, params, expected) => {
    await buyer.call(endpoint, params(0));
    const { queries } = await countQueries(() => buyer.call(endpoint, params(1)));
    expect(queries).toHaveLength(expected);
  },
);

test.each(CALLS)('%s takes no more for a company with a contract', async (_name, endpoint, params, most) => {
  await manager.call(endpoint, params(0));
  const { queries } = await countQueries(() => manager.call(endpoint, params(1)));
  expect(queries.length).toBeLessThanOrEqual(most);
});

test.each(CALLS)('%s is not planned again on every call', async (_name, endpoint, params) => {
  // PostgreSQL plans a prepared statement for its values five times before it considers keeping a plan.
  for (let turn = 0; turn < 7; turn++) await buyer.call(endpoint, params(turn % 2));
  const replanned = 'select statement from pg_prepared_statements where custom_plans > 5';
  expect(await mall.run(() => rowsOf(db(), replanned))).toEqual([]);
});

test('a settlement takes 4 queries, and an order from the cart 19', async () => {
  const item = await trade.newItem();
  async function order() {
    await buyer.call(addCart, { ...item, number: 1 });
    const settling = await countQueries(() => settle(buyer, [item]));
    const sent = submissionOf(settling.result);
    for (const line of sent.shops.flatMap(({ skus }) => skus)) line.selected = 1;
    const submitting = await countQueries(() => buyer.call(submitOrder, sent));
    return [settling.queries.length, submitting.queries.length];
  }
  await order();
  expect(await order()).toEqual([4, 19]);
});

test('visits are saved after their replies, all in one statement', async () => {
  const visitors = [await trade.newBuyer(), await trade.newBuyer()];
  await buyer.call(getHistory);
  const saved = () => mall.run(() => db().$count(footprints));
  const before = await saved();
  for (const visitor of visitors) for (const item of [limited, inGroup]) await visitor.call(getProduct, item);
  expect(await saved()).toBe(before);

  const { queries } = await countQueries(() => mall.runJobs());
  expect(queries.filter((text) => text.includes('insert into footprints'))).toHaveLength(1);
  expect(await saved()).toBe(before + 4);
});

test('a call beyond its budget fails its test', async () => {
  const wasteful = {
    async request(path, init) {
      await mall.app.request(path, init);
      return mall.app.request(path, init);
    },
  };
  const caller = createCaller(withinBudgets(wasteful), { token: buyer.token });
  await expect(caller.call(getProduct, limited)).rejects.toThrow('/product/getById ran 8 queries');
});
