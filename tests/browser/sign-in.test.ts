import { logout } from '../../services/contract/people/accounts';
import { getUser } from '../../services/contract/people/user';
import { Code } from '../../services/contract/codes';
import { accessibilityProblems, routeOf, setUpBrowser } from '../support/browser';

const site = setUpBrowser();
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

const BARE = '/nowhere';
const PRICE = /\$[\d,]+\.\d\d/;
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (dialog, label) => dialog.getByLabel(label, { exact: true });
const cookie = async (page, name) => (await page.context().cookies()).find((each) => each.name === name);
const daysLeft = ({ expires }) => Math.round((expires - Date.now() / 1000) / 86_400);
const callerOf = async (page) => site.mall.visitor.with({ token: (await cookie(page, 'token')).value });

async function openDialog(page, name = 'Log in') {
  await button(page.getByRole('banner'), name).click();
  return page.getByRole('dialog');
}

async function enterMailedCode(dialog, email) {
  await field(dialog, 'Email').fill(email);
  await button(dialog, 'Get code').click();
  await dialog.getByRole('button', { name: /^Resend in/ }).waitFor();
  const mail = site.mall.sentMail.findLast(({ to }) => to === email);
  await field(dialog, 'Verification code').fill(/\d{6}/.exec(mail.text)[0]);
}

async function logIn(dialog, email, password) {
  await field(dialog, 'Email').fill(email);
  await field(dialog, 'Password').fill(password);
  await field(dialog, 'Password').press('Enter');
}

it('registers a buyer, who is signed in for a day, is told about the review, and can change to staff', async () => {
  const page = await site.open(BARE);
  const dialog = await openDialog(page, 'Register');
  await enterMailedCode(dialog, 'new-buyer@example.com');
  await dialog.getByText('Your code is in the terminal').waitFor();
  const typed = {
    Password: 'Slurry#2030',
    Name: 'Test buyer',
    Phone: '+1 (202) 555-0177',
    Company: 'Test mine',
  };
  for (const [label, text] of Object.entries(typed)) await field(dialog, label).fill(text);
  for (const label of ['Position', 'Country or mine location', 'Customer group'])
    await field(dialog, label).selectOption({ index: 1 });
  await button(dialog, 'Read it').click();
  await dialog.getByText('Accounts are for businesses').waitFor();
  await dialog.getByRole('checkbox').check();
  expect(await accessibilityProblems(page)).toEqual([]);

  await button(dialog, 'Create account').click();
  await page.getByText('Your account is being reviewed').waitFor();
  expect(await (await callerOf(page)).call(getUser)).toMatchObject({
    workUnit: 'Test mine',
    phone: '+12025550177',
  });
  expect([daysLeft(await cookie(page, 'token')), (await cookie(page, 'userAuditStatus')).value]).toEqual([
    1,
    '0',
  ]);

  await button(page.getByRole('banner'), 'My account Test buyer').waitFor();
  await page.getByRole('link', { name: 'Staff desk' }).click();
  await button(page, 'Log in with another account').click();
  await dialog.getByRole('button', { name: /staff@example\.com/ }).click();
  await page.getByText('Buyers to approve').waitFor();
});

it('resets a password by mail, and then stays signed in for a week when asked', async () => {
  const { email } = (await site.mall.newBuyer()).account;
  const page = await site.open(BARE);
  const dialog = await openDialog(page);
  await logIn(dialog, email, 'Guess#2030');
  await dialog.getByRole('alert').waitFor();

  await button(dialog, 'Forgot your password?').click();
  await enterMailedCode(dialog, email);
  await field(dialog, 'New password').fill('Fresh#2030');
  await field(dialog, 'Repeat the new password').fill('Fresh#2030');
  await button(dialog, 'Set the new password').click();

  await dialog.getByRole('checkbox', { name: 'Stay logged in for 7 days' }).check();
  await logIn(dialog, email, 'Fresh#2030');
  await page.getByRole('button', { name: 'My account Test buyer' }).waitFor();
  expect([await cookie(page, 'token'), await cookie(page, 'userAuditStatus')].map(daysLeft)).toEqual([7, 7]);
  const userState = () => page.evaluate(() => JSON.parse(sessionStorage.user));
  await eventually(userState).toMatchObject({
    isLogin: true,
    showLogin: false,
    userInfo: { name: 'Test buyer' },
  });
});

it('keeps the dialog open through a click outside and a reload, with no backdrop', async () => {
  const page = await site.open(BARE);
  const dialog = await openDialog(page);
  expect((await dialog.boundingBox()).width).toBeGreaterThanOrEqual(500);
  await page.mouse.click(20, 500);
  expect(await dialog.evaluate((element) => [element.open, element.matches(':modal')])).toEqual([
    true,
    false,
  ]);
  await page.reload();
  await field(dialog, 'Email').press('Escape');
  await dialog.waitFor({ state: 'detached' });

  await page.evaluate(() => (location.hash = '/myOrder'));
  await eventually(() => field(dialog, 'Email').evaluate((input) => input.matches(':focus'))).toBe(true);
});

it('signs every tab in and out together, and falls back to English on logout', async () => {
  const page = await site.open(BARE, { browserLanguage: 'de-DE' });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, '登录').waitFor();

  await (await openDialog(page, '登录')).getByRole('button', { name: /buyer-fr@example\.com/ }).click();
  await page.getByRole('button', { name: /^Mon compte / }).click();
  await other.getByRole('button', { name: /^我的账户/ }).waitFor();
  const caller = await callerOf(page);

  await button(page, 'Se déconnecter').click();
  await button(page.getByRole('dialog'), 'Se déconnecter').click();
  await button(page.getByRole('banner'), 'Log in').waitFor();
  await button(other, '登录').waitFor();

  expect([routeOf(page), await page.context().cookies()]).toEqual(['/index', []]);
  const stored = await page.evaluate(() => [
    localStorage.lang,
    JSON.parse(localStorage.marketInfo).marketCode,
    JSON.parse(sessionStorage.user),
  ]);
  expect(stored).toEqual([
    'en',
    'en',
    { showLogin: false, isLogin: false, userInfo: {}, headImage: '', areaCode: [], newAddress: {} },
  ]);
  await eventually(async () => (await caller.attempt(getUser)).code).toBe(Code.tokenInvalid);
});

it('leaves no price behind: visitor, approved buyer, refused token, then Back', async () => {
  const visitorReplies = [];
  const watch = (opening) =>
    opening.on('response', (response) => {
      const isVisitors = response.url().includes('getListing') && !response.request().headers().authorization;
      if (isVisitors) visitorReplies.push(response.text());
    });
  const page = await site.open('/activity/search?keyword=impeller', { prepare: watch });
  const askToLogIn = button(page.locator('main'), 'Log in to see prices').first();
  await askToLogIn.click();
  await page.getByRole('button', { name: / buyer@example\.com/ }).click();
  await page.locator('main').getByText(PRICE).first().waitFor();

  await (await callerOf(page)).call(logout);
  await page.goto(`${site.origin}/pc/#/myOrder`);
  await page.getByRole('dialog', { name: 'Log in' }).waitFor();
  expect(routeOf(page)).toBe('/myOrder');
  await page.goBack();
  await askToLogIn.waitFor();

  expect(await page.content()).not.toMatch(PRICE);
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie])),
  ).not.toMatch(/price|token/i);
  const replies = await Promise.all(visitorReplies);
  expect(replies.length).toBeGreaterThan(1);
  expect(replies.join()).not.toMatch(/price":(?!0[,}])/i);
});
