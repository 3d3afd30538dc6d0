// A backup of the release that brought companies, quotations, shipments and invoices.
import { getInvoices, getStatement } from '../../services/contract/trade/invoices';
import replies from '../fixtures/second-release-replies.json';
import { changedTables, openFixture } from '../support/backups';
import { fulfilmentIn } from '../support/fulfilment';
import { tradingMall } from '../support/trade';

const BACKUP = 'second-release.backup';

const { mall } = await tradingMall();
await openFixture(mall, BACKUP);

// Loading rows renews the revisions that tell a server's caches of a change.
test('every row is there as it was', async () => {
  const changed = await changedTables(mall, BACKUP);
  expect(changed.filter((table) => !['product_revisions', 'table_revisions'].includes(table))).toEqual([]);
});

// `as` is an account, an API key that exists only in this backup, or empty for a visitor. Countdowns are left out.
test.each(replies)(
  '$path answers with all that the release did',
  async ({ as, method, path, params, data }) => {
    const caller = as.includes('@') ? await mall.as(as) : mall.visitor.with({ token: as });
    expect(await caller.attempt({ method, path }, params)).toMatchObject({ code: '200', data });
  },
);

test('paying one of its invoices frees the company’s credit', async () => {
  const payables = await mall.as('payables@example.com');
  const { creditUsed } = await payables.call(getStatement);
  const [{ invoiceId, balance }] = (await payables.call(getInvoices, { status: 'unpaid' })).list;
  await fulfilmentIn(mall, await mall.as('staff@example.com')).pay(invoiceId, balance);
  expect((await payables.call(getStatement)).creditUsed).toBeCloseTo(creditUsed - balance);
});
