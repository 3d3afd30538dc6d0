import { Code } from '../../services/contract/codes';
import { getStaffOrders } from '../../services/contract/staff/trade';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { goTo, press, shown } from '../support/buying';
import { eventually, screenTitled } from '../support/page-checks';

const site = setUpBrowser();
const PASSWORD = 'Volute#2026';

test('an invited accountant chooses a password, sees only finance’s desk, and changes a bank account', async () => {
  const desk = await site.open('/staff/members', { as: 'staff' });
  const form = desk.getByRole('dialog');
  await press(desk, 'Invite: Staff');
  await form.getByLabel('Email').fill('ledger@example.com');
  await form.getByLabel('Name').fill('Ledger');
  await form.getByLabel('Finance').check();
  expect(await accessibilityProblems(desk)).toEqual([]);
  await press(desk, 'Send the invitation');
  await desk.getByRole('row', { name: /Ledger.*Finance.*Invited/ }).waitFor();

  const [link] = site.mall.sentMail.at(-1).text.match(/http\S+/);
  const page = await site.open(new URL(link).hash.slice(1));
  await press(page, 'Get code');
  await page.getByRole('button', { name: /^Resend in/ }).waitFor();
  await page.getByLabel('Verification code').fill(site.mall.sentMail.at(-1).text.match(/\d{6}/)[0]);
  await page.getByLabel('New password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Repeat the new password').fill(PASSWORD);
  await press(page, 'Set the new password');
  await screenTitled(page, 'Overview');
  const menu = await page.getByRole('navigation', { name: 'Staff desk' }).locator('a').allTextContents();
  expect(['Orders', 'Market terms', 'Products', 'Staff'].filter((name) => menu.includes(name))).toEqual([
    'Orders',
    'Market terms',
  ]);
  await goTo(page, '/staff/integrations');
  await shown(page, 'Your role does not open this section');

  await goTo(page, '/staff/terms');
  await press(page, /^Edit: International/);
  const terms = page.getByRole('dialog');
  expect(await terms.getByLabel('Your password').count()).toBe(0);
  await terms.getByLabel(/^Account number/).fill('XX-42');
  await terms.getByLabel('Your password').fill(PASSWORD);
  await press(page, /^Save$/);
  await page.getByRole('row', { name: /XX-42/ }).waitFor();
  expect(site.mall.sentMail.at(-1)).toMatchObject({
    to: 'staff@example.com',
    text: expect.stringContaining('Ledger'),
  });
});

test('a key is shown once, works, and is revoked; a private webhook is refused', async () => {
  const desk = await site.open('/staff/integrations', { as: 'staff' });
  const dialog = desk.getByRole('dialog');
  await press(desk, 'Make a key: API keys');
  await dialog.getByLabel('Name').fill('ERP');
  await dialog.getByLabel('orders:read').check();
  await press(desk, /^Make a key$/);
  const key = await dialog.getByLabel('Key', { exact: true }).inputValue();
  await press(desk, 'I have copied it');
  const outcome = async () =>
    (await site.mall.visitor.with({ token: `Bearer ${key}` }).attempt(getStaffOrders)).code;
  expect(await outcome()).toBe(Code.ok);
  await press(desk, 'Revoke: ERP');
  await press(desk, /^Revoke$/);
  await eventually(outcome).toBe(Code.tokenInvalid);
  expect(await desk.content()).not.toContain(key);

  await desk.getByRole('tab', { name: 'Webhooks' }).click();
  await press(desk, /^New$/);
  await dialog.getByLabel('Name').fill('ERP');
  await dialog.getByLabel('Address').fill(`${site.origin}/hook`);
  await dialog.getByLabel('order.*').check();
  await press(desk, /^Save$/);
  await dialog.getByText('WEBHOOK_ALLOW').first().waitFor();
  expect(await accessibilityProblems(desk)).toEqual([]);
});
