import { vi } from 'vitest';
import { startMall } from '../support/mall';

const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export const DATABASES = ['embedded', 'PostgreSQL'] as const;

/** A demo mall on that kind of database. */
export function startMallOn(database: (typeof DATABASES)[number]) {
  if (!POSTGRES_URL) throw new Error('Run the benchmarks with `npm run bench`, which starts PostgreSQL.');
  vi.stubEnv('TEST_DATABASE_URL', database === 'embedded' ? '' : POSTGRES_URL);
  return startMall();
}
