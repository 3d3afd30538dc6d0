// `volute serve --api` and `volute doctor` in front of a stand-in for an existing server.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { paths } from '../../engine';
import { getOrders, OrderState } from '../../services/contract/trade/orders';
import { PaymentMode } from '../../services/contract/trade/payment';
import { saveVisits } from '../../services/server/content/favourites/visits';
import { db } from '../../services/server/platform/context';
import { DEMO_PASSWORD } from '../../services/demo/accounts';
import { fingerprint } from '../support/backups';
import { setUpBrowser } from '../support/browser';
import { eventually, productCards, screenTitled } from '../support/page-checks';
import { ROOT } from '../support/seed-hash';
import { runVolute } from '../support/server-process';
import { setUpStandIn } from '../support/stand-in';
import { tradeIn } from '../support/trade';

const site = setUpBrowser();
const other = setUpStandIn(site);
const { open } = other;

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const PRICE = /\$\s?[\d,]+\.\d\d/;

async function wholeHomePage(page) {
  await page.locator('[data-block]').first().waitFor();
  // Tall enough for every block to load its data.
  await page.setViewportSize({ width: 1440, height: 12_000 });
  await productCards(page).first().waitFor();
  await eventually(() => page.locator('main [aria-busy=true]').count()).toBe(0);
  expect(await page.getByRole('main').getByRole('button', { name: 'Try again' }).count()).toBe(0);
  return page.getByRole('main').innerText();
}

test('prices that are sent to everyone are shown only to an approved buyer', async () => {
  expect(await wholeHomePage(await open('/index'))).not.toMatch(PRICE);
  expect(await wholeHomePage(await open('/index', { as: 'buyer' }))).toMatch(PRICE);
});

test('a buyer logs in, buys from two shops with a promotion and a coupon, and pays by QR code', async () => {
  const trade = await tradeIn(site.mall);
  const buyer = await trade.newBuyer({ password: DEMO_PASSWORD });
  const items = [await trade.newItem({ price: 12_345 }), await trade.newItem({ shopId: 2 })];
  await trade.newCampaign(items[1], { kind: 'shopSeckill', price: 8000 });
  await trade.giveCoupon(buyer, 1000);

  const page = await open('/shopping-trolley');
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  await dialog.getByLabel('Email', { exact: true }).fill(buyer.account.email);
  await dialog.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await main.getByRole('link', { name: 'Browse the catalogue' }).waitFor();

  for (const item of items) {
    await page.goto(`${other.origin}/pc/#${paths.product(item)}`);
    await main
      .getByText(item === items[0] ? '$123.45' : '$80.00')
      .first()
      .waitFor();
    const added = page.waitForResponse('**/cart/addCart');
    await button(main, 'Add to cart').click();
    await added;
  }
  await page.goto(`${other.origin}/pc/#/shopping-trolley`);
  await main.getByText('$203.45').first().waitFor();
  await main.getByText('Check out', { exact: true }).click();
  await button(main, 'Place order').click();

  await main.getByRole('img', { name: 'Payment QR code' }).waitFor();
  const [submitted, ...repeats] = other.standIn.submissions;
  expect([submitted, repeats]).toMatchObject([{ paymentMode: PaymentMode.weChat, discountPrice: 10 }, []]);
  expect(await main.innerText()).toContain(`$${submitted.price.toFixed(2)}`);
  await other.standIn.scanCode();
  await screenTitled(page, 'Payment received');
  await page.goto(`${other.origin}/pc/#/myOrder`);
  await main.getByText('Test part').first().waitFor();
  const paid = { state: OrderState.pendingShipment };
  expect((await buyer.call(getOrders)).list).toMatchObject([paid, paid]);
});

test('a lapsed token, refused in JSON that is labelled as HTML, opens the login dialog', async () => {
  const lapsed = { ...(await site.mall.newBuyer()), token: 'lapsed' };
  const page = await open('/index', { as: lapsed });
  await page.getByRole('dialog').getByLabel('Password', { exact: true }).waitFor();
  expect((await page.context().cookies()).map(({ name }) => name)).not.toContain('token');
});

test('the doctor finds every read matching but the articles, and changes nothing', async () => {
  const { token } = await site.mall.as('buyer@example.com');
  const origin = site.origin;
  // The earlier tests' visits are still waiting to be written.
  await site.mall.run(saveVisits);
  const before = await site.mall.run(() => fingerprint(db()));
  const own = await runVolute(['doctor', '--api', origin], { env: { VOLUTE_TOKEN: token } });
  expect(own.stdout).toContain('0 different, 0 missing, 0 untried');
  expect(await site.mall.run(() => fingerprint(db()))).toEqual(before);

  const theirs = await runVolute(['doctor', ...other.standIn.options], { env: { VOLUTE_TOKEN: token } });
  expect(theirs.stdout).toMatch(/protocol: none\n\d+ matching, 0 different, 3 missing, 0 untried/);
  expect([own.status, theirs.status]).toEqual([0, 1]);
});

test('the nginx example gives the page the server’s policy, and the built page needs no more', async () => {
  expect(readFileSync(join(ROOT, 'dist/pc/index.html'), 'utf8')).not.toMatch(/<script(?![^>]* src=)/);
  const policy = (await fetch(`${other.origin}/pc/`)).headers.get('Content-Security-Policy');
  expect(readFileSync(join(ROOT, 'docs/nginx.conf'), 'utf8')).toContain(
    `Content-Security-Policy "${policy.replaceAll(/ 'sha256-.*?'/g, '')}"`,
  );
});
