import { and, eq, sql } from 'drizzle-orm';
import type { InvoiceStatus, Statement } from '../../../contract/trade/invoices';
import { db, now } from '../../platform/context';
import type { Draft } from '../../platform/http/draft';
import { invoices } from '../../schema/trade/invoices';
import { orders } from '../../schema/trade/orders';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { ownedBy } from '../../people/companies/ownership';
import { balanceSql, hasBalance, inStatus } from '../credit/balance';
import { creditOf, presentCredit } from '../credit/terms';
import { loadOrderViewers, presentCurrency } from '../orders/amounts';
import { bankAccountOf } from '../payment/bills';

const owedIn = (status: InvoiceStatus) =>
  sql`coalesce(sum(${balanceSql}) filter (where ${inStatus(status, now())}), 0)`.mapWith(Number);

/** What the viewer's company owes, and how much more it may order on account. */
export async function presentStatement(viewer: SignedInViewer): Promise<Draft<Statement>> {
  const { account, market } = viewer;
  const credit = account.companyId ? await creditOf(account.companyId, market.id) : undefined;
  const owed = await db()
    .select({
      marketId: orders.marketId,
      open: owedIn('open'),
      due: owedIn('due'),
      overdue: owedIn('overdue'),
    })
    .from(invoices)
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .where(and(ownedBy(orders, account), hasBalance))
    .groupBy(orders.marketId)
    .orderBy(orders.marketId);
  const viewerOf = await loadOrderViewers(viewer);
  return {
    ...(credit && presentCredit(credit, market)),
    balances: owed.map(({ open, due, overdue, marketId }) => {
      const { major, market: itsMarket } = viewerOf({ marketId });
      return { ...presentCurrency(itsMarket), open: major(open), due: major(due), overdue: major(overdue) };
    }),
    transfer: await bankAccountOf(market.id),
  };
}
