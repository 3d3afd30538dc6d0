// Two built servers race on one company.
import { Code } from '../../services/contract/codes';
import { getCompany, removeMember } from '../../services/contract/people/companies';
import { sendQuotation } from '../../services/contract/staff/quotations';
import {
  approve,
  getApproval,
  requestApproval,
  requestQuotationApproval,
  withdraw,
} from '../../services/contract/trade/approvals';
import { getOrders } from '../../services/contract/trade/orders';
import { acceptQuotation } from '../../services/contract/trade/quotations';
import { newCompany } from '../support/company';
import { everyLine, quotingBy } from '../support/quotations';
import { twoServersOn } from '../support/races';
import { settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const quoting = quotingBy(trade.staff);
const servers = await twoServersOn(mall);

const race = async (held: string, ...calls) => (await servers.race(held, calls)).map(({ code }) => code);
const rosterLock = (companyId) => `select pg_advisory_xact_lock(hashtext('company roster'), ${companyId})`;
const quotationLock = ({ quotationId }) => `select from quotations where id = ${quotationId} for update`;

test('approvals, a withdrawal and a removal at once end a request in one way', { repeats: 4 }, async () => {
  const { manager, requester, newMember, companyId } = await newCompany(mall, { limit: 0 });
  const [deputy, item] = [await newMember('Deputy', 'approver'), await trade.newItem({ stock: 10 })];
  const sent = await requester.call(requestApproval, submissionOf(await settle(requester, [item])));
  const seen = await manager.call(getApproval, sent);

  const [removal, ...steps] = await race(
    rosterLock(companyId),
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
  const { manager, payables, newMember, companyId } = await newCompany(mall);
  const administrators = [manager, await newMember('Second', 'administrator')];
  await race(
    rosterLock(companyId),
    ...administrators.map((member) => [member, removeMember, { buyerUserId: member.account.id }]),
  );
  const { members } = await payables.call(getCompany);
  expect(members.filter(({ roles }) => roles.includes('administrator'))).toHaveLength(1);
});

test('a quotation that colleagues accept and approve at once is ordered once', { repeats: 4 }, async () => {
  const { manager, requester, newMember } = await newCompany(mall, { limit: 0 });
  const [deputy, approver] = [await newMember('Deputy', 'approver'), await newMember('Approver', 'approver')];
  const item = await trade.newItem({ stock: 10 });
  const quotation = await quoting.quote(requester, [item]);
  const sent = await requester.call(requestQuotationApproval, quotation);

  const codes = await race(
    quotationLock(quotation),
    [approver, approve, await approver.call(getApproval, sent)],
    [manager, acceptQuotation, quotation],
    [deputy, acceptQuotation, quotation],
  );
  expect(codes.filter((code) => code !== Code.ok)).toEqual([
    Code.quotationStateForbids,
    Code.quotationStateForbids,
  ]);
  expect([(await manager.call(getOrders)).total, await trade.stockOf(item)]).toEqual([1, 9]);
  expect((await manager.call(getApproval, sent)).state).toBe(codes[0] === Code.ok ? 'approved' : 'lapsed');
});

test('an acceptance that is sent to both servers makes one order, and both name it', async () => {
  const buyer = await trade.newBuyer();
  const quotation = await quoting.quote(buyer, [await trade.newItem()]);
  const acceptance = [buyer, acceptQuotation, quotation];
  const [first, second] = await servers.race(quotationLock(quotation), [acceptance, acceptance]);
  expect(second).toEqual({ ...first, code: Code.ok });
  expect((await buyer.call(getOrders)).total).toBe(1);
});

test('of an acceptance and a revision at once, only one takes effect', { repeats: 4 }, async () => {
  const buyer = await trade.newBuyer();
  const quotation = await quoting.quote(buyer, [await trade.newItem()], everyLine({ price: 80 }));
  const dearer = await quoting.draft(quotation.quotationId, everyLine({ price: 90 }));
  const [acceptance, revision] = await race(
    quotationLock(quotation),
    [buyer, acceptQuotation, quotation],
    [trade.staff, sendQuotation, dearer],
  );
  expect(new Set([acceptance, revision])).toEqual(new Set([Code.ok, Code.quotationStateForbids]));
  const ordered = (await buyer.call(getOrders)).list.map(({ skus }) => skus[0].price);
  expect(ordered).toEqual(acceptance === Code.ok ? [80] : []);
});
