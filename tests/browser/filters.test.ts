import { paths } from '../../engine';
import { getCart } from '../../services/contract/trade/cart';
import { product } from '../../services/demo/catalogue/products';
import { SHOPS } from '../../services/demo/shops';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { newCompany } from '../support/company';
import { countActions, eventually, productCards, settled } from '../support/page-checks';
import { setContract } from '../support/pricing';

const site = setUpBrowser();

const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true });
const cardTexts = (page) => productCards(page).allTextContents();
const IMPELLERS = paths.category([{ classifyId: 31, classifyName: '' }]);
const row = (page, partNumber) => productCards(page).filter({ hasText: partNumber });
const cartOf = async (buyer) =>
  (await buyer.call(getCart)).flatMap(({ skus }) => skus.map(({ SKU, number }) => [SKU, number]));
const rowsInSight = (page) =>
  productCards(page).evaluateAll(
    (rows) => rows.filter((each) => each.getBoundingClientRect().bottom <= innerHeight).length,
  );

test('five actions lead from a category to an in-stock rubber impeller for the NH-100 in the cart', async () => {
  const buyer = await site.mall.newBuyer();
  const page = await site.open(IMPELLERS, { as: buyer });
  await eventually(() => rowsInSight(page)).toBeGreaterThanOrEqual(10);

  const actions = await countActions(page);
  await page.getByLabel('Fits pump').selectOption(String(product('heavyDuty', 'NH-100').id));
  await page.getByRole('checkbox', { name: 'Natural rubber 1' }).check();
  await page.getByRole('checkbox', { name: 'In stock 1' }).check();
  await settled(page);
  await productCards(page).getByRole('button', { name: /^Add / }).click();
  await eventually(() => cartOf(buyer)).toEqual([['NOR.0707-20', 1]]);
  expect(await actions()).toBe(5);
  expect(await accessibilityProblems(page)).toEqual([]);

  const russian = await site.open(new URL(page.url()).hash.slice(1), { language: 'els' });
  await eventually(() => cardTexts(russian)).toEqual([
    expect.stringMatching(/NOR.0707-20.*Натуральная резина/),
  ]);

  await page.getByRole('checkbox', { name: /^Silicon carbide/ }).check();
  await page.getByRole('checkbox', { name: /^Natural rubber/ }).uncheck();
  await button(page, 'Remove “In stock” to see 1 part number').click();
  await button(page, 'Grid').click();
  await eventually(() => page.locator('main article').allTextContents()).toEqual([
    expect.stringMatching(/NOR.0707-80.*Sold out/),
  ]);

  // The choice of the grid is remembered.
  await page.goto(`${site.origin}/pc/#${paths.search('liner')}`);
  await page.reload();
  await page
    .locator('main article')
    .first()
    .getByText(/\d in stock/)
    .waitFor();
  await button(page, 'Table').click();
  await eventually(() => rowsInSight(page)).toBeGreaterThanOrEqual(10);
  await page.goto(`${site.origin}/pc/#${paths.store(SHOPS.wear.id)}&view=table`);
  await button(page, 'Bolt kits').waitFor();
  await eventually(() => rowsInSight(page)).toBeGreaterThanOrEqual(10);
});

test('by keyboard: a range, a column’s sort, and a quantity that is added only as typed, at its contract price', async () => {
  const { companyId, manager: buyer } = await newCompany(site.mall);
  const staff = await site.mall.as('staff@example.com');
  await setContract(staff, companyId, ['NOR.0707-60', 100], ['NOR.0707-60', 90, 3]);
  const page = await site.open(`${IMPELLERS}&filter=%7Bbroken`, { as: buyer });
  await page.getByText('are damaged or too long').waitFor();
  await page.getByLabel('Outside diameter, from').fill('370');
  await page.getByLabel('Outside diameter, to').fill('300');
  await page.keyboard.press('Enter');
  await page.getByText('The first number is above the second.').waitFor();
  await page.getByLabel('Outside diameter, to').fill('520,0');
  await page.keyboard.press('Enter');
  await button(page, 'Remove “Outside diameter: 370 – 520 mm”').waitFor();
  await settled(page);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Outside diameter, to');

  for (const first of ['370 mm', '520 mm']) {
    await button(page, 'Outside diameter').press('Enter');
    await eventually(async () => (await cardTexts(page))[0]).toContain(first);
  }

  const quantity = row(page, 'NOR.0707-60').getByRole('spinbutton');
  expect(await row(page, 'NOR.0707-60').textContent()).toContain('$100.003+: $90.00');
  await quantity.fill('5000');
  await quantity.press('Enter');
  await row(page, 'NOR.0707-60')
    .getByText(/^Only \d+ available/)
    .waitFor();
  await quantity.fill('many');
  await button(page, 'Add NOR.0707-60 to the cart').click();
  await row(page, 'NOR.0707-60').getByText('Enter a whole number').waitFor();
  await quantity.fill('3');
  await quantity.press('Enter');
  await eventually(() => cartOf(buyer)).toEqual([['NOR.0707-60', 3]]);
  expect(await row(page, 'NOR.0707-60').textContent()).not.toContain('$100.00');
  for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await eventually(async () => (await cartOf(buyer)).toSorted()).toEqual([
    ['NOR.0707-20', 1],
    ['NOR.0707-60', 3],
  ]);
});

test('on a phone the filters are in a dialog, and they stay in a sub-category', async () => {
  const page = await site.open(IMPELLERS, { width: 390 });
  await button(page, 'Filters').click();
  const dialog = page.getByRole('dialog', { name: 'Filters' });
  await dialog.getByRole('checkbox', { name: 'Polyurethane 16' }).check();
  await dialog.getByRole('button', { name: 'Show 16 part numbers' }).click();
  await page.getByRole('navigation', { name: 'Sub-categories' }).getByText('Expellers').click();
  await eventually(() => cardTexts(page)).toEqual(
    Array(6).fill(expect.stringMatching(/Expeller.*Polyurethane/)),
  );
  expect(await accessibilityProblems(page)).toEqual([]);
});
