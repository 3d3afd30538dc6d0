import { and, eq, gte } from 'drizzle-orm';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { db } from '../../services/server/platform/context';
import { products, skus } from '../../services/server/schema/catalogue/products';
import { accessibilityProblems } from '../support/browser';
import { follow, goTo, press, setUpShopping, shown } from '../support/buying';
import { eventually, layoutProblems, screenTitled } from '../support/page-checks';
import { workbookOf } from '../support/spreadsheets';
import { cartLines } from '../support/trade';

const shop = setUpShopping();
const { site } = shop;

async function download(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return file.path();
}

const partsInStock = (count: number) =>
  site.mall.run(() =>
    db()
      .select({ partNumber: skus.partNumber })
      .from(skus)
      .innerJoin(products, eq(products.id, skus.productId))
      .where(and(eq(products.onSale, true), gte(skus.stock, 1)))
      .orderBy(skus.id)
      .limit(count),
  );

test('a 200-line spreadsheet is corrected, and printed as a proforma', async () => {
  const buyer = await shop.buyerWith();
  const numbers = (await partsInStock(200)).map(({ partNumber }) => partNumber);
  const rows = numbers
    .map((number) => [number, 1])
    .with(1, ['N0R.?', 1])
    .with(2, [numbers[2], 'one']);
  const workbook = await workbookOf([['Shutdown spares'], ['Part no.', 'Qty'], ...rows]);

  const page = await site.open('/shopping-trolley', { as: buyer });
  await follow(page, 'Quick order');
  await page
    .getByLabel('Parts list')
    .setInputFiles({ name: workbook.name, mimeType: '', buffer: Buffer.from(await workbook.arrayBuffer()) });
  await page.getByRole('tab', { name: 'Need attention 2' }).click();
  await shown(page, 'No part has this number');
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.getByLabel('Part number, row 4').fill(numbers[1]);
  await page.getByLabel('Quantity, row 5').fill('1');
  await page.keyboard.press('Enter');
  await press(page, 'Add to the cart (200)');
  await follow(page, 'Open the cart');

  const exported = await readFile(await download(page, 'Export as CSV'), 'utf8');
  expect(exported.trim().split('\r\n')).toHaveLength(201);
  await follow(page, 'Proforma invoice');
  await screenTitled(page, 'Proforma invoice');
  const sheet = await page.getByRole('article').textContent();
  expect(numbers.filter((number) => !sheet.includes(number))).toEqual([]);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length).toBeGreaterThan(4);
}, 120_000);

test('typed and pasted rows go to the cart, and the rest to the desk as an enquiry', async () => {
  const buyer = await shop.buyerWith();
  const page = await site.open('/quickOrder', { as: buyer });
  await page.getByRole('combobox', { name: 'Part number' }).fill('nor070760');
  await page.getByRole('option', { name: 'NOR.0707-60' }).waitFor();
  for (const key of ['ArrowDown', 'Enter', '2', 'Enter']) await page.keyboard.press(key);

  await page.getByLabel('A part number and a quantity').fill('NOR.1307-15\t1\nXYZ-1\t3\nNOR.1107-60\t90000');
  await press(page, 'Add these rows');
  await shown(page, 'Replaced by NOR.1307-20');
  expect(await layoutProblems(page)).toEqual([]);
  await page.reload();
  await press(page, 'Ask us (2)');
  await page.getByLabel('Anything that helps us').fill('For pump 3');
  await press(page, 'Send the enquiry');
  await shown(page, 'Rows sent as an enquiry: 2');
  await press(page, 'Add to the cart (2)');
  await shown(page, 'Rows added to the cart: 2');
  expect(await cartLines(buyer)).toMatchObject([
    { SKU: 'NOR.1307-20', number: 1 },
    { SKU: 'NOR.0707-60', number: 2 },
  ]);

  const upload = async (button: string) => {
    const file = await download(page, button);
    await goTo(page, '/quickOrder');
    await page.getByLabel('Parts list').setInputFiles(file);
  };
  await upload('Download a template');
  await eventually(() => page.getByText('Ready', { exact: true }).count()).toBe(2);
  const { orderId } = await shop.trade.order(buyer, [(await cartLines(buyer))[0]]);
  await goTo(page, `/orderDetail?orderId=${orderId}`);
  await upload('Export as CSV');
  await eventually(() => page.getByText('Ready', { exact: true }).count()).toBe(3);

  const desk = await site.open('/staff/enquiries', { as: 'staff' });
  await desk.getByRole('row', { name: 'XYZ-1 × 3' }).getByRole('button', { name: 'Answer' }).click();
  await desk.getByLabel('Your answer').fill('Four weeks');
  await desk.getByRole('dialog').getByRole('button', { name: 'Answer' }).click();
  await eventually(() => site.mall.sentMail.at(-1)?.text).toContain('Four weeks');
}, 120_000);

test('the buyer changes the quantity column, and confirms a near match', async () => {
  const buyer = await shop.buyerWith();
  const page = await site.open('/quickOrder', { as: buyer });
  const list =
    'Part no,Name,Qty,Order qty\nNOR.0707-60,Impeller for pump 3,1,2\nNOR.13.07-20,Liner,1,3\nXYZ-1,Shim,1,4';
  await page
    .getByLabel('Parts list')
    .setInputFiles({ name: 'list.csv', mimeType: '', buffer: Buffer.from(list) });
  await shown(page, 'The quantity could also be in D (Order qty)');
  await press(page, 'Confirm NOR.1307-20');
  await press(page, 'Remove row 4');
  await page.getByLabel('Column of the quantities').selectOption({ label: 'D (Order qty) · 2' });
  await eventually(() => page.getByLabel('Quantity, row 2').inputValue()).toBe('2');
  await page.getByRole('tab', { name: 'All 2' }).waitFor();
  expect([...(await accessibilityProblems(page)), ...(await layoutProblems(page))]).toEqual([]);

  await press(page, 'Add to the cart (2)');
  await shown(page, 'Rows added to the cart: 2');
  expect(await page.getByLabel('Column of the quantities').count()).toBe(0);
  expect(await cartLines(buyer)).toMatchObject([
    { SKU: 'NOR.1307-20', number: 3 },
    { SKU: 'NOR.0707-60', number: 2 },
  ]);
});
