// An open tab whose buyer is changed on the server: moved, repriced, rejected, approved, signed out or disabled.
import { and, eq } from 'drizzle-orm';
import type { Page } from 'playwright-core';
import { paths } from '../../engine/links/paths';
import { AuditStatus } from '../../services/contract/states';
import { accounts } from '../../services/server/schema/people/accounts';
import { revokeTokensOf } from '../../services/server/people/accounts/tokens';
import { db } from '../../services/server/platform/context';
import { findMarket } from '../../services/server/people/markets/markets';
import { skuPrices } from '../../services/server/schema/catalogue/products';
import { priceGroups } from '../../services/server/schema/people/price-groups';
import { goTo, holdReplies, press, setUpShopping, shown } from '../support/buying';
import { eventually } from '../support/page-checks';

const shop = setUpShopping();
const { site } = shop;

const change = ({ account }, fields: Partial<typeof accounts.$inferInsert>) =>
  site.mall.run(() => db().update(accounts).set(fields).where(eq(accounts.id, account.id)));
const idOfMarket = async (code: string) => (await site.mall.run(() => findMarket(code))).id;

/** A part that costs $100 and 9,000 roubles. */
async function newPart() {
  const item = await shop.trade.newItem({ price: 900_000 });
  const marketId = await idOfMarket('en');
  const inDollars = and(eq(skuPrices.skuId, item.skuId), eq(skuPrices.marketId, marketId));
  await site.mall.run(() => db().update(skuPrices).set({ price: 10_000 }).where(inDollars));
  return item;
}

/** Gives a function that tells every amount drawn in the first match of `selector` since it was last called. */
async function watchAmounts(page: Page, selector: string) {
  const seen = await page.evaluateHandle((within) => {
    const amounts = new Set<string>();
    new MutationObserver(() => {
      const text = document.querySelector<HTMLElement>(within)?.innerText ?? '';
      for (const [amount] of text.matchAll(/[$₽€¥￥][\d,]+\.\d\d/g)) amounts.add(amount);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return amounts;
  }, selector);
  return () =>
    seen.evaluate((amounts) => {
      const all = [...amounts];
      amounts.clear();
      return all;
    });
}

test('the next reply moves the page to the buyer’s market, price group and standing', async () => {
  const buyer = await shop.trade.newBuyer();
  const page = await site.open(paths.product(await newPart()), { as: buyer });
  const main = page.getByRole('main');
  const visitAnotherPart = async () => goTo(page, paths.product(await newPart()));
  await shown(page, '$100.00');
  const amounts = await watchAmounts(page, 'main');

  // The list of markets comes late, so the currency must be known from the priced reply itself.
  const markets = await holdReplies(page, '/market/getMarkets');
  await change(buyer, { marketId: await idOfMarket('els') });
  await visitAnotherPart();
  await shown(page, '₽9,000.00');
  markets.release();
  expect((await amounts()).filter((amount) => /^[^₽]9,000|^[^$]100\.|[¥￥]/.test(amount))).toEqual([]);

  // A call without a price is enough, and the part on screen is priced again.
  const [group] = await site.mall.run(() =>
    db()
      .insert(priceGroups)
      .values({ name: { en: 'Half' }, rate: 5000 })
      .returning(),
  );
  await change(buyer, { priceGroupId: group.id });
  await press(page, 'Add to cart');
  await shown(page, '₽4,500.00');

  await change(buyer, { auditStatus: AuditStatus.rejected, rejectReason: 'No licence' });
  await visitAnotherPart();
  await page.getByRole('banner').getByText('No licence').waitFor();
  await main.getByRole('heading', { name: 'Test part', level: 1 }).waitFor();
  expect(await main.innerText()).not.toMatch(/\d\.\d\d\b/);

  await change(buyer, { auditStatus: AuditStatus.approved, marketId: await idOfMarket('en') });
  await visitAnotherPart();
  await shown(page, '$50.00');
  expect((await amounts()).filter((amount) => /^.0\.00|₽50|\$4,500/.test(amount))).toEqual([]);
});

test.each([
  ['whose password was reset elsewhere', (buyer) => site.mall.run(() => revokeTokensOf(buyer.account.id))],
  ['who was disabled', (buyer) => change(buyer, { disabled: true })],
])('a buyer %s is signed out by the next public reply', async (_, endSession) => {
  const buyer = await shop.trade.newBuyer();
  const page = await site.open(paths.product(await newPart()), { as: buyer });
  await shown(page, '$100.00');
  await page.waitForLoadState('networkidle');
  const amounts = await watchAmounts(page, 'main');

  await endSession(buyer);
  await goTo(page, paths.search('impeller'));
  await page.getByRole('dialog').getByLabel('Password', { exact: true }).waitFor();
  await page.locator('main tbody > tr').first().waitFor();
  expect((await amounts()).filter((amount) => amount === '$0.00')).toEqual([]);
  expect(await page.getByRole('main').innerText()).not.toContain('$');
});

test('a screen that is kept while it is read again shows no dollars as roubles, and keeps its form', async () => {
  const buyer = await shop.buyerWith(await newPart());
  const page = await site.open('/shopping-trolley', { as: buyer });
  await page.getByRole('main').getByText('Check out', { exact: true }).click();
  const reference = page.getByLabel('Your purchase-order number');
  await reference.fill('PO-7');
  await shown(page, '$100.00');
  const amounts = await watchAmounts(page, 'main');

  const settlement = await holdReplies(page, '/order/getSettlement');
  await change(buyer, { marketId: await idOfMarket('els') });
  await eventually(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    return page.getByRole('main').innerText();
  }).not.toContain('$');
  settlement.release();
  await shown(page, '₽9,000.00');
  expect(await amounts()).not.toContain('₽100.00');
  expect(await reference.inputValue()).toBe('PO-7');
});
