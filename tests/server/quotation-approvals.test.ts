import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { acceptInvitation, inviteMember, removeMember } from '../../services/contract/people/companies';
import * as api from '../../services/contract/trade/approvals';
import { getStatement } from '../../services/contract/trade/invoices';
import { getOrder } from '../../services/contract/trade/orders';
import { acceptQuotation, declineQuotation, getQuotation } from '../../services/contract/trade/quotations';
import { DAY } from '../../services/server/platform/durations';
import { skuPrices } from '../../services/server/schema/catalogue/products';
import { newCompany } from '../support/company';
import { fulfilmentIn } from '../support/fulfilment';
import { setTax } from '../support/pricing';
import { accept, everyLine, quotingBy, read, refusal, toolsOf, withCustom } from '../support/quotations';
import { codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { after, change, mailTo } = toolsOf(mall);
const review = (member, { approvalId }) => member.call(api.getApproval, { approvalId });

const quoting = quotingBy(trade.staff);
const { companyOnAccount, setTerms } = fulfilmentIn(mall, trade.staff);

async function requestedQuotation() {
  const [company, item] = [
    await newCompany(mall),
    { ...(await trade.newItem({ price: 60_000 })), number: 2 },
  ];
  const { quotationId, revision } = await quoting.quote(company.requester, [item], withCustom({}));
  const acceptance = { quotationId, revision, purchaseOrderNumber: 'PO-Q' };
  return {
    ...company,
    item,
    acceptance,
    sent: await company.requester.call(api.requestQuotationApproval, acceptance),
  };
}

test('a quotation above the limit is accepted by its approval, once and at the quoted prices', async () => {
  const { manager, requester, newMember, item, acceptance, sent } = await requestedQuotation();
  expect(await codeOf(requester, acceptQuotation, acceptance)).toBe(Code.approvalNeeded);
  expect(await requester.call(api.requestQuotationApproval, acceptance)).toEqual(sent);
  const peer = await newMember('Peer', 'requester');
  expect(await refusal(peer, api.requestQuotationApproval, acceptance)).toMatch(/already wait/);
  for (const choice of [{ onAccount: 0 }, { note: 'Urgent' }, { purchaseOrderNumber: 'PO-R' }]) {
    const fromSecondTab = { ...acceptance, ...choice };
    expect(await refusal(requester, api.requestQuotationApproval, fromSecondTab)).toMatch(/already wait/);
  }
  const { validUntil } = await review(manager, sent);
  expect(await read(manager, acceptance)).toMatchObject({ state: 'quoted', validUntil, ...sent });

  await change(skuPrices, eq(skuPrices.skuId, item.skuId), { price: 99_000 });
  await manager.call(api.approve, await review(manager, sent));
  const { state, orders, offer } = await read(manager, acceptance);
  expect([state, (await review(manager, sent)).state]).toEqual(['accepted', 'approved']);
  expect(await manager.call(getOrder, orders[0])).toMatchObject({
    buyerName: 'Test requester',
    purchaseOrderNumber: 'PO-Q',
    payable: offer.payable,
    skus: [{ price: 600 }, { productName: 'Base frame' }],
  });
});

test.each([
  ['revised', ({ acceptance }) => quoting.send(acceptance.quotationId, everyLine({ price: 700 }))],
  ['declined', ({ manager, acceptance }) => manager.call(declineQuotation, acceptance)],
  ['accepted by a colleague', ({ manager, acceptance }) => manager.call(acceptQuotation, acceptance)],
])('a request lapses when its quotation is %s', async (_, end) => {
  const company = await requestedQuotation();
  const seen = await review(company.manager, company.sent);
  await end(company);
  expect(await refusal(company.manager, api.approve, seen)).toMatch(/already lapsed/);
  expect(mailTo(company.requester).map(({ subject }) => subject)).toContain(
    `Request ${seen.approvalId} has lapsed`,
  );
});

test('a request cannot be approved once its quotation has expired', async () => {
  const { manager, sent } = await requestedQuotation();
  await after(400 * DAY, async () => {
    const later = await mall.as(manager.account.email);
    const seen = await review(later, sent);
    expect(seen.obstacle).toMatch(/expired/);
    expect(await refusal(later, api.approve, seen)).toContain(seen.obstacle);
  });
});

test('a quotation outlives its requester: their request lapses, and a colleague accepts it', async () => {
  const { manager, requester, acceptance, sent } = await requestedQuotation();
  const seen = await review(manager, sent);
  await manager.call(removeMember, { buyerUserId: requester.account.id });
  expect(await refusal(manager, api.approve, seen)).toMatch(/already lapsed/);
  expect(await codeOf(requester, acceptQuotation, acceptance)).toBe(Code.notFound);

  const mailsBefore = mailTo(requester).length;
  await quoting.send(acceptance.quotationId, everyLine({ price: 550 }));
  expect(mailTo(manager).at(-1).subject).toMatch(/has been revised/);
  expect(await accept(manager, await read(manager, acceptance))).toMatchObject([
    { buyerName: 'Test manager' },
  ]);
  expect(mailTo(requester)).toHaveLength(mailsBefore);
});

test.each([
  ['priced', 0, (_, { quotationId }, receiveId) => quoting.send(quotationId, () => ({ receiveId }))],
  ['sent for approval', 0, (buyer, quotation) => buyer.call(api.requestQuotationApproval, quotation)],
  ['accepted', 5000, (buyer, quotation) => buyer.call(acceptQuotation, quotation)],
])('a quotation from before joining passes to the company when it is %s', async (_, orderLimit, step) => {
  const [{ manager, receiveId }, buyer] = [await newCompany(mall), await trade.newBuyer()];
  const quotation = await quoting.quote(buyer, [await trade.newItem()]);
  const invited = { email: buyer.account.email, roles: ['requester'], orderLimit };
  await buyer.call(acceptInvitation, await manager.call(inviteMember, invited));
  expect(await codeOf(buyer, acceptQuotation, { ...quotation, revision: 2 })).toBe(
    Code.quotationStateForbids,
  );
  expect(await codeOf(manager, getQuotation, quotation)).toBe(Code.notFound);

  await step(buyer, quotation, receiveId);
  await manager.call(removeMember, { buyerUserId: buyer.account.id });
  expect(await codeOf(manager, getQuotation, quotation)).toBe(Code.ok);
  expect(await codeOf(buyer, getQuotation, quotation)).toBe(Code.notFound);
});

describe('on account', () => {
  const creditUsedBy = async (member) => (await member.call(getStatement)).creditUsed;

  test('a quotation counts with its tax, and above the credit limit it can only be paid in advance', async () => {
    const { manager } = await companyOnAccount(110, { market: 'fr' });
    await setTax(trade.staff, manager.account.marketId, { percent: 20, included: false });
    const quote = (price) => quoting.quote(manager, [{ description: 'Spool' }], everyLine({ price }));
    const [large, small] = [await quote(100), await quote(50)];

    expect(await refusal(manager, acceptQuotation, large)).toMatch(/120.* more than the .*110.* left/);
    expect(await read(manager, large)).toMatchObject({ state: 'quoted', orders: [] });
    expect(await accept(manager, large, { onAccount: 0 })).toMatchObject([{ payable: 120 }]);
    expect(await creditUsedBy(manager)).toBe(0);
    await accept(manager, small);
    expect(await creditUsedBy(manager)).toBe(60);
  });

  const askers = {
    quotation: async (requester, item, choice) =>
      requester.call(api.requestQuotationApproval, {
        ...(await quoting.quote(requester, [item])),
        ...choice,
      }),
    checkout: async (requester, item, choice) =>
      requester.call(api.requestApproval, { ...submissionOf(await settle(requester, [item])), ...choice }),
  };

  test.each(['quotation', 'checkout'])(
    'the approver of a %s sees first that the credit has run out',
    async (kind) => {
      const { manager, requester, companyId } = await companyOnAccount(5000, { limit: 0 });
      const ask = async (onAccount) => askers[kind](requester, await trade.newItem(), { onAccount });
      const [first, second, prepaid] = [await ask(1), await ask(1), await ask(0)];
      const seen = await review(manager, second);
      expect([seen.termsDays, (await review(manager, prepaid)).termsDays]).toEqual([30, 0]);

      await manager.call(api.approve, await review(manager, prepaid));
      await setTerms(companyId, seen.payable);
      await manager.call(api.approve, await review(manager, first));
      expect(await codeOf(manager, api.approve, seen)).toBe(Code.priceChanged);

      const changed = await review(manager, second);
      expect(changed).toMatchObject({ state: 'waiting', changes: { termsDays: { before: 30, after: 0 } } });
      await manager.call(api.approve, changed);
      expect(await creditUsedBy(manager)).toBe(seen.payable);
    },
  );
});
