import { withMall } from '../../platform/context';
import { hashPassword, verifyPassword } from './passwords';

const inMall = (passwordCost, work) => withMall({ passwordCost }, work);

test('a mall hashes at the full cost, and still accepts a hash of another cost', async () => {
  expect(await inMall(undefined, () => hashPassword('Impeller#1'))).toMatch(/^scrypt\$32768\$8\$3\$/);

  const cheap = await inMall({ N: 16, r: 8, p: 1 }, () => hashPassword('Impeller#1'));
  expect(await inMall(undefined, () => verifyPassword('Impeller#1', cheap))).toBe(true);
  expect(await inMall(undefined, () => verifyPassword('Impeller#2', cheap))).toBe(false);
});
