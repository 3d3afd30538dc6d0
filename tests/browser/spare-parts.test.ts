import { paths } from '../../engine';
import { addCart } from '../../services/contract/trade/cart';
import { getDocuments } from '../../services/contract/catalogue/documents';
import { getPumpParts } from '../../services/contract/catalogue/pump-parts';
import { product } from '../../services/demo/catalogue/products';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { goTo, press, shown } from '../support/buying';
import { openSection } from '../support/desk';
import { eventually, layoutProblems, productCards, screenTitled } from '../support/page-checks';
import { cartLines, tradeIn } from '../support/trade';

const site = setUpBrowser();
const pump = product('heavyDuty', 'NH-100');
const pumpPage = paths.product({ productId: pump.id, skuId: 0, shopId: pump.shop.id });

const newBuyer = async () => (await tradeIn(site.mall)).newBuyer();
const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true });

test('five clicks lead from a pump’s page to three of its wear parts in the cart', async () => {
  const buyer = await newBuyer();
  const page = await site.open(pumpPage, { as: buyer });
  const clicks = [
    button(page, 'See this pump’s parts'),
    ...['Throatbush', 'Volute liner', 'Closed impeller'].map((name) =>
      page.getByRole('checkbox', { name: `Select ${name} NH-100` }),
    ),
    button(page, 'Add selected (3)'),
  ];
  for (const target of clicks) await target.click();
  await page.getByText('3 parts added to the cart').waitFor();
  expect((await cartLines(buyer)).map(({ SKU }) => SKU).toSorted()).toEqual([
    'NOR.0707-60',
    'NOR.1107-60',
    'NOR.1307-60',
  ]);
});

test('on a phone, a pump’s parts wait for a scroll, even one that jumps to the foot of the page', async () => {
  const asked = [];
  const page = await site.open(pumpPage, {
    as: 'buyer',
    width: 390,
    height: 664,
    prepare: (fresh) => fresh.on('request', (request) => asked.push(new URL(request.url()).pathname)),
  });
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForLoadState('networkidle');
  expect(asked).not.toContain(`/api${getPumpParts.path}`);

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await button(page, 'See this pump’s parts').click();
  await page.getByRole('checkbox', { name: 'Select Throatbush NH-100' }).check();
  await button(page, 'Add selected (1)').waitFor();
});

test('zooming keeps a hotspot on its part and in sight', async () => {
  const page = await site.open(pumpPage, { as: 'buyer' });
  const hotspot = button(page, '10 Bearing assembly BA-100D');
  const drawing = page.getByRole('img', { name: 'Exploded view' });
  const across = async () => {
    const [spot, sheet] = [await hotspot.boundingBox(), await drawing.boundingBox()];
    return { share: (spot.x + spot.width / 2 - sheet.x) / sheet.width, width: sheet.width, x: spot.x };
  };
  await hotspot.click();
  const before = await across();
  await button(page, 'Zoom in').click({ clickCount: 2 });
  const after = await across();
  expect(after.width / before.width).toBeCloseTo(2, 1);
  expect(after.share).toBeCloseTo(before.share, 2);
  expect(after.x).toBeLessThanOrEqual(before.x);
});

test('the home page leads to the selector, whose duty is then plotted on the pump’s page', async () => {
  const page = await site.open('/index', { as: 'buyer' });
  await page.getByRole('link', { name: 'Select a pump' }).click();
  await page.getByRole('textbox', { name: 'Flow (m³/h)' }).fill('620');
  await page.getByRole('textbox', { name: 'Head (m)' }).fill('46');
  await page.keyboard.press('Enter');
  const best = page.locator('[data-block=pumpSelector] ol a').first();
  await eventually(() => best.textContent()).toBe('Heavy-duty slurry pump NH-150');
  await page.getByRole('table', { name: 'Parts' }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);

  await best.click();
  await page.getByText('This pump covers 620 m³/h at 46 m.').waitFor();
  await page.getByRole('row', { name: '620 46 Best 73' }).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Datasheet' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('NH-150-datasheet.pdf');
  expect(await layoutProblems(page)).toEqual([]);
  expect(await accessibilityProblems(page)).toEqual([]);
});

test('a superseded number leads to its replacement, and a search narrows to one pump', async () => {
  const page = await site.open(paths.search('nor 1307-15'), { as: 'buyer' });
  await page
    .getByRole('status')
    .filter({ hasText: 'NOR.1307-15 is superseded by NOR.1307-20' })
    .getByRole('link')
    .click();
  await eventually(() => page.getByRole('group', { name: 'Replaces' }).textContent()).toContain(
    'NOR.1307-15',
  );
  await page.getByRole('group', { name: 'Fits' }).getByRole('link', { name: 'NR-100' }).waitFor();

  await page.goto(`${site.origin}/pc/#${paths.search('closed impeller')}`);
  await page.getByLabel('Fits pump').selectOption({ label: 'Rubber-lined slurry pump NR-75 (4)' });
  await eventually(() => productCards(page).allTextContents()).toEqual(
    Array(4).fill(expect.stringContaining('NH-75')),
  );
});

test('a made-to-order part shows its lead time on its page, in the cart and on the proforma', async () => {
  const { id, shop, skus } = product('throatbush', 'NH-100');
  const skuId = skus.find(({ leadTimeDays }) => leadTimeDays > 0).id;
  const page = await site.open(paths.product({ productId: id, skuId, shopId: shop.id }), {
    as: await newBuyer(),
  });
  const leadTime = page.getByRole('main').getByText('Made to order: 35 days');
  await leadTime.waitFor();
  await button(page, 'Add to cart').click();
  await page.getByText('1 unit added to the cart').waitFor();

  await page.goto(`${site.origin}/pc/#/shopping-trolley`);
  const proforma = page.getByRole('link', { name: 'Proforma invoice' });
  await proforma.waitFor();
  expect(await leadTime.count()).toBe(1);
  await proforma.click();
  await screenTitled(page, 'Proforma invoice');
  await page.getByLabel('Purchase order number').fill('PO-4711');
  const text = await page.getByRole('article').textContent();
  for (const fact of [
    'PO-4711',
    'DAP Elko, United States',
    '8413.91',
    'Made to order: 35 days',
    'DEMOXX00',
  ]) {
    expect(text).toContain(fact);
  }
  expect(await accessibilityProblems(page)).toEqual([]);
});

test('what staff and the buyer enter reaches the pump’s page and the proforma', async () => {
  const desk = await site.open(`/staff/products?search=${pump.skus[0].partNumber}`, { as: 'staff' });
  const form = desk.getByRole('dialog');
  async function save() {
    await form.getByRole('button', { name: 'Save' }).click();
    await form.waitFor({ state: 'detached' });
  }
  await desk
    .getByRole('button', { name: /^Edit.*NH-100/ })
    .first()
    .click();
  await form
    .getByLabel('Manuals')
    .setInputFiles({ name: 'a.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') });
  await form.locator('[role=img][aria-label="Uploaded file 2"]').waitFor();
  await press(desk, 'Place hotspots');
  await form.getByRole('button', { name: /^Put / }).click({ position: { x: 1, y: 1 } });
  await save();
  const { drawing } = await site.mall.visitor.call(getPumpParts, { productId: pump.id });
  expect(drawing.hotspots.filter(({ x, y }) => x < 1 && y < 1)).toHaveLength(1);
  expect(await site.mall.visitor.call(getDocuments, { productId: pump.id })).toHaveLength(3);

  await openSection(desk, 'Proforma invoices');
  await desk.getByRole('button', { name: /^Edit/ }).nth(1).click();
  await form.getByLabel('Seller’s legal name').fill('Test Seller Ltd');
  await form.getByLabel('Incoterm').selectOption('CIP');
  await save();

  const buyer = await (
    await tradeIn(site.mall)
  ).newBuyer({ workUnit: 'Mine', position: 'Buyer', mineLocation: 'Peru' });
  await buyer.call(addCart, { skuId: pump.skus[0].id, number: 1 });
  const page = await site.open('/userInfo', { as: buyer });
  await page.getByLabel('Company’s legal name').fill('Test Buyer SA');
  await page.getByLabel('Tax ID').fill('TAX-77');
  await Promise.all([page.waitForResponse('**/user/update'), press(page, 'Save')]);
  await goTo(page, '/proforma');
  for (const text of ['Test Seller Ltd', 'CIP Elko', 'Test Buyer SA', 'TAX-77']) await shown(page, text);
});
