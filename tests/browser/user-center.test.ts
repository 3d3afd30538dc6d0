import { login, LoginType } from '../../services/contract/people/accounts';
import { getUser } from '../../services/contract/people/user';
import { getAddresses } from '../../services/contract/people/addresses';
import { AuditStatus } from '../../services/contract/states';
import { getHistory, toggleFavourite } from '../../services/contract/content/favourites';
import { getMessages, readAllMessages, removeMessage } from '../../services/contract/people/messages';
import { getProduct } from '../../services/contract/catalogue/products';
import { addQuestion } from '../../services/contract/content/questions';
import { accessibilityProblems } from '../support/browser';
import {
  follow,
  goTo,
  expectHeading,
  PICTURE,
  press,
  pressAndConfirm,
  setUpShopping,
  shown,
} from '../support/buying';
import { eventually, layoutProblems, productCards, screenTitled } from '../support/page-checks';

const shop = setUpShopping();
const { site } = shop;

const EMPTY_STATES = {
  '/shopping-trolley': 'Your cart is empty',
  '/myOrder': 'No orders here',
  '/favorites': 'No favourites yet',
  '/browseRecords': 'No browsing history',
  '/couponPackage': 'No coupons here',
  '/message': 'No messages',
  '/orderAfterSale': 'No after-sale requests here',
  '/myEvaluate': 'No reviews here',
  '/signingAddress': 'No addresses yet',
  '/qaList': 'No questions yet',
};

test('a new buyer meets the ten empty states, and adds an address in China', async () => {
  const buyer = await site.mall.newBuyer({ market: 'zh' });
  const announcements = await buyer.call(getMessages, { pageSize: 100 });
  for (const { noticeId } of announcements.list) await buyer.call(removeMessage, { noticeId });
  const page = await site.open('/userCenter', { as: buyer });
  for (const [route, words] of Object.entries(EMPTY_STATES)) {
    await goTo(page, route);
    await shown(page, words);
  }

  await goTo(page, '/signingAddress');
  await press(page, 'Add an address');
  await page.getByLabel('Consignee').fill('Mill stores');
  await page.getByLabel('Phone').fill('13800000000');
  await page.getByLabel('Street address').fill('Gate 4');
  await page.getByLabel('Province').selectOption('河北省');
  await page.getByLabel('City').selectOption('石家庄市');
  await page.getByLabel('District').selectOption('长安区');
  await press(page, 'Save address');
  await shown(page, 'Gate 4');
  expect((await buyer.call(getAddresses, {})).list).toMatchObject([
    { receiveAdress: '河北省-石家庄市-长安区' },
  ]);
});

test('the menu leads to eighteen screens, which fit a phone in Russian', async () => {
  const page = await site.open('/userCenter', { as: 'buyer', language: 'els' });
  const links = page.getByRole('main').locator('nav').first().locator('a');
  await links.nth(17).waitFor();
  expect(await links.count()).toBe(18);
  for (const link of await links.all()) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await link.click();
    await screenTitled(page, await link.locator('span').first().textContent());
    expect(await layoutProblems(page)).toEqual([]);
  }
});

test('reading a message lowers the unread count, and leads to its order', async () => {
  const buyer = await shop.buyerWith();
  await buyer.call(readAllMessages);
  const { orderFormid } = await shop.trade.order(buyer, [await shop.trade.newItem()], 'paid');
  const page = await site.open('/couponPackage', { as: buyer });
  await follow(page, '2 unread messages');
  await page.locator('summary').first().click();
  await page.getByRole('link', { name: '1 unread message' }).waitFor();
  await page.getByRole('link', { name: 'Messages 1' }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);

  await press(page, 'Mark all as read');
  await page.getByRole('banner').getByRole('link', { name: 'Messages', exact: true }).waitFor();
  await follow(page, 'View the order');
  await expectHeading(page, 'Order details');
  await shown(page, orderFormid);
  expect([await accessibilityProblems(page), await layoutProblems(page)]).toEqual([[], []]);
});

test('favourites, history and questions are deleted, but only those chosen', async () => {
  const buyer = await shop.buyerWith();
  const items = [await shop.trade.newItem(), await shop.trade.newItem()];
  for (const item of items) {
    await buyer.call(toggleFavourite, { productId: item.productId });
    await buyer.call(getProduct, item);
  }
  await buyer.call(toggleFavourite, { shopId: 2 });
  await buyer.call(addQuestion, { productId: items[0].productId, problem: 'Is it stocked?' });
  const page = await site.open('/favorites', { as: buyer });
  async function deleteTicked(label) {
    await page.getByLabel(label).first().check();
    await pressAndConfirm(page, 'Delete selected');
  }

  await press(page, 'Delete selected');
  await page.getByText('Select the items to delete first').waitFor();
  await deleteTicked('Select Test part');
  await eventually(() => productCards(page).count()).toBe(1);
  await page.getByRole('tab', { name: 'Shops' }).click();
  await shown(page, 'follower');
  await deleteTicked('Select all');
  await shown(page, 'No favourites yet');

  await follow(page, 'Browsing history');
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  await deleteTicked('Select Test part');
  expect((await buyer.call(getHistory, {})).list).toMatchObject([{ products: [{}] }]);

  await follow(page, 'My Q&A');
  await shown(page, 'Is it stocked?');
  await pressAndConfirm(page, 'Delete');
  await shown(page, 'No questions yet');
});

test('a rejected buyer corrects their profile, then changes their phone number and password', async () => {
  const buyer = await site.mall.newBuyer({
    auditStatus: AuditStatus.rejected,
    rejectReason: 'Unknown company',
    position: 'Buyer',
    mineLocation: 'Chile',
    password: 'Before#2030',
  });
  const page = await site.open('/couponPackage', { as: buyer });
  await follow(page, 'Correct your details');
  await shown(page, 'Unknown company');
  await page.getByRole('textbox', { name: 'Company', exact: true }).fill('Test mine');
  await page.getByLabel('Date of birth').fill('1990-02-28');
  await page.getByLabel('Profile picture').setInputFiles(PICTURE);
  await page.getByRole('img', { name: 'Uploaded file 1' }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await press(page, 'Save');
  await shown(page, 'Awaiting approval');

  await follow(page, 'Change phone number');
  await shop.enterCode(page);
  await press(page, /^Next$/);
  await page.getByLabel('New phone number').fill('+1 202 555 0166');
  await shop.enterCode(page);
  await press(page, 'Change the number');
  await shown(page, 'Your number is now +12025550166');
  expect(await buyer.call(getUser)).toMatchObject({
    workUnit: 'Test mine',
    birthday: '1990-02-28',
    headImage: expect.stringContaining('.webp'),
  });

  await follow(page, 'Change password');
  const current = page.getByLabel('Current password');
  await current.fill('Wrong#2030');
  await page.getByLabel('New password', { exact: true }).fill('After#2030');
  await page.getByLabel('Repeat the new password').fill('After#2030');
  await press(page, 'Set the new password');
  await eventually(() => current.getAttribute('aria-invalid')).toBe('true');
  await current.fill('Before#2030');
  await press(page, 'Set the new password');
  await page.getByText('Your password is changed').waitFor();
  const credentials = { type: LoginType.login, email: buyer.account.email, password: 'After#2030' };
  expect((await site.mall.visitor.call(login, credentials)).token).not.toBe('');
});
