import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import * as api from '../../services/contract/trade/approvals';
import { getOrder } from '../../services/contract/trade/orders';
import { acceptQuotation, declineQuotation } from '../../services/contract/trade/quotations';
import { DAY } from '../../services/server/platform/durations';
import { skuPrices } from '../../services/server/schema/catalogue/products';
import { newCompany } from '../support/company';
import { everyLine, quotingBy, read, refusal, toolsOf, withCustom } from '../support/quotations';
import { codeOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { after, change, mailTo } = toolsOf(mall);
const review = (member, { approvalId }) => member.call(api.getApproval, { approvalId });

const quoting = quotingBy(trade.staff);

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
  expect(await read(manager, acceptance)).toMatchObject({ state: 'quoted', ...sent });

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
