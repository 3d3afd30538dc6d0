import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import type { Server } from './caller';
import { budgetOf, QUERIES_OF_A_KEY } from './query-budgets';

interface Tally {
  queries: string[];
  snapshotLoads: number;
}

/** Every tally that is open around the running code, so that calls made at the same time are counted apart. */
const tallies = new AsyncLocalStorage<Tally[]>();

subscribe('volute:snapshot-loads', () => tallies.getStore()?.forEach((tally) => tally.snapshotLoads++));

/** For a driver's `onQuery`. */
export const noteQuery = (text: string) => tallies.getStore()?.forEach(({ queries }) => queries.push(text));

/** Gives the result of `work`, and the statements that it ran in a test mall, `begin` and `commit` too. */
export async function countQueries<Result>(work: () => Result | Promise<Result>) {
  const tally: Tally = { queries: [], snapshotLoads: 0 };
  const result = await tallies.run([...(tallies.getStore() ?? []), tally], work);
  return { result, ...tally };
}

/** Fails the test of any call that exceeds its budget. Renewing a snapshot is not held against a call. */
export const withinBudgets = (server: Server): Server => ({
  async request(url, init) {
    const { result, queries, snapshotLoads } = await countQueries(() => server.request(url, init));
    const path = url.replace(/^\/api|\?.*/g, '');
    const hasKey = new Headers(init.headers).get('Authorization')?.startsWith('Bearer ');
    const used = queries.length - snapshotLoads;
    const budget = budgetOf(init.method, path) + (hasKey ? QUERIES_OF_A_KEY : 0);
    if (used <= budget) return result;
    const statements = queries.map((text) => `  ${text.replaceAll(/\s+/g, ' ').slice(0, 160)}`).join('\n');
    throw new Error(
      `${path} ran ${used} queries, and tests/support/query-budgets.ts allows it ${budget}:\n${statements}`,
    );
  },
});

/** For queued jobs, which a server runs after the reply, although a test mall runs them before it. */
export const uncounted = <Result>(work: () => Result): Result => tallies.run([], work);
