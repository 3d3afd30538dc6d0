import { eq } from 'drizzle-orm';
import * as contract from '../../contract/accounts';
import { getUser } from '../../contract/user';
import { Code } from '../../contract/codes';
import { db, transaction } from '../context';
import { tokenOf } from '../http/identify';
import { Refusal } from '../http/refusal';
import { route } from '../http/route';
import { priceGroups } from '../offers/tables';
import { assertPhoneFree, required, validEmail, validPassword, validPhone } from './checks';
import { mailCode, withCode } from './codes';
import { verifyPassword } from './passwords';
import { fixedMarket, presentProfile, updateProfile } from './profile';
import { limitingFailures } from './rate-limits';
import { authenticate, passwordLimits, register, resetByCode, setPassword } from './sign-in';
import { accounts } from './tables';
import { issueToken, revokeToken } from './tokens';

export const accountRoutes = [
  route(contract.login, async (call) => {
    const account = await (call.params.type === contract.LoginType.register
      ? register(call)
      : authenticate(call));
    return {
      token: await issueToken(account.id),
      auditStatus: account.auditStatus,
      marketInfo: await fixedMarket(account, call.viewer),
    };
  }),
  route(contract.logout, ({ request }) => revokeToken(tokenOf(request) ?? '')),
  route(contract.resetPassword, ({ params }) => resetByCode(params)),

  route(contract.getCode, (call) => {
    const email = required(call.params.email ?? call.viewer.account?.email, 'email');
    return mailCode(validEmail(email), call);
  }),

  route(contract.getCustomerPriceList, async ({ viewer }) => {
    const groups = await db().select().from(priceGroups).orderBy(priceGroups.id);
    return groups.map(({ id, name }) => ({ id, groupName: viewer.read(name) }));
  }),

  route(getUser, ({ viewer }) => presentProfile(viewer)),
  route(contract.updateUser, ({ params, viewer }) => updateProfile(viewer.account, params)),
  route(contract.checkUser, ({ params, viewer }) =>
    withCode(viewer.account.email, params.verificationCode, async () => undefined),
  ),

  route(contract.updatePhone, async ({ params, viewer: { account, market } }) => {
    const phone = validPhone(params.phone, market);
    await withCode(account.email, params.verificationCode, async () => {
      await assertPhoneFree(phone, account.id);
      await db().update(accounts).set({ phone }).where(eq(accounts.id, account.id));
    });
  }),

  route(contract.updatePassword, async ({ params, viewer: { account }, request, clientAddress }) => {
    if (params.newPassword !== params.password)
      throw new Refusal(Code.passwordsDiffer, 'account.passwordsDiffer');
    const password = validPassword(params.newPassword);
    await limitingFailures(passwordLimits(account.email, clientAddress), async () => {
      const matches = await verifyPassword(params.oldPassword, account.passwordHash);
      if (!matches) throw new Refusal(Code.wrongOriginalPassword, 'account.wrongOriginalPassword');
    });
    await transaction(() => setPassword(account, password, tokenOf(request)));
  }),
];
