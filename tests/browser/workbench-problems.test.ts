import { getProducts } from '../../services/contract/content/canvas';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { eventually } from '../support/page-checks';
import { block, button, heading, openWorkbench } from '../support/workbench';

const site = setUpBrowser();

const firstProduct = async (language) =>
  (await site.mall.visitor.with({ language }).call(getProducts, { page: 1, pageSize: 1 })).list[0];

test('bad input is named and can be put right, and the rest of the page stands', async () => {
  const product = await firstProduct('en');
  const inChinese = await firstProduct('zh');
  const touchyView = `export default ({ content }) => { if (content.height === 13) throw new Error('Unlucky'); return 'Recovered'; }`;
  const { page, tab, paste, drop, dialog, field, settings, outline, preview, exported, setToolbar } =
    await openWorkbench(site, {
      prepare: (fresh) =>
        fresh.route(/assets\/assist-div-[\w-]{8}\.js/, (route) =>
          route.fulfill({ contentType: 'text/javascript', body: touchyView }),
        ),
    });

  const broken = '[\n  {"type": "text"}\n  {"type": "text"}\n]';
  await paste(broken);
  await page.getByRole('alert').getByText('line 3, column 3').waitFor();
  expect(await page.getByLabel('Canvas JSON').inputValue()).toBe(broken);

  const canvas = [
    heading('First'),
    block('gone', { kept: [1, { 'a.b': null }] }),
    null,
    block('constructor', {}),
    block('text', null),
    block('assistDiv', { height: 13 }),
    block('banner', { bannerData: [] }),
    block('productList', { productNum: -1, productData: { productIdList: [product.productId, 999_999] } }),
    heading('Last'),
  ];
  const reply = JSON.stringify(
    { code: '200', data: { json: JSON.stringify(JSON.stringify(canvas)) } },
    undefined,
    2,
  );
  await drop('Spring.json', Buffer.from(`\uFEFF${reply.replaceAll('\n', '\r\n')}`));
  for (const words of [
    'First',
    'Last',
    'the type "gone"',
    'the type "constructor"',
    'null is not a block',
    'Unlucky',
  ]) {
    await preview.locator('main').getByText(words).waitFor();
  }
  expect(await exported()).toEqual(canvas);

  await outline.nth(5).click();
  await settings.locator('[inputmode=decimal]').fill('14,0');
  await preview.getByText('Recovered').waitFor();

  await button(page, 'Publish').click();
  const refusal = dialog('Publish the page');
  await button(refusal, /7\. Banner › Slides It needs at least one picture/).waitFor();
  await button(refusal, /8\. Product list › Items per row -1 is outside/).click();
  await eventually(() => page.evaluate(() => document.activeElement.value)).toBe('-1');
  await field('Items per row').fill('3');

  await tab('Problems');
  await button(page, /Product #999999 is missing or delisted/).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  const deletions = button(page.getByRole('tabpanel'), 'Delete block');
  for (let left = 3; left > 0; left -= 1) await deletions.nth(left - 1).click();
  expect((await exported()).map(({ type }) => type)).toEqual([
    'text',
    'text',
    'assistDiv',
    'banner',
    'productList',
    'text',
  ]);

  // Products answer only after the blocks have moved and the market has changed.
  const held = [];
  await page.route('**/api/canvas/getProducts*', (route) => void held.push(route));
  await setToolbar({ market: 'fr' });
  await eventually(() => held.length).toBeGreaterThan(0);
  await button(settings, 'Move block up').click();
  await setToolbar({ market: 'zh', language: 'zh' });
  await button(page, '发布').waitFor();
  await page.route('**/api/canvas/getProducts*', (route) => route.continue());
  for (const route of held.toReversed()) await route.continue();
  const shelf = preview.locator('[data-block]').nth(3);
  await shelf.getByText(inChinese.productName).waitFor();
  expect(await shelf.innerText()).toMatch(/[¥￥]/);
  expect(await shelf.innerText()).not.toContain('€');

  // The editor has no French, so the kit's texts in it must not be French either.
  await setToolbar({ language: 'fr' });
  await button(page, 'Publish').waitFor();
  // Toasts are read on a short page, since they may expire while a slow machine draws a long one.
  await drop('Short.json', Buffer.from('[]'), '', 'Second.json', 'Third.json');
  await Promise.all([
    page.getByText('“Short.json” was read, and the 2 others were not.').waitFor(),
    page.getByText('Your changes are kept as a draft').waitFor(),
  ]);
  const long = Array.from({ length: 400 }, (_, index) => heading(`Row ${index + 1}`));
  await drop('Long.json', Buffer.from(JSON.stringify(long)));

  // A long outline draws only the rows near those in sight.
  await button(page, /^Heading Row 1 /).waitFor();
  expect(await outline.count()).toBe(101);
  await page.getByRole('tabpanel').getByRole('listitem').last().scrollIntoViewIfNeeded();
  await button(page, /^Heading Row 400 /).click();
  expect(await field('Title (Français)').getAttribute('placeholder')).toBe('Row 400');
  await tab('Add');
  expect((await page.getByLabel('Find a block').boundingBox()).y).toBeGreaterThan(0);
}, 180_000);
