import { registry } from '../../blocks/registry';
import { parseCanvas, type Page } from '../../engine';
import { login, LoginType } from '../../services/contract/people/accounts';
import { Code } from '../../services/contract/codes';
import { AuditStatus } from '../../services/contract/states';
import { campaigns } from '../../services/server/schema/catalogue/campaigns';
import { db, now } from '../../services/server/platform/context';
import { coupons } from '../../services/server/schema/catalogue/coupons';
import { ACCOUNTS, DEMO_PASSWORD } from '../../services/demo/accounts';
import { CAMPAIGNS } from '../../services/demo/offers/campaigns';
import { COUPONS } from '../../services/demo/offers/coupons';
import { demoPages } from '../../services/demo/pages/pages';
import { DAY } from '../../services/server/platform/durations';
import { products } from '../../services/server/schema/catalogue/products';
import { issuedDocuments } from '../../services/server/schema/trade/issued-documents';
import { install } from '../../services/cli/mall/install';
import { startMall, type TestMall } from '../support/mall';

let mall: TestMall;
beforeAll(async () => {
  mall = await startMall();
});
afterAll(() => mall.close());

/** The request of every block that makes one, on every page. */
const requests = demoPages(new Date()).flatMap(({ name, json, shopId }) => {
  const page: Page = shopId ? { kind: 'store', shopId } : { kind: 'home' };
  return parseCanvas(json, { registry }).blocks.flatMap((block) => {
    const request = block.status === 'skipped' ? undefined : block.definition.data?.(block.content, page);
    return request ? [{ where: `${name}: ${block.type}`, request }] : [];
  });
});

/** The blocks whose reply has no product, coupon, notice or section. */
async function emptyBlocks(market: string): Promise<string[]> {
  const empty = [];
  for (const { where, request } of requests) {
    const { code, data } = await mall.visitor.with({ market }).attempt(request, request.params);
    if (
      code !== Code.ok ||
      !/"(productId|couponId|shopCouponId|noticeId|canvasId)":[1-9]/.test(JSON.stringify(data))
    )
      empty.push(where);
  }
  return empty;
}

const offersNotRunning = () =>
  mall.run(async () => {
    const offers = [...(await db().select().from(campaigns)), ...(await db().select().from(coupons))];
    return {
      upcoming: offers.filter(({ startsAt }) => startsAt > now()).map(({ name }) => name.en),
      ended: offers.filter(({ endsAt }) => endsAt <= now()).map(({ name }) => name.en),
    };
  });

const AS_DESIGNED = {
  upcoming: [CAMPAIGNS.nextFlashSale.name.en],
  ended: [CAMPAIGNS.clearance.name.en, COUPONS.expired.name.en],
};

test('the published password signs in, and an approved buyer lands in their own market', async () => {
  const reply = await mall.visitor.call(login, {
    type: LoginType.login,
    email: ACCOUNTS.esc.email,
    password: DEMO_PASSWORD,
  });
  expect(reply).toMatchObject({ auditStatus: AuditStatus.approved, marketInfo: { currency: 'CLP' } });
});

test('each series of documents is numbered in the order of their dates', async () => {
  const issued = await mall.run(() => db().select().from(issuedDocuments).orderBy(issuedDocuments.number));
  const series = ({ number }) => number.replace(/\d+$/, '');
  const early = issued
    .slice(1)
    .filter(
      (each, index) =>
        series(each) === series(issued[index]) && each.content.issuedAt < issued[index].content.issuedAt,
    );
  expect(issued.length).toBeGreaterThan(20);
  expect(early.map(({ number }) => number)).toEqual([]);
});

test('a new row takes an id after those of the demo', async () => {
  const buyer = await mall.newBuyer();
  expect(buyer.account.id).toBeGreaterThan(ACCOUNTS.staff.id);
});

test.each(['zh', 'en', 'els', 'esc', 'fr'])(
  'every data block has something to show in market %s',
  async (market) => {
    expect(requests.length).toBeGreaterThan(20);
    expect(await emptyBlocks(market)).toEqual([]);
  },
);

test('started again months later, it renews its offers and adds nothing twice', async () => {
  const countProducts = () => mall.run(() => db().$count(products));
  const before = await countProducts();
  expect(await offersNotRunning()).toEqual(AS_DESIGNED);

  mall.clock.advance(100 * DAY);
  expect(await emptyBlocks('en')).not.toEqual([]);
  await mall.run(install);

  expect(await offersNotRunning()).toEqual(AS_DESIGNED);
  expect(await emptyBlocks('en')).toEqual([]);
  expect(await countProducts()).toBe(before);
});
