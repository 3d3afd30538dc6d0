import { addCart } from '../../services/contract/trade/cart';
import { getFulfilment } from '../../services/contract/trade/shipments';
import { accessibilityProblems, sidewaysOverflow } from '../support/browser';
import {
  amountShown,
  expectHeading,
  follow,
  goTo,
  loseReplies,
  ordersOf,
  press,
  pressAndConfirm,
  setUpShopping,
  shown,
} from '../support/buying';
import { fulfilmentIn, invoicesOf } from '../support/fulfilment';

const shop = setUpShopping();
const { site } = shop;

test('an order goes on account, ships in part and is paid in part, and lost replies repeat nothing', async () => {
  const { trade } = shop;
  const { manager: buyer } = await fulfilmentIn(site.mall, trade.staff).companyOnAccount(1500);
  const { skuId } = await trade.newItem();
  await buyer.call(addCart, { skuId, number: 10 });

  const page = await site.open('/placeOrder', { as: buyer, timeZone: 'Etc/GMT+12' });
  await shown(page, 'Your company has $1,500.00 of credit left');
  await press(page, 'Place order');
  await expectHeading(page, 'Your order is confirmed');
  const [{ orderId, orderFormid }] = await ordersOf(buyer);

  const desk = await site.open(`/staff/orders?search=${orderFormid}`, { as: 'staff' });
  const dialog = desk.getByRole('dialog');
  async function submitTwice(path: string, name: string) {
    await loseReplies(desk, path, 1);
    await dialog.getByRole('button', { name, exact: true }).click();
    await dialog.getByRole('alert').waitFor();
    await dialog.getByRole('button', { name, exact: true }).click();
    await dialog.waitFor({ state: 'detached' });
  }
  await press(desk, /^Ship:/);
  await dialog.getByLabel('Carrier').selectOption('DHL');
  await dialog.getByLabel('Tracking').fill('PART-1');
  await dialog.getByLabel(/^Quantity to ship/).fill('11');
  await dialog.getByRole('button', { name: 'Ship', exact: true }).click();
  await dialog.getByText('the outstanding quantity is 10').waitFor();
  expect(await accessibilityProblems(desk)).toEqual([]);
  await dialog.getByLabel(/^Quantity to ship/).fill('4');
  await submitTwice('/staff/shipment/create', 'Ship');
  await desk.getByRole('row', { name: orderFormid }).getByText('Part shipped').waitFor();

  await goTo(desk, `/staff/invoices?search=${orderFormid}`);
  await press(desk, /^Record payment:/);
  await dialog.getByLabel('Amount in USD').fill('150');
  await submitTwice('/staff/invoice/recordPayment', 'Record payment');
  expect(await invoicesOf(buyer, orderId)).toMatchObject([{ paid: 150 }]);

  await follow(page, orderFormid);
  await shown(page, '4 of 10 shipped');
  await shown(page, '$150.00 paid');
  await pressAndConfirm(page, 'This has arrived');
  expect((await buyer.call(getFulfilment, { orderId })).shipments[0].receiveTime).not.toBe('');
  expect(await accessibilityProblems(page)).toEqual([]);

  // Each case offers only the units that it can be about.
  await follow(page, 'Refund or return');
  await amountShown(page, 'Refund amount', '$400.00');
  await page.getByLabel('Cancel goods that have not shipped').check();
  await expect.poll(() => page.getByRole('spinbutton').inputValue()).toBe('6');

  // The buyer's clock is 20 hours behind the mall's, but an invoice has one date for everyone.
  const [invoice] = await invoicesOf(buyer, orderId);
  await goTo(page, `/document?kind=invoice&id=${invoice.invoiceId}`);
  const day = new Date(invoice.createTime.slice(0, 10));
  await page
    .getByRole('article')
    .getByText(day.toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' }))
    .waitFor();

  await page.setViewportSize({ width: 390, height: 800 });
  await goTo(page, '/invoices');
  await shown(page, 'of $1,500.00 is used');
  expect([await sidewaysOverflow(page), await accessibilityProblems(page)]).toEqual([0, []]);

  await buyer.call(addCart, { skuId, number: 10 });
  await page.reload();
  await goTo(page, '/placeOrder');
  await shown(page, 'so it is paid in advance');
  expect(await page.getByLabel('In advance').isChecked()).toBe(true);
});
