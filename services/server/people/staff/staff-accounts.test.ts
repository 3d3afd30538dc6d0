import { startMall } from '../../../../tests/support/mall';
import { login } from '../../../contract/people/accounts';
import { Code } from '../../../contract/codes';
import { getStaffLog } from '../../../contract/staff/trade';
import { addStaff, removeStaff, resetStaff } from './staff-accounts';

test('a member of staff is added, removed and let back in, and a buyer is never promoted', async () => {
  const mall = await startMall();
  onTestFinished(() => mall.close());
  const email = 'clerk@example.com';
  const logIn = (password) => mall.visitor.attempt(login, { type: 2, email, password });
  const first = await mall.run(() => addStaff(email, 'Clerk'));
  const clerk = mall.visitor.with({ token: (await logIn(first)).data.token });
  expect((await clerk.attempt(getStaffLog)).code).toBe(Code.ok);

  await mall.run(() => removeStaff(email));
  expect((await clerk.attempt(getStaffLog)).code).toBe(Code.tokenInvalid);
  expect((await logIn(await mall.run(() => resetStaff(email)))).code).toBe(Code.ok);
  await expect(mall.run(() => addStaff('buyer@example.com', 'x'))).rejects.toThrow('already has an account');
  await expect(mall.run(() => resetStaff('buyer@example.com'))).rejects.toThrow('not a member of staff');
});
