import { paths } from '../../engine';
import { getFavouriteShops } from '../../services/contract/content/favourites';
import { PRODUCTS } from '../../services/demo/catalogue/products';
import { SHOPS } from '../../services/demo/shops';
import { accessibilityProblems, routeOf, setUpBrowser } from '../support/browser';
import { eventually, layoutProblems, productCards, screenTitled, settled } from '../support/page-checks';

const site = setUpBrowser();
const WEAR_PARTS = paths.category([{ classifyId: 3, classifyName: '' }]);
const TABLE_PAGE = 50;

const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true });
const cardTexts = (page) => productCards(page).allTextContents();
const prices = async (page) =>
  (await cardTexts(page)).map((text) => Number(/\$([\d,]+\.\d\d)/.exec(text)[1].replaceAll(',', '')));

describe('search', () => {
  test('a part number is found from the search box, however it is written', async () => {
    const page = await site.open(paths.search('pump'));
    const box = page.getByRole('search').getByRole('combobox', { name: 'Search' });
    for (const [typed, first] of [
      ['NOR.0707-60', 'NOR.0707-60'],
      ['nor070760', 'NOR.0707-60'],
      ['0707-60', 'NOR.0707-60'],
      ['6/4D-AH', '6/4D-AH'],
    ]) {
      await box.fill(typed);
      await box.press('Enter');
      await screenTitled(page, `Results for “${typed}”`);
      // The last search's results stay under the new title until these arrive.
      await settled(page);
      expect(await productCards(page).first().textContent()).toContain(first);
    }
  });

  test('a 24-character part number pasted into the search box is kept whole, and found', async () => {
    const { partNumber } = PRODUCTS.flatMap(({ skus }) => skus).findLast(
      (sku) => sku.partNumber.length === 24,
    );
    const page = await site.open(paths.search('pump'));
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), partNumber);

    const box = page.getByRole('search').getByRole('combobox', { name: 'Search' });
    await box.clear();
    await box.press('ControlOrMeta+v');
    expect(await box.inputValue()).toBe(partNumber);
    await box.press('Enter');
    await eventually(async () => (await cardTexts(page))[0]).toContain(partNumber);
  });

  test('the tabs, Confirm and Clear change the results, and a miss says what to do', async () => {
    const page = await site.open(`/activity/search?keyword=drives&searchVal=${encodeURIComponent('店铺')}`);
    await page.getByRole('heading', { name: SHOPS.drives.name.en }).waitFor();

    await page.getByRole('textbox', { name: 'Keyword' }).fill('100% #zzz');
    await button(page, 'Confirm').click();
    await page.getByText("Can't find the shop, try another word").waitFor();
    await page.getByRole('tab', { name: 'Products' }).click();
    await page.getByText("Can't find the product, try another word").waitFor();
    await page.getByRole('navigation', { name: 'Popular searches' }).waitFor();

    await button(page, 'Clear').click();
    await eventually(() => productCards(page).count()).toBe(TABLE_PAGE);
    expect(routeOf(page)).toBe('/activity/search?searchVal=product');
  });
});

describe('a category', () => {
  test('one node is enough: the path and the neighbours come from the tree', async () => {
    const node = JSON.stringify({ id: 311, categoryName: '旧名称' });
    const page = await site.open(`/activity/category?classifyData=${encodeURIComponent(node)}`);
    await screenTitled(page, 'Closed impellers');
    const crumbs = page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem');
    expect(await crumbs.allTextContents()).toEqual(['Home', 'Wear parts', 'Impellers', 'Closed impellers']);

    await page.getByRole('navigation', { name: 'Sub-categories' }).getByText('Expellers').click();
    await screenTitled(page, 'Expellers');
    expect(await productCards(page).first().textContent()).toContain('Expeller');
  });

  test('sort, price range and page survive a reload, and Back undoes them', async () => {
    const page = await site.open(WEAR_PARTS, { as: 'buyer' });
    await page.getByRole('link', { name: 'Page 2' }).click();
    await button(page, 'Price').click();
    await button(page, 'Price, low to high').click();
    expect(routeOf(page)).not.toContain('page=');

    await page.getByLabel('Lowest price').fill('900');
    await page.getByLabel('Highest price').fill('300');
    await button(page, 'Apply').click();
    await page.getByText('The lowest price is above the highest.').waitFor();
    await page.getByLabel('Lowest price').fill('100.5');
    await button(page, 'Apply').click();

    await page.reload();
    await productCards(page).first().waitFor();
    const shown = await prices(page);
    expect(shown).toEqual(shown.toSorted((a, b) => b - a));
    expect(shown.filter((price) => price < 100.5 || price > 300)).toEqual([]);

    await page.goBack();
    await eventually(async () => (await prices(page))[0]).toBeGreaterThan(300);
    expect(await page.getByLabel('Highest price').inputValue()).toBe('');
  });

  test('a visitor is offered no price sort or range, even by a link that has them', async () => {
    const page = await site.open(`${WEAR_PARTS}&sort=priceUp&maxMoney=1`);
    await eventually(() => productCards(page).count()).toBe(TABLE_PAGE);
    const sorts = page.getByRole('group', { name: 'Sort by' });
    expect(await sorts.getByRole('button').allTextContents()).toEqual(['Default', 'Sales']);
    expect(await page.getByLabel('Highest price').count()).toBe(0);
  });

  test('a failed list says why, and loads on a retry', async () => {
    const listing = '**/catalogue/getListing*';
    const page = await site.open(WEAR_PARTS, {
      prepare: (blank) => blank.route(listing, (route) => route.fulfill({ status: 503 })),
    });
    await page.getByText('The service is unavailable.').waitFor();
    await page.unroute(listing);
    await button(page, 'Try again').click();
    await eventually(() => productCards(page).count()).toBe(TABLE_PAGE);
  });
});

describe('a store', () => {
  test('without a canvas it lists its products, by group and by keyword', async () => {
    const page = await site.open(`${paths.store(SHOPS.drives.id)}&view=grid`);
    await button(page, 'Motors').click();
    await eventually(() => productCards(page).count()).toBe(6);
    await page.getByRole('textbox', { name: 'Search this shop' }).fill('EM-55');
    await page.keyboard.press('Enter');
    await eventually(() => cardTexts(page)).toEqual([expect.stringContaining('EM-55')]);
  });

  test('with a canvas it still offers all its products', async () => {
    const page = await site.open(paths.store(SHOPS.wear.id));
    await page.locator('[data-block=banner] img').first().waitFor();
    await page.getByRole('main').getByRole('link', { name: 'All products' }).click();
    const count = PRODUCTS.filter(({ shop, onSale }) => onSale && shop === SHOPS.wear).flatMap(
      ({ skus }) => skus,
    ).length;
    await page.getByText(`${count} part numbers`).waitFor();
    expect(await page.locator('[data-block]').count()).toBe(0);
  });

  test('a buyer follows it and stops again; a visitor is asked to log in', async () => {
    const buyer = await site.mall.newBuyer();
    const followed = async () => (await buyer.call(getFavouriteShops)).list.map(({ shopId }) => shopId);
    const page = await site.open(paths.store(SHOPS.drives.id), { as: buyer });
    await button(page, 'Follow').click();
    await button(page, 'Following').waitFor();
    expect(await followed()).toEqual([SHOPS.drives.id]);
    await button(page, 'Following').click();
    await button(page, 'Follow').waitFor();
    expect(await followed()).toEqual([]);

    const visitor = await site.open(paths.store(SHOPS.drives.id));
    await button(visitor, 'Follow').click();
    await visitor.getByRole('dialog').waitFor();
  });
});

test('a link that names nothing gets its own clear state', async () => {
  const malformed = 'Page not found: the link is incomplete';
  const page = await site.open('/store');
  for (const [route, heading] of [
    ['/store?shopId=1e9x', malformed],
    ['/store?shopId=999', 'This shop does not exist'],
    ['/activity/category?classifyData=[{"classifyId":3', malformed],
    ['/activity/category?classifyData={"id":999}', 'This category does not exist'],
    ['/contentList?typeData=%7B%22id', malformed],
    ['/contentList?typeData={"id":999}', 'This topic does not exist'],
    ['/contentDetail?contentData={"title":"渣浆泵"}', malformed],
    ['/contentDetail?contentData={"id":999}', 'This article does not exist'],
  ]) {
    await page.goto(`${site.origin}/pc/#${route}`);
    await screenTitled(page, heading);
    await eventually(() => page.title()).toContain(heading);
  }
  await page.goto(`${site.origin}/pc/#${WEAR_PARTS}&page=99`);
  await page.getByText('There is nothing on this page.').waitFor();
});

// The tour of every route is in Russian, the other long language.
test('every label fits and is accessible in French', async () => {
  const page = await site.open('/store', { as: 'buyer-fr', language: 'fr' });
  for (const route of [
    paths.search('NH-100'),
    paths.store(SHOPS.drives.id),
    paths.search('', 'shop'),
    '/contentList',
    paths.category([{ classifyId: 31, classifyName: '' }]),
    paths.content(2, ''),
  ]) {
    const previous = await page.locator('main h1').elementHandle();
    await page.goto(`${site.origin}/pc/#${route}`);
    await previous.waitForElementState('hidden');
    await page.locator('main :is(article, tbody)').first().waitFor();
    expect(await layoutProblems(page)).toEqual([]);
    expect(await accessibilityProblems(page)).toEqual([]);
  }
}, 180_000);
