import { eq } from 'drizzle-orm';
import * as contract from '../../../../contract/people/accounts';
import { getUser } from '../../../../contract/people/user';
import { Code } from '../../../../contract/codes';
import { updateProfile } from '../../../people/accounts/update-profile';
import { db, transaction } from '../../../platform/context';
import { priceGroups } from '../../../schema/people/price-groups';
import { tokenOf } from '../../routing/identify';
import { Refusal } from '../../../platform/errors/refusal';
import { route } from '../../routing/route';
import {
  assertPhoneFree,
  required,
  validEmail,
  validPassword,
  validPhone,
} from '../../../people/accounts/validation';
import { checkVerificationCode, sendVerificationCode } from '../../../people/accounts/verification-codes';
import { hashPassword } from '../../../people/accounts/passwords';
import { fixedMarket, presentProfile } from '../../replies/profile';
import {
  authenticate,
  confirmPassword,
  register,
  resetByCode,
  setPasswordHash,
} from '../../../people/accounts/sign-in';
import { accounts } from '../../../schema/people/accounts';
import { issueToken, revokeToken } from '../../../people/accounts/tokens';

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
    return sendVerificationCode(validEmail(email), call.viewer, call.clientAddress);
  }),

  route(contract.getCustomerPriceList, async ({ viewer }) => {
    const groups = await db().select().from(priceGroups).orderBy(priceGroups.id);
    return groups.map(({ id, name }) => ({ id, groupName: viewer.translate(name) }));
  }),

  route(getUser, ({ viewer }) => presentProfile(viewer)),
  route(contract.updateUser, ({ params, viewer }) => updateProfile(viewer.account, params)),
  route(contract.checkUser, ({ params, viewer }) =>
    checkVerificationCode(viewer.account.email, params.verificationCode).then((withCode) =>
      withCode(async () => undefined),
    ),
  ),

  route(contract.updatePhone, async ({ params, viewer: { account, market } }) => {
    const phone = validPhone(params.phone, market);
    const withCode = await checkVerificationCode(account.email, params.verificationCode);
    await withCode(async () => {
      await assertPhoneFree(phone, account.id);
      await db().update(accounts).set({ phone }).where(eq(accounts.id, account.id));
    });
  }),

  route(contract.updatePassword, async ({ params, viewer: { account }, request, clientAddress }) => {
    if (params.newPassword !== params.password)
      throw new Refusal(Code.passwordsDiffer, 'account.passwordsDiffer');
    const password = validPassword(params.newPassword);
    await confirmPassword(account, params.oldPassword, clientAddress, 'account.wrongOriginalPassword');
    const passwordHash = await hashPassword(password);
    await transaction(() => setPasswordHash(account, passwordHash, tokenOf(request)));
  }),
];
