// The calls and commands of the first release, as recorded from it.
import manifest from '../../package.json';
import { getCapabilities } from '../../services/contract/site/capabilities';
import { routes } from '../../services/server/api/app';
import released from '../fixtures/released-surface.json';
import { volute } from '../support/command';
import { describeCall, pathOf } from '../support/describe-call';
import { startMall } from '../support/mall';

const calls = new Map(routes.map(({ endpoint }) => [`${endpoint.method} ${endpoint.path}`, endpoint]));

const listed = (names: string) => names.split(' ').filter(Boolean);
const missing = (names: string, now: string[]) => listed(names).filter((name) => !now.includes(name));

/** What would break a program that was written for the released call. */
function breaksIn(before, now): string[] {
  const known = listed(before.params).map(pathOf);
  // A new field may be required inside an object that is itself new.
  const wasSent = (path) => !path.includes('.') || known.includes(path.replace(/\.\w+$/, ''));
  const demanded = missing(now.required, listed(before.required)).filter(wasSent);
  return [
    ...(now.access === before.access ? [] : [`is now for ${now.access}`]),
    ...missing(before.params, listed(now.params)).map((field) => `no longer takes ${field}`),
    ...demanded.map((path) => `now requires ${path}`),
    ...missing(before.reply, listed(now.reply)).map((field) => `no longer gives ${field}`),
  ];
}

test('every call takes what it took, requires no more, and gives what it gave', () => {
  const breaks = Object.entries(released.calls).flatMap(([name, before]) => {
    const found = calls.has(name) ? breaksIn(before, describeCall(calls.get(name))) : ['is gone'];
    return found.map((problem) => `${name} ${problem}`);
  });
  expect(breaks).toEqual([]);
});

test('every capability is still listed', async () => {
  const mall = await startMall();
  onTestFinished(() => mall.close());
  expect(missing(released.capabilities, (await mall.visitor.call(getCapabilities)).features)).toEqual([]);
});

test('the package has its scripts and entries', () => {
  expect(missing(released.scripts, Object.keys(manifest.scripts))).toEqual([]);
  expect(missing(released.entries, Object.keys(manifest.exports))).toEqual([]);
});

// Options are read in order, so a refusal of the last one shows that the others were known, and nothing has run.
test.each(Object.entries(released.commands))('volute %s knows its options', (command, options) => {
  const { status, stderr } = volute(...listed(command), ...listed(options), '--unknown');
  expect([status, stderr]).toEqual([2, expect.stringContaining("Unknown option '--unknown'")]);
});
