import { paths } from '../../engine/links/paths';
import { getQuestions } from '../../services/contract/content/questions';
import { addReviews, getProductReviews } from '../../services/contract/content/reviews';
import { AuditStatus } from '../../services/contract/states';
import { DEMO_PASSWORD } from '../../services/demo/accounts';
import { accessibilityProblems } from '../support/browser';
import { goTo, press, setUpShopping, shown } from '../support/buying';

const shop = setUpShopping();
const { site } = shop;

async function actAtDesk(desk, label, subject) {
  await press(desk, `${label}: ${subject}`);
  const dialog = desk.getByRole('dialog');
  await dialog.getByRole('button', { name: label, exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
}

test('staff show a new account’s question, hide a review and disable the account, all in the log', async () => {
  const [item, buyer] = [await shop.trade.newItem(), await shop.buyerWith()];
  const { orderId } = await shop.trade.order(buyer, [item], 'done');
  const scores = { star: 1, des: 1, delivery: 1, attitude: 1 };
  await buyer.call(addReviews, { params: [{ ...item, ...scores, orderId, comment: 'Rude words' }] });
  const newcomer = await site.mall.newBuyer({ auditStatus: AuditStatus.unaudited, password: DEMO_PASSWORD });
  const { email } = newcomer.account;

  const page = await site.open(`${paths.product(item)}&tab=questions`, { as: newcomer });
  await press(page, 'Ask a question');
  await page.getByLabel('Your question').fill('Which flange?');
  await press(page, /^Post$/);
  await page.getByText('It will be public once staff have approved it').waitFor();
  await goTo(page, '/qaList');
  await shown(page, 'Not public yet');

  const desk = await site.open('/staff/questions', { as: 'staff' });
  await shown(desk, 'Not public yet');
  expect(await accessibilityProblems(desk)).toEqual([]);
  await actAtDesk(desk, 'Show', 'Which flange?');
  expect((await site.mall.visitor.call(getQuestions, item)).total).toBe(1);
  await goTo(desk, '/staff/reviews');
  await actAtDesk(desk, 'Hide', 'Rude words');
  await shown(desk, 'Hidden by staff');
  expect((await site.mall.visitor.call(getProductReviews, item)).total).toBe(0);
  await goTo(desk, '/staff/buyers');
  await shown(desk, email);
  await actAtDesk(desk, 'Disable', email);

  await goTo(page, '/myOrder');
  const login = page.getByRole('dialog');
  await login.getByLabel('Email', { exact: true }).fill(email);
  await login.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText('This account is disabled').waitFor();

  await goTo(desk, '/staff/log');
  for (const entry of ['Questions · Show', 'Reviews · Hide', 'Buyers · Disable']) await shown(desk, entry);
});
