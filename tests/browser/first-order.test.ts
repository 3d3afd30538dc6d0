import type { Page } from 'playwright-core';
import { paths } from '../../engine';
import { getFirstClassify } from '../../services/contract/categories';
import { saveCanvas } from '../../services/contract/publishing';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { amountShown, follow, goTo, heading, press, shown } from '../support/buying';
import { eventually } from '../support/page-checks';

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

async function importCatalogue(desk: Page) {
  await follow(desk, 'Import the catalogue');
  const file = desk.getByLabel('Catalogue file');
  await file.setInputFiles(catalogue('on request'));
  await desk.getByRole('row', { name: '3 F (Price (USD)) “on request” is not a number' }).waitFor();
  await file.setInputFiles(catalogue('1.250,50'));
  await shown(desk, 'All 2 rows are in order');
  expect(await accessibilityProblems(desk)).toEqual([]);
  await desk.getByRole('button', { name: 'Import', exact: true }).click();
  await shown(desk, 'Imported 2 rows');

  const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, 'Export as XLSX')]);
  await file.setInputFiles(await download.path());
  await shown(desk, 'The catalogue already agrees with this file');
}

async function register(page: Page) {
  await page.getByRole('banner').getByRole('button', { name: 'Register' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email', { exact: true }).fill(EMAIL);
  await press(page, 'Get code');
  await dialog.getByRole('button', { name: /^Resend in/ }).waitFor();
  await dialog.getByRole('checkbox').check();
  await submit(page, 'Create account', {
    'Verification code': /\d{6}/.exec(site.mall.sentMail.at(-1).text)[0],
    Password: 'Slurry#2030',
    Name: 'Test buyer',
    Phone: '+1 202 555 0177',
    Company: 'Test mine',
    Position: 'Planner',
    'Country or mine location': 'Elko',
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
  await page.locator('button:not([aria-busy])', { hasText: 'Place order' }).click();
  await heading(page, 'Order placed, awaiting payment');
}

test('an empty mall takes its first order and ships it', async () => {
  const staff = await site.mall.newBuyer({ role: 'staff', name: 'Test clerk' });
  const desk = await site.open('/staff', { as: staff });
  await importCatalogue(desk);
  await follow(desk, 'Market terms');
  await press(desk, /^Edit: .*USD/);
  await submit(desk, 'Save', {
    'Account holder': 'Quarry Works',
    'Account number or IBAN': 'TEST-0001',
    'Bank name': 'Test bank',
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

  await follow(desk, 'Action log');
  const logged = ['Ship', 'Confirm transfer', 'Approve', 'Publish', 'Save', 'Import'];
  await eventually(() => desk.getByRole('row', { name: 'Test clerk' }).allTextContents()).toEqual(
    logged.map((action) => expect.stringContaining(` · ${action}`)),
  );
}, 120_000);
