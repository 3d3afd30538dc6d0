import { eq } from 'drizzle-orm';
import * as api from '../../services/contract/people/accounts';
import { getUser } from '../../services/contract/people/user';
import { Code } from '../../services/contract/codes';
import { AuditStatus } from '../../services/contract/states';
import {
  accounts,
  rateLimits,
  tokens,
  verificationCodes,
} from '../../services/server/schema/people/accounts';
import { db } from '../../services/server/platform/context';
import { DAY, HOUR, MINUTE } from '../../services/server/platform/durations';
import type { TestCaller } from '../support/caller';
import { startMall, type TestMall } from '../support/mall';

let mall: TestMall;
beforeAll(async () => {
  mall = await startMall({ demo: false });
});
afterAll(() => mall.close());

const PASSWORD = 'Slurry#2026';
let serial = 0;

async function mailedCode(caller: TestCaller, email?: string) {
  await caller.call(api.getCode, { email });
  return /\d{6}/.exec(mall.sentMail.at(-1)?.text ?? '')?.[0] ?? '';
}

async function application() {
  const email = `applicant${++serial}@example.com`;
  return {
    type: api.LoginType.register,
    email,
    password: PASSWORD,
    verificationCode: await mailedCode(mall.visitor, email),
    name: 'Applicant',
    workUnit: 'Test mine',
    position: 'Buyer',
    mineLocation: 'Chile',
    phone: `+1 (202) 555-0${100 + serial}`,
    groupName: 'Distributor',
  };
}

async function registered() {
  const form = await application();
  const { token } = await mall.visitor.call(api.login, form);
  return { ...form, caller: mall.visitor.with({ token }) };
}

const codeOf = async (reply: Promise<{ code: string }>) => (await reply).code;
const logIn = (email: string, password: string) =>
  mall.visitor.attempt(api.login, { type: 2, email, password });
const change = (email: string, fields: object) =>
  mall.run(() => db().update(accounts).set(fields).where(eq(accounts.email, email)));

describe('registering', () => {
  test('signs in an unaudited buyer, whatever else the form claims, and stores no secret', async () => {
    const form = await application();
    const { data } = await mall.visitor.attempt(api.login, {
      ...form,
      auditStatus: 1,
      role: 'staff',
      priceGroupId: 1,
    });
    const { token, marketInfo } = api.login.reply.parse(data);
    expect(marketInfo.id).toBe(0);
    expect(await mall.visitor.with({ token }).call(getUser)).toMatchObject({
      auditStatus: AuditStatus.unaudited,
      ifStaff: 0,
      staffRoles: [],
      phone: '+12025550101',
      groupName: 'Distributor',
    });
    const stored = JSON.stringify(
      await mall.run(async () => [await db().select().from(accounts), await db().select().from(tokens)]),
    );
    expect(stored).not.toContain(PASSWORD);
    expect(stored).not.toContain(token);
  });

  test('names each fault, and keeps the code for the corrected form', async () => {
    const taken = await registered();
    const form = await application();
    const faults = [
      [{ email: 'no-at-sign' }, Code.parameterInvalid],
      [{ password: 'NoSymbol2026' }, Code.parameterInvalid],
      [{ workUnit: ' ' }, Code.parameterMissing],
      [{ phone: '13800138000' }, Code.parameterInvalid],
      [{ phone: taken.phone }, Code.phoneInUse],
      [{ verificationCode: 'wrong' }, Code.wrongVerificationCode],
    ] as const;
    for (const [fault, code] of faults)
      expect(await codeOf(mall.visitor.attempt(api.login, { ...form, ...fault }))).toBe(code);

    const inChina = mall.visitor.with({ market: 'zh', language: 'zh' });
    expect((await inChina.attempt(api.login, form)).message).toBe('手机号格式错误');
    expect(await codeOf(inChina.attempt(api.login, { ...form, phone: '13800138000' }))).toBe(Code.ok);
  });

  test('refuses an address that is registered in another case', async () => {
    const form = await registered();
    const email = form.email.toUpperCase();
    const again = {
      ...form,
      caller: undefined,
      email,
      verificationCode: await mailedCode(mall.visitor, email),
    };
    expect(await codeOf(mall.visitor.attempt(api.login, again))).toBe(Code.alreadyRegistered);
  });
});

describe('a verification code', () => {
  const check = (caller: TestCaller, verificationCode: string) =>
    codeOf(caller.attempt(api.checkUser, { verificationCode }));

  test('works once, even when sent several times at once', async () => {
    const buyer = await mall.newBuyer();
    const code = await mailedCode(buyer);
    const results = await Promise.all([1, 2, 3, 4].map(() => check(buyer, code)));
    expect(results.filter((result) => result === Code.ok)).toHaveLength(1);
  });

  test('lapses after five minutes, and after five wrong guesses', async () => {
    const buyer = await mall.newBuyer();
    const old = await mailedCode(buyer);
    mall.clock.advance(5 * MINUTE);
    expect(await check(buyer, old)).toBe(Code.wrongVerificationCode);

    const guessedAt = await mailedCode(buyer);
    await Promise.all(['1', '2', '3', '4', '5'].map((guess) => check(buyer, guess)));
    expect(await check(buyer, guessedAt)).toBe(Code.wrongVerificationCode);
  });

  test('is sent at most once a minute and ten times an hour', async () => {
    const ask = () => codeOf(mall.visitor.attempt(api.getCode, { email: 'eager@example.com' }));
    expect([await ask(), await ask()]).toEqual([Code.ok, Code.tooManyRequests]);
    const results = [];
    for (let minute = 0; minute < 9; minute++) {
      mall.clock.advance(MINUTE);
      results.push(await ask());
    }
    expect(results).toEqual([...Array(8).fill(Code.ok), Code.tooManyRequests]);
    mall.clock.advance(HOUR);
    expect(await ask()).toBe(Code.ok);
  });

  test('goes to the account’s email for each step of a phone change', async () => {
    const buyer = await mall.newBuyer();
    expect(await check(buyer, await mailedCode(buyer))).toBe(Code.ok);
    await buyer.call(api.updatePhone, {
      phone: '+56 9 5550 0100',
      verificationCode: await mailedCode(buyer),
    });
    expect(mall.sentMail.slice(-2).map(({ to }) => to)).toEqual([buyer.account.email, buyer.account.email]);
    expect((await buyer.call(getUser)).phone).toBe('+56955500100');
  });
});

describe('signing in', () => {
  test('fixes an approved buyer’s market, and keeps a disabled account out', async () => {
    const { email, caller } = await registered();
    await change(email, { auditStatus: AuditStatus.approved, marketId: 3 });
    expect((await logIn(email, PASSWORD)).data).toMatchObject({
      auditStatus: 1,
      marketInfo: { marketCode: 'els' },
    });
    await change(email, { disabled: true });
    expect(await codeOf(logIn(email, PASSWORD))).toBe(Code.accountDisabled);
    expect(await codeOf(caller.attempt(getUser))).toBe(Code.tokenInvalid);
  });

  test('stops after ten wrong passwords, until a reset by code, which also ends every session', async () => {
    const { email, caller } = await registered();
    expect(await logIn('nobody@example.com', PASSWORD)).toEqual(await logIn(email, 'wrong'));
    const burst = await Promise.all(Array.from({ length: 12 }, () => codeOf(logIn(email, 'wrong'))));
    expect(burst.filter((code) => code === Code.wrongCredentials)).toHaveLength(9);
    expect((await logIn(email, PASSWORD)).message).toBe('Too many tries. Try again in 15 minutes');

    const verificationCode = await mailedCode(mall.visitor, email);
    await mall.visitor.call(api.resetPassword, { email, verificationCode, password: 'Renewed#2026' });
    expect(await codeOf(caller.attempt(getUser))).toBe(Code.tokenInvalid);
    expect(await codeOf(logIn(email, 'Renewed#2026'))).toBe(Code.ok);
  });

  test('a password change needs the original, and ends the other sessions', async () => {
    const { email, caller } = await registered();
    const elsewhere = await mall.as(email);
    const form = { oldPassword: PASSWORD, newPassword: 'Changed#2026', password: 'Changed#2026' };
    expect(await codeOf(caller.attempt(api.updatePassword, { ...form, password: 'x' }))).toBe(
      Code.passwordsDiffer,
    );
    expect(await codeOf(caller.attempt(api.updatePassword, { ...form, oldPassword: 'x' }))).toBe(
      Code.wrongOriginalPassword,
    );
    await caller.call(api.updatePassword, form);
    expect(await codeOf(caller.attempt(getUser))).toBe(Code.ok);
    expect(await codeOf(elsewhere.attempt(getUser))).toBe(Code.tokenInvalid);
    expect(await codeOf(logIn(email, PASSWORD))).toBe(Code.wrongCredentials);
  });

  test('a token ends at logout or after seven days, and what has lapsed is removed', async () => {
    const [leaving, staying] = [await mall.newBuyer(), await mall.newBuyer()];
    await leaving.call(api.logout);
    expect(await codeOf(leaving.attempt(getUser))).toBe(Code.tokenInvalid);
    mall.clock.advance(7 * DAY - MINUTE);
    expect(await codeOf(staying.attempt(getUser))).toBe(Code.ok);
    mall.clock.advance(MINUTE);
    expect(await codeOf(staying.attempt(getUser))).toBe(Code.tokenInvalid);

    await mall.runJobs();
    for (const table of [tokens, verificationCodes, rateLimits])
      expect(await mall.run(() => db().$count(table))).toBe(0);
  });
});

describe('the profile', () => {
  test('takes only its own fields, and a rejected buyer’s correction is audited again', async () => {
    const buyer = await mall.newBuyer({ auditStatus: AuditStatus.rejected, rejectReason: 'Unknown company' });
    await buyer.call(api.updateUser, {});
    await buyer.attempt(api.updateUser, {
      birthday: '1980-02-29',
      sex: api.Sex.female,
      auditStatus: 1,
      growth: 9,
    });
    expect(await buyer.call(getUser)).toMatchObject({
      birthday: '1980-02-29',
      growth: 0,
      rejectReason: 'Unknown company',
    });
    await buyer.call(api.updateUser, { workUnit: 'Registered name' });
    expect(await buyer.call(getUser)).toMatchObject({
      auditStatus: AuditStatus.unaudited,
      rejectReason: '',
    });
  });

  test.each([
    { birthday: '1981-02-29' },
    { birthday: '2999-01-01' },
    { birthday: 'soon' },
    { headImage: 'https://example.com/a.png' },
  ])('refuses %j', async (fields) => {
    expect(await codeOf((await mall.newBuyer()).attempt(api.updateUser, fields))).toBe(Code.parameterInvalid);
  });
});
