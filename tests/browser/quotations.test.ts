import { readFile } from 'node:fs/promises';
import { paths } from '../../engine';
import { CART_PATH } from '../../screens/shared/paths/shell-paths';
import { saveQuotationDraft } from '../../services/contract/staff/quotations';
import { sendEnquiry } from '../../services/contract/trade/enquiries';
import { staffQuotationPath } from '../../services/contract/trade/quotation-paths';
import { accessibilityProblems, routeOf } from '../support/browser';
import { follow, goTo, loseReplies, ordersOf, press, setUpShopping, shown } from '../support/buying';
import { eventually, layoutProblems } from '../support/page-checks';
import { everyLine, quotingBy, read } from '../support/quotations';

const shop = setUpShopping();
const { site } = shop;

const SELECTOR = '/custom?id=4';
const DRAWING = { name: 'plinth.dwg', mimeType: 'application/acad', buffer: Buffer.from([0, 255, 65, 67]) };

const idOn = (page) => Number(/quotationId=(\d+)/.exec(routeOf(page))[1]);

async function sendRequest(page) {
  await press(page, 'Send the request');
  await shown(page, 'We are preparing your quotation');
  return idOn(page);
}

test('a cart is quoted, revised by two staff, and accepted once', async () => {
  const quoting = quotingBy(shop.trade.staff);
  const buyer = await shop.buyerWith({ ...(await shop.trade.newItem()), number: 4 });
  const page = await site.open(CART_PATH, { as: buyer });
  await follow(page, 'Request a quotation');
  await press(page, 'Describe another item');
  await page.getByLabel('Description').fill('Base frame');
  await page.getByLabel('Note').fill('For the old plinth');
  await page.getByLabel('Attach files').setInputFiles([DRAWING, { ...DRAWING, name: 'macro.exe' }]);
  await shown(page, '“macro.exe” cannot be attached');
  const quotationId = await sendRequest(page);

  const desk = await site.open(staffQuotationPath(quotationId), { as: 'staff' });
  const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, /plinth\.dwg/)]);
  expect(await readFile(await download.path())).toEqual(DRAWING.buffer);
  await press(desk, 'Price it');
  await shown(desk, 'Base frame: enter a price');
  await desk.getByRole('group', { name: 'Base frame' }).getByLabel('Unit price').fill('450');
  await desk.getByLabel('Add a part from the catalogue').fill('NOR.0707-60');
  await press(desk, /NOR\.0707-60/);
  await goTo(desk, '/staff/quotations');
  await shown(desk, 'Test buyer');
  await goTo(desk, staffQuotationPath(quotationId));
  await desk.getByRole('button', { name: /^Remove .*·/ }).waitFor();
  expect([...(await accessibilityProblems(desk)), ...(await layoutProblems(desk))]).toEqual([]);
  await press(desk, /^Remove .*·/);
  await press(desk, 'Send revision 1');
  await shown(desk, 'Revision 1 sent');
  await eventually(() => desk.evaluate(() => scrollY)).toBe(0);

  await page.reload();
  await press(page, /^Accept$/);
  await press(desk, 'Revise');
  await desk.getByRole('group', { name: 'Test part' }).getByLabel('Unit price').fill('90');
  await shop.trade.staff.call(
    saveQuotationDraft,
    await quoting.draft(quotationId, everyLine({ leadTimeDays: 12 })),
  );
  await press(desk, 'Send revision 2');
  await shown(desk, 'Someone saved or sent this quotation');
  await press(desk, 'Send revision 2');
  await shown(desk, 'Revision 2 sent');

  await press(page, 'Accept and order');
  await page.getByRole('dialog').getByText('is now at revision 2').waitFor();
  await press(page, 'Cancel');
  await shown(page, 'unit price $100.00 → $90.00');
  await shown(page, 'Base frame: lead time in days 0 → 12');

  await loseReplies(page, '/quotation/accept', 1);
  await press(page, /^Accept$/);
  await page.getByLabel('Your purchase-order number').fill('PO-9');
  await press(page, 'Accept and order');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await press(page, 'Accept and order');
  await eventually(() => routeOf(page)).toContain('/orderResult');
  const orders = await ordersOf(buyer);
  expect(orders).toMatchObject([{ purchaseOrderNumber: 'PO-9', skus: [{ price: 90 }, { price: 450 }] }]);
});

test('a request starts from a product, quick order, a duty point or an enquiry', async () => {
  const buyer = await shop.trade.newBuyer();
  const item = await shop.trade.newItem({ stock: 0 });
  const page = await site.open(paths.product(item), { as: buyer });
  const requested = async () => {
    await follow(page, 'Request a quotation');
    return read(buyer, { quotationId: await sendRequest(page) });
  };
  expect((await requested()).requestedLines).toMatchObject([{ skuId: item.skuId }]);

  await goTo(page, '/quickOrder');
  await page
    .getByRole('textbox', { name: 'A part number and a quantity on each line' })
    .fill('NOR.0707-60\t2\nOLD-77\t5');
  await press(page, 'Add these rows');
  expect((await requested()).requestedLines).toMatchObject([
    { SKU: 'NOR.0707-60', number: 2 },
    { SKU: 'OLD-77', number: 5, productId: 0 },
  ]);

  await goTo(page, `${SELECTOR}&flow=280&head=40&units=metric`);
  await page.locator('[data-block=pumpSelector]').scrollIntoViewIfNeeded();
  await page.getByRole('link', { name: 'Request a quotation' }).first().waitFor();
  expect(await requested()).toMatchObject({ duty: { flow: 280, head: 40 }, lineCount: 1 });

  await buyer.call(sendEnquiry, { rows: [{ row: 1, partNumber: 'OLD-99', quantity: '3' }] });
  const desk = await site.open('/staff/enquiries', { as: 'staff' });
  await press(desk, 'Make a quotation: Test buyer');
  await desk.getByRole('dialog').getByRole('button', { name: 'Make a quotation' }).click();
  await shown(desk, 'What was requested');
  expect((await read(buyer, { quotationId: idOn(desk) })).requestedLines).toMatchObject([{ SKU: 'OLD-99' }]);
});
