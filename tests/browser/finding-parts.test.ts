// Forgiving search, the comparison, and what a phone's first screen holds.
import { eq } from 'drizzle-orm';
import { paths } from '../../engine';
import { product } from '../../services/demo/catalogue/products';
import { db } from '../../services/server/platform/context';
import { products } from '../../services/server/schema/catalogue/products';
import { accessibilityProblems, routeOf, setUpBrowser, sidewaysOverflow } from '../support/browser';
import { goTo } from '../support/buying';
import { eventually, layoutProblems, productCards, screenTitled } from '../support/page-checks';

const site = setUpBrowser();
const [small, medium, large] = ['NH-75', 'NH-100', 'NH-150'].map((model) => product('heavyDuty', model));
const pageOf = ({ id, skus }, variant = 0) =>
  paths.product({ productId: id, skuId: skus[variant].id, shopId: 1 });
const toggleOf = (page, { skus }, variant = 0) =>
  page.getByRole('checkbox', { name: new RegExp(`^Compare .*${skus[variant].partNumber}$`) });

test('a typo is corrected and said, leads to the rubber variant, and is counted once for staff', async () => {
  const page = await site.open(paths.search('rubber impeler'), { as: 'buyer' });
  await page.getByText('Nothing matches “rubber impeler”. Searched for “rubber impeller” instead.').waitFor();
  await screenTitled(page, 'Results for “rubber impeller”');
  await page.getByLabel('Fits pump').selectOption(String(medium.id));
  await page.reload();
  await eventually(() => productCards(page).first().textContent()).toContain('NOR.0707-20');
  await page
    .getByRole('main')
    .getByRole('link', { name: /impeller/ })
    .first()
    .click();
  await page.getByRole('radio', { name: 'Natural rubber', checked: true }).waitFor({ state: 'attached' });

  const desk = await site.open('/staff/failed-searches', { as: 'staff' });
  const cells = desk.getByRole('row', { name: /rubber impeler/ }).getByRole('cell');
  await eventually(() => cells.allTextContents()).toEqual(
    expect.arrayContaining([expect.stringContaining('Searched for “rubber impeller” instead'), '1']),
  );
});

test(
  'products are chosen in two tabs, compared, and shared with a visitor',
  { timeout: 120_000 },
  async () => {
    const page = await site.open(pageOf(medium), { as: 'buyer' });
    await toggleOf(page, medium).check();
    const tab = await page.context().newPage();
    await tab.goto(`${site.origin}/pc/#${pageOf(large)}`);
    await toggleOf(tab, large).check();
    for (const [pump, variant] of [
      [small, 0],
      [medium, 1],
      [medium, 2],
    ]) {
      await goTo(tab, pageOf(pump, variant));
      await toggleOf(tab, pump, variant).click();
    }
    await tab.getByText('You can compare up to 4 products. Remove one first.').waitFor();
    await tab.close();

    await page.getByRole('link', { name: 'Compare (4)' }).click();
    const row = (name) => page.getByRole('row', { name: new RegExp(`^${name}`) });
    await eventually(() => row('Discharge Differs').getByRole('cell').allTextContents()).toEqual([
      '100 mm',
      '150 mm',
      '75 mm',
      '100 mm',
    ]);
    expect(await row('Shop').textContent()).not.toContain('Differs');
    await page.getByRole('checkbox', { name: 'Show only differences' }).check();
    await row('Shop').waitFor({ state: 'detached' });

    await page.getByRole('button', { name: new RegExp(`^Add .*${large.skus[0].partNumber}`) }).click();
    await page.getByRole('button', { name: /^Cart.*1/ }).waitFor();

    await page.getByRole('radio', { name: 'NPSHr (m)' }).check();
    const chart = page.getByRole('img', {
      name: /^NPSHr \(m\) against flow: A, D: .*NH-100; B: .*NH-150; C: .*NH-75$/,
    });
    await chart.waitFor();
    const patterns = await chart
      .locator('polyline')
      .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray));
    expect(new Set(patterns).size).toBe(3);
    await page.getByText('The curve in figures').click();
    expect([...(await accessibilityProblems(page)), ...(await layoutProblems(page))]).toEqual([]);

    await page.getByRole('button', { name: `Remove ${medium.skus[1].partNumber}` }).click();
    const chosen = [medium, large, small].map(({ skus }) => skus[0].id);
    await eventually(() => routeOf(page)).toContain(`skus=${chosen.join('-')}&`);
    expect(await page.evaluate(() => localStorage.compared)).toBe(JSON.stringify(chosen));

    await site.mall.run(() => db().update(products).set({ onSale: false }).where(eq(products.id, small.id)));
    const shared = await site.open(`/compare?skus=${chosen.join('-')}-999999-junk`, { market: 'fr' });
    await shared.getByRole('columnheader', { name: /NH-75.*No longer sold/ }).waitFor();
    await shared.getByText('One of these products no longer exists.').waitFor();
    await shared.getByText('Entries of this link that are not shown: 1.').waitFor();
    expect(await shared.getByRole('main').textContent()).not.toMatch(/[$€]/);
    expect(await shared.evaluate(() => localStorage.compared)).toBeUndefined();
    await shared.getByRole('button', { name: 'Remove from the comparison', exact: true }).click();
    await shared.getByRole('button', { name: 'Make this my comparison' }).click();
    expect(await shared.evaluate(() => localStorage.compared)).toBe(JSON.stringify(chosen));
  },
);

// 664 px is what Safari leaves of a 390 × 844 screen.
test.each([
  ['en', 390],
  ['els', 360],
])(
  'a phone shows a short header, the price at once, and the whole diagram (%s, %i px)',
  async (language, width) => {
    const page = await site.open(pageOf(medium), { as: 'buyer', language, width, height: 664 });
    const price = await page
      .getByRole('main')
      .getByText(/5.?900[.,]00/)
      .boundingBox();
    expect(price.y + price.height).toBeLessThan(600);
    // 36 px of it are the demo's strip.
    expect((await page.getByRole('banner').boundingBox()).height).toBeLessThanOrEqual(128);

    await page.setViewportSize({ width, height: 6000 });
    const hotspots = page.getByRole('main').locator('button[style*="--phone-shift"]');
    await eventually(() => hotspots.count()).toBe(10);
    await hotspots.first().scrollIntoViewIfNeeded();
    const boxes = await hotspots.evaluateAll((all) =>
      all.map((hotspot) => {
        const { x, y, width: size } = hotspot.getBoundingClientRect();
        return { x, y, size, isOnTop: document.elementFromPoint(x + size / 2, y + size / 2) === hotspot };
      }),
    );
    for (const [index, { x, y, size, isOnTop }] of boxes.entries()) {
      const gaps = boxes.slice(0, index).map((other) => Math.hypot(x - other.x, y - other.y));
      expect([index + 1, isOnTop, size >= 24, Math.min(...gaps) >= 24]).toEqual([
        index + 1,
        true,
        true,
        true,
      ]);
    }
    expect(await sidewaysOverflow(page)).toBe(0);
  },
);
