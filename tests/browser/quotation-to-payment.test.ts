import { paths } from '../../engine';
import { decideAfterSale } from '../../services/contract/staff/trade';
import { getAfterSales } from '../../services/contract/trade/after-sale';
import { getStatement } from '../../services/contract/trade/invoices';
import { orderPaths } from '../../screens/shared/paths/buying-paths';
import { accessibilityProblems } from '../support/browser';
import {
  amountShown,
  follow,
  goTo,
  loseReplies,
  ordersOf,
  press,
  setUpShopping,
  shown,
} from '../support/buying';
import { fulfilmentIn, invoicesOf } from '../support/fulfilment';
import { setTax } from '../support/pricing';

const shop = setUpShopping();
const { site } = shop;

async function submitDialog(page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a requester’s quotation is approved, shipped and invoiced twice, partly returned and paid', async () => {
  const { mall } = site;
  const { staff } = shop.trade;
  const { companyOnAccount } = fulfilmentIn(mall, staff);
  const { manager, requester, payables } = await companyOnAccount(5000, { limit: 500 });
  await setTax(staff, manager.account.marketId, { percent: 10, included: false });
  const linkMailedTo = ({ account }) =>
    /#(\/\S+)$/.exec(mall.sentMail.findLast(({ to }) => to === account.email).text)[1];

  const planner = await site.open(paths.product(await shop.trade.newItem()), { as: requester });
  await follow(planner, 'Request a quotation');
  await planner.getByLabel('Note', { exact: true }).fill('For the shutdown');
  await planner.getByRole('spinbutton').fill('10');
  await press(planner, 'Send the request');
  await shown(planner, 'We are preparing your quotation');

  const desk = await site.open('/staff/quotations', { as: 'staff' });
  await follow(desk.getByRole('row', { name: 'Test Mining' }), 'Details');
  await press(desk, 'Price it');
  await desk.getByLabel('Unit price').fill('90');
  await desk.getByLabel(/^Freight/).fill('0');
  await press(desk, 'Send revision 1');
  await shown(desk, 'Revision 1 sent');

  await planner.reload();
  await press(planner, /^Accept$/);
  await planner.getByLabel('Note to the approver').fill('Ten percent below list');
  await planner.getByLabel('Your purchase-order number').fill('PO-77');
  expect(await planner.getByLabel('On account, 30 days').isChecked()).toBe(true);
  expect(await accessibilityProblems(planner, 'dialog, [role=dialog]')).toEqual([]);
  await loseReplies(planner, '/approval/requestQuotation', 1);
  await press(planner, 'Send for approval');
  await planner.getByRole('dialog').getByRole('alert').waitFor();
  await submitDialog(planner, 'Send for approval');
  await shown(planner, 'The approvers have been told');
  expect(await ordersOf(manager)).toEqual([]);

  const lead = await site.open(linkMailedTo(manager), { as: manager });
  await shown(lead, 'Ten percent below list');
  await shown(lead, 'On account, 30 days');
  await press(lead, /^Approve$/);
  await submitDialog(lead, 'Approve and order');
  const [{ orderId, orderFormid, ...order }] = await ordersOf(manager);
  expect(order).toMatchObject({ payable: 990, purchaseOrderNumber: 'PO-77', buyerName: 'Test requester' });

  await goTo(desk, `/staff/orders?search=${orderFormid}`);
  const dialog = desk.getByRole('dialog');
  for (const number of ['4', '6']) {
    await press(desk, /^Ship:/);
    await dialog.getByLabel(/^Quantity to ship/).fill(number);
    await dialog.getByLabel('Carrier').selectOption('DHL');
    await dialog.getByLabel('Tracking').fill(`PART-${number}`);
    await submitDialog(desk, 'Ship');
  }

  await goTo(planner, orderPaths.detail(orderId));
  await shown(planner, 'PART-6');
  await follow(planner, 'Refund or return');
  await planner.getByLabel(/^Return/).check();
  await planner.getByRole('spinbutton').fill('2');
  await planner.getByRole('combobox', { name: 'Reason' }).focus();
  await planner.getByRole('combobox', { name: 'Reason' }).selectOption('Does not fit the pump');
  await amountShown(planner, 'Refund amount', '$198.00');
  await press(planner, 'Send the request');
  await shown(planner, 'Request under review');
  const [{ afterId }] = (await requester.call(getAfterSales, {})).list;
  await staff.call(decideAfterSale, { afterId, decision: 'approve' });
  await planner.reload();
  await press(planner, 'Enter the return shipment');
  await planner.getByLabel('Carrier').selectOption({ index: 1 });
  await planner.getByLabel('Tracking number').fill('BACK-1');
  await submitDialog(planner, 'Send');
  await staff.call(decideAfterSale, { afterId, decision: 'acceptGoods' });

  const [first, second, creditNote] = await invoicesOf(payables, orderId);
  expect([first.total, second.total, creditNote.total]).toEqual([396, 594, 198]);
  expect((await payables.call(getStatement)).creditUsed).toBe(792);
  await goTo(desk, `/staff/invoices?search=${orderFormid}`);
  for (const { number, balance } of [first, second]) {
    await press(desk, `Record payment: ${number}`);
    await dialog.getByLabel('Amount in USD').fill(String(balance));
    await submitDialog(desk, 'Record payment');
  }

  await goTo(lead, '/invoices');
  await shown(lead, '$0.00 of $5,000.00 is used');
  const statuses = (await invoicesOf(payables, orderId)).map(({ status }) => status);
  expect(statuses).toEqual(['settled', 'settled', 'creditNote']);
}, 180_000);
