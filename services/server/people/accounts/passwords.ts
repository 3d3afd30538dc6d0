import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { boundedQueue } from '../../platform/bounded-queue';
import { currentMall } from '../../platform/context';

const KEY_BYTES = 32;
const SALT_BYTES = 16;
/** One hash needs 32 MiB of memory. Each hash stores its cost, so raising the cost leaves old hashes valid. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const currentCost = () => currentMall().passwordCost ?? COST;

export const HASHES_AT_ONCE = { running: 2, waiting: 48 };
export const hashQueue = boundedQueue(HASHES_AT_ONCE, 'error.busyWithPasswords');

const runScrypt = (password: string, salt: Buffer, cost: typeof COST) =>
  new Promise<Buffer>((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });

const derive: typeof runScrypt = (...input) => hashQueue.run(() => runScrypt(...input));

/** It may wait its turn, so call it before a transaction, not inside one. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const cost = currentCost();
  const key = await derive(password, salt, cost);
  return ['scrypt', cost.N, cost.r, cost.p, salt.toString('base64'), key.toString('base64')].join('$');
}

/** Takes as long without a hash as with one, so that timing does not tell which accounts exist. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const usual = currentCost();
  const [, N = usual.N, r = usual.r, p = usual.p, salt = '', key = ''] = hash?.split('$') ?? [];
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const actual = await derive(password, Buffer.from(salt, 'base64'), cost);
  const expected = Buffer.from(key, 'base64');
  return expected.length === actual.length && timingSafeEqual(expected, actual);
}
