import type { Page } from 'playwright-core';
import { paths } from '../../engine';
import { saveAddress } from '../../services/contract/people/addresses';
import { getCoupons, getNotices } from '../../services/contract/content/canvas';
import { importCatalogue } from '../../services/contract/staff/catalogue-files';
import { getFirstClassify } from '../../services/contract/catalogue/categories';
import { saveCanvas } from '../../services/contract/content/publishing';
import { searchProducts } from '../../services/contract/catalogue/search';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { amountShown, follow, goTo, PICTURE, press, shown } from '../support/buying';
import { openSection } from '../support/desk';
import { eventually, screenTitled } from '../support/page-checks';
import { fileOf } from '../support/spreadsheets';
import { ADDRESS, settle } from '../support/trade';

const site = setUpBrowser({ demo: false });
const EMAIL = 'stores@example.com';

const catalogue = (price: string) => ({
  name: 'catalogue.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(`Price list
Part number;Name;Shop;Category;Stock;Price (USD);Weight (kg);Supplier
00451;Chrome impeller;Quarry Works;Spares > Impellers;4;${price};12,5;Foundry 2
00452;Rubber liner;Quarry Works;Spares > Liners;9;980,00;8;`),
});

/** Fills in the open dialog by its labels, and submits it. */
async function submit(page: Page, button: string, values: Record<string, string> = {}) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByRole('button', { name: button, exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
}

async function importAtDesk(desk: Page) {
  await follow(desk, 'Import the catalogue');
  const file = desk.getByLabel('Catalogue file');
  await file.setInputFiles(catalogue('on request'));
  await desk.getByRole('row', { name: '3 F (Price (USD)) “on request” is not a number' }).waitFor();
  await file.setInputFiles(catalogue('1.250,50'));
  await shown(desk, 'All 2 rows are valid');
  expect(await accessibilityProblems(desk)).toEqual([]);
  await desk.getByRole('button', { name: 'Import', exact: true }).click();
  await shown(desk, 'Imported 2 rows');

  const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, 'Export as XLSX')]);
  await file.setInputFiles(await download.path());
  await shown(desk, 'The catalogue already matches this file');
}

async function register(page: Page) {
  await page.getByRole('banner').getByRole('button', { name: 'Register' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email', { exact: true }).fill(EMAIL);
  await press(page, 'Get code');
  await dialog.getByRole('button', { name: /^Resend in/ }).waitFor();
  await dialog.getByRole('checkbox').check();
  await dialog.getByLabel('Country or mine location').selectOption({ label: 'United States' });
  await submit(page, 'Create account', {
    'Verification code': /\d{6}/.exec(site.mall.sentMail.at(-1).text)[0],
    Password: 'Slurry#2030',
    Name: 'Test buyer',
    Phone: '+1 202 555 0177',
    Company: 'Test mine',
    Position: 'Planner',
  });
}

async function placeOrder(page: Page) {
  await follow(page, 'Chrome impeller');
  await press(page, 'Buy now');
  await press(page, 'Add an address');
  await submit(page, 'Save address', {
    Consignee: 'Mill stores',
    Phone: '+1 202 555 0177',
    City: 'Elko',
    'Street address': 'Gate 1',
  });
  await amountShown(page, 'To pay', '$1,250.50');
  await press(page, /^Place order/);
  await screenTitled(page, 'Order placed, awaiting payment');
}

test('an empty mall takes its first order and ships it', async () => {
  const staff = await site.mall.newBuyer({
    role: 'staff',
    name: 'Test clerk',
    password: 'Volute#2026',
  });
  const desk = await site.open('/staff', { as: staff });
  await importAtDesk(desk);
  await openSection(desk, 'Market terms');
  await press(desk, /^Edit: .*USD/);
  await submit(desk, 'Save', {
    'Account holder': 'Quarry Works',
    'Account number or IBAN': 'TEST-0001',
    'Bank name': 'Test bank',
    'Your password': 'Volute#2026',
  });

  const [{ classifyId: categoryId }] = await staff.call(getFirstClassify);
  const shelf = { type: 'productList', componentContent: { productData: { sourceType: '2', categoryId } } };
  await staff.call(saveCanvas, { terminal: 4, type: 1, name: 'Home', json: JSON.stringify([shelf]) });

  const shop = await site.open(paths.home());
  await shown(shop, 'Chrome impeller');
  await register(shop);
  await shop.getByText('Your account is being reviewed').waitFor();
  expect(await shop.getByRole('main').textContent()).not.toContain('1,250');

  await follow(desk, 'Overview');
  await follow(desk, '1 Buyers to approve');
  await press(desk, `Approve: ${EMAIL}`);
  await submit(desk, 'Approve');

  await shop.reload();
  await shown(shop, '$1,250.50');
  await placeOrder(shop);
  await shown(shop, 'TEST-0001');

  await follow(desk, /^Orders$/);
  await press(desk, /^Confirm transfer:/);
  await submit(desk, 'Confirm transfer', { 'Bank’s reference': 'FT-1' });
  await press(desk, /^Ship:/);
  await desk.getByLabel('Carrier').selectOption({ index: 1 });
  await submit(desk, 'Ship', { 'Tracking number': 'TRACK-1' });

  await goTo(shop, '/myOrder');
  await follow(shop.getByRole('main'), /details/i);
  await shown(shop, 'TRACK-1');

  await openSection(desk, 'Action log');
  const logged = ['Add', 'Confirm transfer', 'Approve', 'Publish', 'Save', 'Import'];
  await eventually(() => desk.getByRole('row', { name: 'Test clerk' }).allTextContents()).toEqual(
    logged.map((action) => expect.stringContaining(` · ${action}`)),
  );
}, 120_000);

test('what staff create and edit at the desk reaches buyers', async () => {
  const staff = await site.mall.newBuyer({ role: 'staff' });
  const file = fileOf(
    'Part number,Name,Shop,Category,Stock,Price (USD)\nSL-1,Shaft sleeve,Quarry Works,Sleeves,3,100',
  );
  await staff.call(importCatalogue, { file });
  const desk = await site.open('/staff/products', { as: staff });
  const dialog = desk.getByRole('dialog');
  async function startNew(section: string) {
    await openSection(desk, section);
    await screenTitled(desk, section);
    await press(desk, /^New$/);
  }

  await press(desk, 'Edit: Shaft sleeve');
  await dialog.getByLabel('USD').first().fill('200');
  await dialog.getByLabel('Pictures', { exact: true }).setInputFiles(PICTURE);
  await dialog.getByRole('img', { name: 'Uploaded file 1' }).waitFor();
  await submit(desk, 'Save', { Stock: '8' });

  await startNew('Campaigns');
  await dialog.getByLabel('Add a product').fill('SL-1');
  await dialog.getByRole('button', { name: 'Shaft sleeve' }).click();
  await submit(desk, 'Save', { Name: 'Sleeve week', 'Percent off': '10' });

  await startNew('Coupons');
  await dialog.getByLabel('USD').first().fill('5');
  await submit(desk, 'Save', { Name: 'Welcome' });

  await startNew('Freight');
  await dialog.getByLabel('Shop').selectOption('Quarry Works');
  await dialog.getByLabel('Market').selectOption('International (USD)');
  await dialog.getByLabel('Country').selectOption('United States');
  await submit(desk, 'Save', { Name: 'Road', 'First charge': '30' });

  await startNew('Notices');
  // The first reply is lost, and sending the form again must not make a second notice.
  await desk.route('**/api/staff/notice/save*', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await dialog.getByLabel('Title', { exact: true }).fill('Closed on Monday');
  await dialog.getByRole('button', { name: 'Save', exact: true }).click();
  await dialog.getByRole('alert').waitFor();
  await submit(desk, 'Save');
  await startNew('Article categories');
  await submit(desk, 'Save', { Name: 'Guides' });
  await startNew('Articles');
  await dialog.getByLabel('Category').selectOption('Guides');
  await submit(desk, 'Save', { Title: 'Fitting a sleeve' });
  await desk.getByRole('row', { name: 'Fitting a sleeve Guides' }).waitFor();

  const buyer = await site.mall.newBuyer();
  await buyer.call(saveAddress, { ...ADDRESS, country: 'US', region: 'Nevada', city: 'Elko' });
  const [sleeve] = (await buyer.call(searchProducts, { search: 'SL-1' })).list;
  expect(sleeve).toMatchObject({ price: 180, stockNumber: 8, image: expect.stringContaining('/api/file/') });
  expect((await settle(buyer, [{ ...sleeve, number: 1 }])).breakdown.payable).toBe(210);
  expect(await buyer.call(getCoupons)).toMatchObject({ list: [{ reduceMoney: 5 }] });
  expect(await buyer.call(getNotices)).toMatchObject([{ noticeTitle: 'Closed on Monday' }]);
}, 120_000);
