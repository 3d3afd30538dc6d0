import { desc, eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { getCode, login, resetPassword } from '../../services/contract/people/accounts';
import { getUser } from '../../services/contract/people/user';
import { addApiKey, getApiKeys, revokeApiKey } from '../../services/contract/staff/api-keys';
import * as members from '../../services/contract/staff/members';
import { SCOPES, STAFF_ROLES } from '../../services/contract/staff/permissions';
import * as desk from '../../services/contract/staff/trade';
import { getProforma } from '../../services/contract/trade/proforma';
import { routes } from '../../services/server/api/app';
import { db } from '../../services/server/platform/context';
import { apiKeys } from '../../services/server/schema/people/integrations';
import { staffLog } from '../../services/server/schema/people/staff-log';
import { startMall } from '../support/mall';

const PASSWORD = 'Volute#2026';
const mall = await startMall();
const admin = await mall.as('staff@example.com');
afterAll(() => mall.close());

const staffCalls = routes.map(({ endpoint }) => endpoint).filter(({ access }) => access === 'staff');
const staffWith = (...staffRoles) => mall.newBuyer({ role: 'staff', staffRoles });
const newKey = async (name, ...scopes) => (await admin.call(addApiKey, { name, scopes })).key;
const holderOf = (key) => mall.visitor.with({ token: `Bearer ${key}` });
const getWith = (key, path) =>
  mall.app.request(`/api${path}`, { headers: { Authorization: `Bearer ${key}`, 'Accept-Language': 'en' } });
const memberAt = async (search) => (await admin.call(members.getMembers, { search })).list[0];

/** Sends parameters that no call accepts, so that nothing changes. Access is checked before them. */
async function admittedPaths(token) {
  const admitted = [];
  for (const { method, path } of staffCalls) {
    const reply = await mall.app.request(`/api${path}?x=%00`, { method, headers: { Authorization: token } });
    const { code } = await reply.json();
    const isBadInput = code === Code.parameterInvalid || code === Code.parameterMissing;
    if (code !== Code.forbidden) admitted.push(isBadInput ? path : `${path} gave ${code}`);
  }
  return admitted;
}

const pathsNeeding = (held) =>
  staffCalls
    .filter(({ permission }) => [permission].flat().some((one) => held.includes(one)))
    .map(({ path }) => path);

describe('every staff call', () => {
  const HELD = {
    administrator: [...SCOPES, 'terms:write', 'mall:manage'],
    sales: SCOPES.filter((scope) => scope !== 'payments:write' && scope !== 'pages:write'),
    finance: ['orders:read', 'payments:write', 'customers:read', 'catalogue:read', 'terms:write'],
    content: ['catalogue:read', 'catalogue:write', 'pages:write', 'posts:write'],
  };

  test('names its permission, and one that only reads never changes anything', () => {
    expect(staffCalls.filter(({ permission }) => !permission)).toEqual([]);
    const postedByReaders = staffCalls
      .filter(
        ({ method, permission }) =>
          method !== 'GET' && [permission].flat().some((one) => one.endsWith(':read')),
      )
      .map(({ path }) => path);
    expect(postedByReaders.filter((path) => !/\/export\w*$/.test(path))).toEqual([]);
  });

  test.each(STAFF_ROLES)('admits %s only by that role’s permissions', async (role) => {
    expect(await admittedPaths((await staffWith(role)).token)).toEqual(pathsNeeding(HELD[role]));
  });

  test.each(SCOPES)('admits a key with %s only by that scope', async (scope) => {
    expect(await admittedPaths(`Bearer ${await newKey(scope, scope)}`)).toEqual(pathsNeeding([scope]));
  });

  test('that touches money or people is closed to a copywriter', () => {
    const sensitive =
      /terms|\border|buyer|company|invoice|quot|member\/|apiKey|webhook|coupon|campaign|price|tax/i;
    expect(pathsNeeding(HELD.content).filter((path) => sensitive.test(path))).toEqual([]);
  });
});

test('a role also limits the calls that buyers make, and the parts of a call', async () => {
  const [content, sales, finance] = [
    await staffWith('content'),
    await staffWith('sales'),
    await staffWith('finance'),
  ];
  const [{ orderId }] = (await admin.call(desk.getStaffOrders)).list;
  expect((await finance.attempt(getProforma, { orderId })).code).toBe(Code.ok);
  expect((await content.attempt(getProforma, { orderId })).code).toBe(Code.notFound);

  const decide = async (who, decision) =>
    (await who.attempt(desk.decideAfterSale, { afterId: 999_999, decision })).code;
  expect([await decide(sales, 'approve'), await decide(sales, 'refundPaid')]).toEqual([
    Code.notFound,
    Code.forbidden,
  ]);
  expect([await decide(finance, 'approve'), await decide(finance, 'refundPaid')]).toEqual([
    Code.forbidden,
    Code.notFound,
  ]);
});

describe('members', () => {
  const email = 'clerk@example.com';

  test('an invited member chooses a password, and loses a role or the account at once', async () => {
    await admin.call(members.inviteMember, { email: 'Clerk@Example.com', name: 'Clerk', roles: ['sales'] });
    expect(mall.sentMail.at(-1)).toMatchObject({
      to: email,
      text: expect.stringContaining('/pc/#/setPassword?email=clerk%40'),
    });
    expect(await memberAt(email)).toMatchObject({ status: 'invited', roles: ['sales'] });

    await mall.visitor.call(getCode, { email });
    const [verificationCode] = mall.sentMail.at(-1).text.match(/\d{6}/);
    await mall.visitor.call(resetPassword, { email, verificationCode, password: PASSWORD });
    const logIn = () => mall.visitor.attempt(login, { type: 2, email, password: PASSWORD });
    const clerk = mall.visitor.with({ token: (await logIn()).data.token });
    expect((await clerk.attempt(desk.getStaffOrders)).code).toBe(Code.ok);

    const seen = await memberAt(email);
    await admin.call(members.saveMemberRoles, { ...seen, roles: ['content'] });
    expect(await clerk.attempt(desk.getStaffOrders)).toMatchObject({
      message: expect.stringContaining('orders:read'),
    });
    expect((await admin.attempt(members.saveMemberRoles, seen)).code).toBe(Code.staleVersion);

    await admin.call(members.removeMember, seen);
    expect((await clerk.attempt(getUser)).code).toBe(Code.tokenInvalid);
    await admin.call(members.inviteMember, { email, name: 'Clerk', roles: ['finance'] });
    expect((await logIn()).code).toBe(Code.wrongCredentials);
  });

  test.each(['buyer@example.com', 'staff@example.com'])('%s cannot be invited', async (taken) => {
    const refusal = await admin.attempt(members.inviteMember, {
      email: taken,
      name: 'x',
      roles: ['content'],
    });
    expect(refusal.code).toBe(Code.alreadyRegistered);
    expect((await admin.call(getUser)).staffRoles).toEqual(['administrator']);
  });

  test('one administrator always stays, also when two remove each other at once', async () => {
    const own = await startMall();
    onTestFinished(() => own.close());
    const first = await own.as('staff@example.com');
    const self = { memberId: first.account.id };
    await first.call(members.inviteMember, { email, name: 'Clerk', roles: ['administrator'] });
    expect((await first.attempt(members.removeMember, self)).message).toContain('last administrator');
    expect((await first.attempt(members.saveMemberRoles, { ...self, roles: ['sales'] })).code).toBe(
      Code.forbidden,
    );

    const second = await own.newBuyer({ role: 'staff', passwordHash: first.account.passwordHash });
    const replies = await Promise.all([
      first.attempt(members.removeMember, { memberId: second.account.id }),
      second.attempt(members.removeMember, self),
    ]);
    expect(replies.filter(({ code }) => code === Code.ok)).toHaveLength(1);
  });
});

test('changing bank details needs the password, which is not logged, and mails the administrators', async () => {
  const [terms] = await admin.call(desk.getMarketTerms);
  const changed = { ...terms, accountNumber: 'XX-42' };
  mall.sentMail.length = 0;
  expect((await admin.attempt(desk.saveMarketTerms, { ...changed, daysToPay: 2 })).code).toBe(
    Code.parameterMissing,
  );
  expect((await admin.attempt(desk.saveMarketTerms, { ...changed, password: 'guess' })).code).toBe(
    Code.wrongOriginalPassword,
  );
  expect([(await admin.call(desk.getMarketTerms))[0], mall.sentMail]).toEqual([terms, []]);

  await admin.call(desk.saveMarketTerms, { ...changed, password: PASSWORD });
  const { text } = mall.sentMail.find(({ to }) => to === 'staff@example.com');
  expect(text).toContain(terms.accountNumber);
  expect(text).toContain('XX-42');
  const [entry] = await mall.run(() => db().select().from(staffLog).orderBy(desc(staffLog.id)).limit(1));
  expect(entry.detail).toContain('XX-42');
  expect(entry.detail).not.toContain(PASSWORD);

  mall.sentMail.length = 0;
  await admin.call(desk.saveMarketTerms, { ...changed, revision: undefined, daysToPay: 2 });
  expect(mall.sentMail).toEqual([]);
});

describe('API keys', () => {
  test('a key is stored hashed, named in the log, kept from people’s calls, and revoked at once', async () => {
    const key = await newKey('ERP', 'customers:read', 'customers:write');
    const erp = holderOf(key);
    const [stored] = await mall.run(() => db().select().from(apiKeys).where(eq(apiKeys.name, 'ERP')));
    expect(JSON.stringify([stored, await admin.call(desk.getStaffLog)])).not.toContain(key.slice(7, -4));
    expect((await admin.attempt(addApiKey, { name: 'ERP', scopes: ['orders:read'] })).message).toContain(
      'exists',
    );

    await erp.call(desk.rejectBuyer, { buyerUserId: (await mall.newBuyer()).account.id, reason: 'Unknown' });
    expect((await admin.call(desk.getStaffLog)).list[0]).toMatchObject({
      name: 'API key “ERP”',
      action: '/staff/buyer/reject',
    });
    expect((await erp.attempt(getUser)).code).toBe(Code.forbidden);
    expect((await admin.call(members.getMembers, { search: 'ERP' })).list).toEqual([]);

    const [listed] = (await admin.call(getApiKeys, { search: 'ERP' })).list;
    expect(listed).toMatchObject({ ending: key.slice(-4), lastUseTime: expect.stringMatching(/\d/) });
    await admin.call(revokeApiKey, listed);
    expect((await erp.attempt(desk.getBuyers)).message).toBe('This API key has been revoked');
    expect(await newKey('ERP', 'orders:read')).not.toBe(key);
  });

  test('a refusal has a status and names its cause', async () => {
    const key = await newKey('Reports', 'orders:read');
    const outcomeOf = async (sent, path) => {
      const reply = await getWith(sent, path);
      return [reply.status, (await reply.json()).message];
    };
    expect(await outcomeOf(`${key}0`, '/staff/order/getAll')).toEqual([401, 'This API key is not known']);
    expect(await outcomeOf(key, '/staff/buyer/getAll')).toEqual([
      403,
      'This API key lacks the scope customers:read',
    ]);
    expect(await outcomeOf(key, '/staff/log/getAll')).toEqual([403, expect.stringContaining('No API key')]);
    expect(await outcomeOf(key, '/staff/order/getById')).toEqual([400, expect.stringContaining('orderId')]);
    expect((await outcomeOf(key, '/staff/order/getById?orderId=999999'))[0]).toBe(404);
  });

  test('a key gets 600 calls a minute', async () => {
    const [key, other] = [await newKey('Busy', 'stock:write'), await newKey('Calm', 'orders:read')];
    const statuses = new Set();
    for (let call = 0; call < 600; call++) statuses.add((await getWith(key, '/staff/order/getAll')).status);
    const refused = await getWith(key, '/staff/order/getAll');
    expect([[...statuses], refused.status, refused.headers.get('Retry-After')]).toEqual([[403], 429, '60']);
    expect((await getWith(other, '/staff/order/getAll')).status).toBe(200);
    mall.clock.advance(60_000);
    expect((await getWith(key, '/staff/order/getAll')).status).toBe(403);
  });
});
