// Two built servers race on one company.
import { Code } from '../../services/contract/codes';
import { getCompany, removeMember } from '../../services/contract/people/companies';
import { approve, getApproval, requestApproval, withdraw } from '../../services/contract/trade/approvals';
import { getOrders } from '../../services/contract/trade/orders';
import { newCompany } from '../support/company';
import { scratchFolder } from '../support/scratch-folder';
import { startServer } from '../support/server-process';
import { codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { folder } = scratchFolder();
const { mall, trade } = await tradingMall();
const place = { cwd: folder, env: { DATABASE_URL: mall.databaseUrl } };
const servers = await Promise.all([1, 2].map(() => startServer(['--demo'], place)));
afterAll(() => Promise.all(servers.map((server) => server.stop())));

/** Makes the calls at once, through the two servers in turn. */
const race = (...calls) =>
  Promise.all(
    calls.map(([{ token }, ...call], turn) => codeOf(servers[turn % 2].caller({ token }), ...call)),
  );

test('approvals, a withdrawal and a removal at once end a request in one way', { repeats: 4 }, async () => {
  const { manager, requester, newMember } = await newCompany(mall, { limit: 0 });
  const [deputy, item] = [await newMember('Deputy', 'approver'), await trade.newItem({ stock: 10 })];
  const sent = await requester.call(requestApproval, submissionOf(await settle(requester, [item])));
  const seen = await manager.call(getApproval, sent);

  const [removal, ...steps] = await race(
    [manager, removeMember, { buyerUserId: deputy.account.id }],
    [deputy, approve, seen],
    [manager, approve, seen],
    [requester, withdraw, sent],
  );
  expect([removal, steps.filter((code) => code === Code.ok).length]).toEqual([Code.ok, 1]);
  expect(steps).not.toContain(Code.unexpected);
  const ordered = Number((await manager.call(getApproval, sent)).state === 'approved');
  expect([(await manager.call(getOrders)).total, await trade.stockOf(item)]).toEqual([ordered, 10 - ordered]);
});

test('two administrators who leave at once leave one behind', { repeats: 4 }, async () => {
  const { manager, payables, newMember } = await newCompany(mall);
  const administrators = [manager, await newMember('Second', 'administrator')];
  await race(...administrators.map((member) => [member, removeMember, { buyerUserId: member.account.id }]));
  const { members } = await payables.call(getCompany);
  expect(members.filter(({ roles }) => roles.includes('administrator'))).toHaveLength(1);
});
