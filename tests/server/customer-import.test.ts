import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { getCode, login, LoginType, resetPassword } from '../../services/contract/people/accounts';
import {
  checkCustomers,
  CUSTOMER_LIMITS,
  importCustomers,
} from '../../services/contract/staff/customer-import';
import { savePriceGroup } from '../../services/contract/staff/offers';
import { exportBuyers } from '../../services/contract/staff/reports';
import { AuditStatus } from '../../services/contract/states';
import { db } from '../../services/server/platform/context';
import { accounts } from '../../services/server/schema/people/accounts';
import { companies } from '../../services/server/schema/people/companies';
import { asCsv, linesOf } from '../support/catalogue-lines';
import { newCompany } from '../support/company';
import { startMall } from '../support/mall';
import { encoded, fileOf, workbookOf } from '../support/spreadsheets';

const mall = await startMall({ demo: false });
afterAll(() => mall.close());
const staff = await mall.newBuyer({ role: 'staff', staffRoles: ['sales'] });
const { id: priceGroupId } = await staff.call(savePriceGroup, {
  name: { en: 'Key accounts' },
  percentOff: 5,
});

const accountOf = async (email) =>
  (await mall.run(() => db().select().from(accounts).where(eq(accounts.email, email))))[0];
const verdicts = ({ rows }) => rows.map(({ verdict, remarks }) => [verdict, ...remarks].join(': '));
const mailedTo = () => mall.sentMail.splice(0).map(({ to }) => to);

/** Imports a list, and checks that the dry run foretold the result and mailed nobody. */
async function importList(list, market = 'en') {
  const params = { file: Array.isArray(list) ? asCsv(list) : list, market };
  mall.sentMail.length = 0;
  const checked = await staff.call(checkCustomers, params);
  expect(mall.sentMail).toEqual([]);
  expect(await staff.call(importCustomers, params)).toEqual({ ...checked, saved: true });
  return checked;
}

test('an imported customer is invited once, chooses a password and can order', async () => {
  const email = 'stores@mina.example';
  const list = [
    {
      Email: 'Stores@Mina.example',
      Name: 'Stores',
      Company: 'Mina',
      Market: 'CLP',
      'Price group': 'key accounts',
    },
  ];
  expect(verdicts(await importList(list))).toEqual(['invited']);
  expect(mall.sentMail).toMatchObject([
    {
      to: email,
      subject: expect.stringContaining('Su cuenta'),
      text: expect.stringContaining('#/setPassword?email=stores%40mina.example'),
    },
  ]);
  const signIn = (password) => mall.visitor.attempt(login, { type: LoginType.login, email, password });
  expect((await signIn('Chosen#2026')).code).toBe(Code.wrongCredentials);

  await mall.visitor.call(getCode, { email });
  const [verificationCode] = /\d{6}/.exec(mall.sentMail.at(-1).text);
  await mall.visitor.call(resetPassword, { email, verificationCode, password: 'Chosen#2026' });
  expect((await signIn('Chosen#2026')).data).toMatchObject({
    auditStatus: AuditStatus.approved,
    marketInfo: { currency: 'CLP' },
  });

  const before = await accountOf(email);
  expect(before).toMatchObject({ priceGroupId, workUnit: 'Mina', companyId: null });
  expect(verdicts(await importList([{ ...list[0], Name: 'Another', Market: 'USD' }]))).toEqual(['unchanged']);
  expect([await accountOf(email), mailedTo()]).toEqual([before, []]);
});

test('rows with a role make a company, which an existing buyer can join', async () => {
  const waiting = await mall.newBuyer({ auditStatus: AuditStatus.unaudited, market: 'fr' });
  const member = (Email, Roles, more) => ({
    Email,
    Name: 'Member',
    Company: 'Quarry Works Ltd.',
    Roles,
    ...more,
  });
  const list = [
    member('planner@quarry.example', 'requester', { 'Order limit': '2,500.50', Company: 'quarry works ltd' }),
    member('boss@quarry.example', 'Administrator, approver', {
      Market: 'en',
      'Tax ID': '0042',
      'Price group': 'Key accounts',
    }),
    member(waiting.account.email, 'accounts'),
    member('abroad@quarry.example', 'approver', { Market: 'RUB' }),
  ];
  const report = await importList(list, 'zh');
  expect(verdicts(report)).toEqual([
    'invited',
    'invited',
    expect.stringMatching(/^joined.*change to the company’s/),
    expect.stringMatching(/^refused.*differs/),
  ]);
  expect([report.newCompanies, mailedTo().length]).toEqual([1, 3]);
  const [company] = await mall.run(() => db().select().from(companies));
  expect(company).toMatchObject({ taxId: '0042', priceGroupId });
  const terms = {
    companyId: company.id,
    marketId: company.marketId,
    priceGroupId,
    auditStatus: AuditStatus.approved,
  };
  expect(await accountOf('planner@quarry.example')).toMatchObject({
    ...terms,
    companyRoles: ['requester'],
    orderLimit: 250_050,
  });
  expect(await accountOf(waiting.account.email)).toMatchObject({ ...terms, name: 'Test buyer' });

  const again = await importList([...list.slice(0, 3), member('new@quarry.example', 'approver')]);
  expect(verdicts(again)).toEqual([
    ...Array(3).fill('unchanged'),
    expect.stringMatching(/^invited.*administrator is boss@quarry/),
  ]);
  expect([again.newCompanies, mailedTo()]).toEqual([0, ['new@quarry.example']]);
});

test('each bad row says why, and does not stop the others', async () => {
  const { requester } = await newCompany(mall, { name: 'Elsewhere' });
  const disabled = await mall.newBuyer({ disabled: true, phone: '+12025550111' });
  const row = (Email, more) => ({ Email, Name: 'Someone', ...more });
  const cases = [
    [row('Ana <ana@ok.example>'), /^invited$/],
    [row('ANA@ok.example'), /^refused.*Row 2/],
    [row('a@b.example; c@d.example'), /^refused: A \(Email\).*not one email/],
    [row(''), /^refused.*address is missing/],
    [row('b@ok.example', { Name: '' }), /^refused.*name is missing/],
    [row('c@ok.example', { Market: 'Mars' }), /^refused.*“Mars”.*CNY, USD/],
    [row('d@ok.example', { 'Price group': 'Gold' }), /^refused.*Key accounts/],
    [row('e@ok.example', { Company: 'X', Roles: 'boss' }), /^refused.*administrator, approver/],
    [row('f@ok.example', { Roles: 'approver' }), /^refused.*needs a company/],
    [row('g@ok.example', { Company: 'Headless', Roles: 'approver' }), /^refused.*role administrator/],
    [row('h@ok.example', { 'Tax ID': '9.1E+17' }), /^refused.*9.1E\+17/],
    [row('i@ok.example', { Name: 'x'.repeat(999) }), /^refused.*characters/],
    [row('j@ok.example', { Phone: '555 0100' }), /^invited.*“555 0100” is left out/],
    [row('k@ok.example', { Phone: '+1 202 555 0111' }), /^invited.*left out/],
    [row(staff.account.email), /^refused.*staff/],
    [
      row(requester.account.email, { Company: 'Quarry Works Ltd.', Roles: 'approver' }),
      /^refused.*another company/,
    ],
    [row(disabled.account.email, { Company: 'Elsewhere', Roles: 'approver' }), /^refused.*disabled/],
  ];
  expect(verdicts(await importList(cases.map(([line]) => line)))).toEqual(
    cases.map(([, verdict]) => expect.stringMatching(verdict)),
  );
  expect(mailedTo()).toEqual(['ana@ok.example', 'j@ok.example', 'k@ok.example']);
  expect(verdicts(await importList([row('l@ok.example')], ''))).toEqual([
    expect.stringContaining('Name a market'),
  ]);
});

test('two imports of one list at once invite each customer once, into one company', async () => {
  const file = asCsv([
    { Email: 'one@twice.example', Name: 'One', Company: 'Twice', Roles: 'admin', Market: 'EUR' },
  ]);
  mall.sentMail.length = 0;
  const reports = await Promise.all([1, 2].map(() => staff.call(importCustomers, { file })));
  expect(new Set(reports.flatMap(verdicts))).toEqual(new Set(['invited', 'unchanged']));
  expect(mailedTo()).toEqual(['one@twice.example']);
});

test('reads a Chinese CSV with a title, a workbook with numeric phones, and the mall’s own export', async () => {
  const csv =
    '客户名单\n姓名;电子邮箱;公司;手机号;备注\n王工;wang@kuang.example;北方矿业;13800138000;老客户\n';
  const { notes } = await importList(fileOf(encoded(csv, 'gbk')), 'zh');
  expect(notes).toEqual([expect.stringContaining('2'), expect.stringContaining('备注')]);
  expect(await accountOf('wang@kuang.example')).toMatchObject({
    name: '王工',
    workUnit: '北方矿业',
    language: 'zh',
  });
  await importList(
    await workbookOf([
      ['E-mail', 'First name', 'Last name', 'Mobile'],
      ['li@kuang.example', 'Li', 'Na', 13_900_139_000],
    ]),
    'zh',
  );
  expect(await accountOf('li@kuang.example')).toMatchObject({
    name: 'Li Na',
    phone: expect.stringContaining('13900139000'),
  });

  const exported = linesOf(await staff.call(exportBuyers, { format: 'csv' }));
  expect(exported.find(({ Email }) => Email === 'planner@quarry.example')).toMatchObject({
    Roles: 'requester',
    'Order limit': '2500.5',
    Status: 'invited',
  });
  expect(new Set(verdicts(await importList(exported)))).toEqual(new Set(['unchanged']));
  expect(
    linesOf(await staff.call(exportBuyers, { format: 'csv', search: '北方' })).map(({ Name }) => Name),
  ).toEqual(['王工']);
});

test.each([
  ['no column of addresses', 'Name,Company\nA,B', '“Email” column'],
  ['too many rows', `Email\n${'a@b.example\n'.repeat(CUSTOMER_LIMITS.rows + 1)}`, '2,000'],
])('a file with %s is refused', async (_, content, message) => {
  expect((await staff.attempt(importCustomers, { file: fileOf(content) })).message).toContain(message);
});
