// The storefront and the desk reach what a limited reply leaves out.
import { paths } from '../../engine/links/paths';
import { getStaffOrder, rejectBuyer } from '../../services/contract/staff/trade';
import { accessibilityProblems, setUpBrowser, sidewaysOverflow } from '../support/browser';
import { press, shown } from '../support/buying';
import { copyNumbered, growCatalogue } from '../support/grow-catalogue';
import { addCoupons, addLongCampaign, addOrders } from '../support/growth';
import { tradeIn } from '../support/trade';

const mailer = vi.fn();
const site = setUpBrowser({ mailer });
beforeAll(() => growCatalogue(site.mall, 150));

test('a buyer reaches the last product of a long campaign, and the last of its coupons', async () => {
  const id = await addLongCampaign(site.mall, 'platformDiscount', 130);
  await addCoupons(site.mall, 60);
  const page = await site.open(paths.discount({ id }), { as: 'buyer' });
  await page.getByRole('link', { name: 'Page 6' }).click();
  await page
    .locator(`main a[href*="${copyNumbered(130).id}"]`)
    .first()
    .waitFor();
  await page
    .locator(`main a[href*="${copyNumbered(130).id}"]`)
    .first()
    .click();

  await press(page, /^See 6\d coupons$/);
  for (let turn = 0; turn < 3; turn += 1) await press(page, 'Next page');
  await page.getByRole('button', { name: /Bulk coupon 60$/ }).click();
  await page.getByRole('link', { name: /Bulk coupon 60$/ }).waitFor();
  expect(await page.getByRole('button', { name: 'Next page' }).isDisabled()).toBe(true);
});

test('a long order is counted whole in the buyer’s list, and is whole on the packing list', async () => {
  const trade = await tradeIn(site.mall);
  const buyer = await trade.newBuyer();
  const model = await trade.order(buyer, [await trade.newItem()], 'paid');
  const [orderId] = await addOrders(site.mall, { orderId: model.orderId, copies: 1, linesEach: 120 });
  const { orderFormid, skus } = await trade.staff.call(getStaffOrder, { orderId });

  await shown(await site.open('/myOrder', { as: buyer }), '117');
  const desk = await site.open(`/staff/orders?search=PO-${orderId}`, { as: 'staff' });
  await press(desk, `Ship: ${orderFormid}`);
  await desk
    .getByRole('dialog')
    .getByLabel(`Quantity to ship of ${skus.at(-1).SKU}`)
    .waitFor();
  expect(
    await desk
      .getByRole('dialog')
      .getByLabel(/^Quantity to ship of/)
      .count(),
  ).toBe(120);
});

test('staff find a mail that failed from the overview, and resend it', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  mailer.mockReset().mockRejectedValueOnce(new Error('connect ECONNREFUSED 127.0.0.1:587'));
  const [staff, { account }] = [await site.mall.as('staff@example.com'), await site.mall.newBuyer()];
  await staff.call(rejectBuyer, { buyerUserId: account.id, reason: 'No licence' });

  const desk = await site.open('/staff/overview', { as: staff });
  await desk.getByRole('link', { name: '1 Undelivered mail' }).click();
  await shown(desk, 'ECONNREFUSED');
  expect(await accessibilityProblems(desk)).toEqual([]);
  await desk.setViewportSize({ width: 390, height: 800 });
  expect(await sidewaysOverflow(desk)).toBe(0);
  await press(desk, /^Resend: /);
  await press(desk, /^Resend$/);
  await shown(desk, 'No mail or other background job has failed');
  expect(mailer.mock.calls.map(([{ to }]) => to)).toEqual([account.email, account.email]);
});
