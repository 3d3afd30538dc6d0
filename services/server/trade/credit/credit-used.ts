// An order on account uses credit from the moment it is placed: first as goods to ship, then as invoices. It is summed
// from those records each time, so a cancellation, a credit note or a payment frees it with no bookkeeping of its own.
import { and, eq, inArray, isNotNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { GRANTED_STATES } from '../../../contract/trade/claim-states';
import { OrderState } from '../../../contract/trade/orders';
import { subquery } from '../../platform/queries/nested';
import { claims } from '../../schema/trade/after-sale';
import { invoices } from '../../schema/trade/invoices';
import { orderLines, orders } from '../../schema/trade/orders';
import { balanceSql, hasBalance } from './balance';

const total = (amount: SQLWrapper) => ({ total: sql`coalesce(sum(${amount}), 0)` });

const ordered = subquery
  .select(total(sql`${orderLines.paid} + ${orderLines.freightShare}`))
  .from(orderLines)
  .where(eq(orderLines.orderId, orders.id));

const invoiced = subquery
  .select(total(invoices.total))
  .from(invoices)
  .where(and(eq(invoices.orderId, orders.id), eq(invoices.kind, 'invoice')));

const cancelled = subquery
  .select(total(claims.amount))
  .from(claims)
  .where(and(eq(claims.orderId, orders.id), claims.beforeShipment, inArray(claims.state, GRANTED_STATES)));

type Debtor = Record<'companyId' | 'marketId', SQLWrapper>;

const isOwedBy = ({ companyId, marketId }: Debtor) =>
  and(eq(orders.companyId, companyId), eq(orders.marketId, marketId), isNotNull(orders.termsDays));

/** A field for a select: the balances of a company's invoices in one market that meet the condition. */
export const unpaidBy = (debtor: Debtor, condition: SQL | undefined = hasBalance): SQL<number> =>
  sql`${subquery
    .select(total(balanceSql))
    .from(invoices)
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .where(and(isOwedBy(debtor), condition))}`.mapWith(Number);

/** A field for a select: all that counts against a company's limit. */
export function creditUsedBy(debtor: Debtor): SQL<number> {
  const toShip = subquery
    .select(total(sql`${ordered} - ${invoiced} - ${cancelled}`))
    .from(orders)
    .where(and(isOwedBy(debtor), eq(orders.state, OrderState.pendingShipment)));
  return sql`${toShip} + ${unpaidBy(debtor)}`.mapWith(Number);
}
