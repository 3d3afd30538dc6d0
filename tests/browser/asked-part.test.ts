import { paths } from '../../engine';
import { getFavouriteProducts } from '../../services/contract/content/favourites';
import { product } from '../../services/demo/catalogue/products';
import { setUpBrowser } from '../support/browser';
import { eventually, productCards } from '../support/page-checks';

const site = setUpBrowser();
const SEAL = 'NOR-MSC-0100-SIC-SIC-FKM';

test('long text is looked up whole in each search box, and the results say when only its start was used', async () => {
  const page = await site.open('/index', { as: 'buyer' });
  const cards = () => productCards(page).allTextContents();
  const note = page.getByRole('status').filter({ hasText: 'No part number or name matches the whole text' });
  await page.getByRole('combobox', { name: 'Search', exact: true }).pressSequentially(SEAL);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: SEAL }).waitFor();
  await eventually(cards).toEqual([expect.stringContaining(SEAL)]);

  // A range that hides the seal must not bring up the seals whose numbers start alike.
  await page.getByLabel('Highest price').fill('0,5');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Remove “Price.* to see 1 part number/ }).click();
  expect(await note.count()).toBe(0);

  await page.getByRole('main').getByRole('textbox').first().fill('NOR-MSC-0100-SIC-SIC-XYZ');
  await page.keyboard.press('Enter');
  await eventually(() => note.textContent()).toContain('“NOR-MSC-0100-SIC-SIC”');
  await eventually(cards).toEqual(Array(2).fill(expect.stringContaining('NOR-MSC-0100-SIC-SIC')));
});

test('a variant stays a favourite when a second tab presses Favourite too', async () => {
  const buyer = await site.mall.newBuyer();
  const { id, shop, skus } = product('closedImpeller', 'NH-100');
  const route = paths.product({ productId: id, skuId: skus[2].id, shopId: shop.id });
  const tabs = [await site.open(route, { as: buyer }), await site.open(route, { as: buyer })];
  const favourite = (page, pressed: boolean) => page.getByRole('button', { name: /favourite/i, pressed });
  for (const page of tabs) await favourite(page, false).waitFor();
  for (const page of tabs) {
    await favourite(page, false).click();
    await favourite(page, true).waitFor();
  }
  expect((await buyer.call(getFavouriteProducts)).list).toMatchObject([{ skuId: skus[2].id }]);
});

test('on a phone, the diagram’s card shows its words beside its picture', async () => {
  const pump = product('heavyDuty', 'NH-100');
  const route = paths.product({ productId: pump.id, skuId: 0, shopId: pump.shop.id });
  const page = await site.open(route, { as: 'buyer', width: 390 });
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.getByRole('button', { name: /^\d+ Closed impeller/ }).click();
  const words = page.locator('strong', { hasText: 'Closed impeller NH-100' }).locator('..');
  const [text, picture] = [
    await words.boundingBox(),
    await words.locator('xpath=preceding-sibling::*').boundingBox(),
  ];
  expect(picture.x + picture.width).toBeLessThanOrEqual(text.x);
});
