// What the mall has sold. `getSales` in the contract says what counts.
import {
  and,
  countDistinct,
  desc,
  eq,
  gte,
  inArray,
  isNotNull,
  notInArray,
  or,
  sql,
  type SQLWrapper,
} from 'drizzle-orm';
import type { ParamsOf } from '../../../contract/endpoint';
import type { getSales } from '../../../contract/staff/reports';
import { GRANTED_STATES } from '../../../contract/trade/claim-states';
import { OrderState } from '../../../contract/trade/orders';
import { sumOf } from '../../catalogue/totals/shares';
import type { Viewer } from '../../people/accounts/viewer';
import { allMarkets } from '../../people/markets/markets';
import { groupBy } from '../../platform/collections';
import { db, now } from '../../platform/context';
import { toMajor } from '../../platform/money';
import { products, skus } from '../../schema/catalogue/products';
import { accounts } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import { markets } from '../../schema/people/markets';
import { claimLines, claims } from '../../schema/trade/after-sale';
import { orderLines, orders } from '../../schema/trade/orders';
import { presentCurrency } from '../../trade/orders/amounts';
import { zoneOf, type Zone } from './time-zone';

const LARGEST = 10;

/** Tax that was taken off for an exempt buyer is stored as a negative amount, and none was charged. */
const beforeTax = ({ paid, tax }: typeof orderLines | typeof claimLines) =>
  sql`${paid} - greatest(${tax}, 0)`;

const total = (amount: SQLWrapper) => sql`coalesce(sum(${amount}), 0)`.mapWith(Number);

/** Each line that counts, less what granted claims have taken off it. */
function soldLines(since: Date, zone: Zone) {
  const refunds = db()
    .select({
      lineId: claimLines.orderLineId,
      amount: sql`sum(${beforeTax(claimLines)})`.as('refunded_amount'),
      units: sql`sum(${claimLines.quantity})`.as('refunded_units'),
    })
    .from(claimLines)
    .innerJoin(claims, eq(claims.id, claimLines.claimId))
    .where(inArray(claims.state, GRANTED_STATES))
    .groupBy(claimLines.orderLineId)
    .as('refunds');
  const refunded = sql`coalesce(${refunds.amount}, 0)`;
  const placedAt = sql`${orders.createdAt} at time zone 'UTC' + make_interval(mins => ${zone.minutes}::int)`;
  return db()
    .select({
      orderId: orderLines.orderId,
      skuId: orderLines.skuId,
      companyId: orders.companyId,
      loneBuyerId: sql`case when ${orders.companyId} is null then ${orders.accountId} end`.as(
        'lone_buyer_id',
      ),
      currency: markets.currency,
      month: sql<string>`to_char(${placedAt}, 'YYYY-MM')`.as('placed_month'),
      isOnAccount: isNotNull(orders.termsDays).as('is_on_account'),
      amount: sql`${beforeTax(orderLines)} - ${refunded}`.as('sold_amount'),
      units: sql`${orderLines.quantity} - coalesce(${refunds.units}, 0)`.as('sold_units'),
      refunded: refunded.as('taken_off'),
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .innerJoin(markets, eq(markets.id, orders.marketId))
    .leftJoin(refunds, eq(refunds.lineId, orderLines.id))
    .where(
      and(
        gte(orders.createdAt, since),
        or(isNotNull(orders.paidAt), isNotNull(orders.termsDays)),
        notInArray(orders.state, [OrderState.closed, OrderState.pendingGroup]),
      ),
    )
    .as('sold');
}

type SoldLines = ReturnType<typeof soldLines>;

const byMonth = (sold: SoldLines) =>
  db()
    .select({
      currency: sold.currency,
      month: sold.month,
      amount: total(sold.amount),
      onAccount: total(sql`case when ${sold.isOnAccount} then ${sold.amount} end`),
      refunded: total(sold.refunded),
      orders: countDistinct(sold.orderId),
    })
    .from(sold)
    .groupBy(sold.currency, sql`${sold.month}`)
    .orderBy(sold.currency);

const byCompany = (sold: SoldLines, currency: string) =>
  db()
    .select({
      companyId: companies.id,
      name: sql<string>`coalesce(${companies.name}, nullif(${accounts.workUnit}, ''), ${accounts.name})`,
      amount: total(sold.amount),
      orders: countDistinct(sold.orderId),
    })
    .from(sold)
    .leftJoin(companies, eq(companies.id, sold.companyId))
    .leftJoin(accounts, eq(accounts.id, sold.loneBuyerId))
    .where(eq(sold.currency, currency))
    .groupBy(companies.id, accounts.id)
    .orderBy(desc(total(sold.amount)), companies.id, accounts.id)
    .limit(LARGEST);

const byPart = (sold: SoldLines, currency: string) =>
  db()
    .select({
      skuId: skus.id,
      partNumber: skus.partNumber,
      name: products.name,
      amount: total(sold.amount),
      units: total(sold.units),
    })
    .from(sold)
    .leftJoin(skus, eq(skus.id, sold.skuId))
    .leftJoin(products, eq(products.id, skus.productId))
    .where(eq(sold.currency, currency))
    .groupBy(skus.id, products.id)
    .orderBy(desc(total(sold.amount)), skus.id)
    .limit(LARGEST);

/** The current month and those before it, oldest first. */
function lastMonths(count: number, zone: Zone): string[] {
  const [year = 0, month = 0] = zone.show(now()).split('-').map(Number);
  return Array.from({ length: count }, (_, index) =>
    new Date(Date.UTC(year, month - count + index)).toISOString().slice(0, 7),
  );
}

export async function salesFigures(params: ParamsOf<typeof getSales>, viewer: Viewer) {
  const zone = zoneOf(params.utcOffset);
  const months = lastMonths(params.months ?? 12, zone);
  const sold = soldLines(zone.startOf(`${months[0]}-01`), zone);
  const ranked = [...groupBy(await byMonth(sold), ({ currency }) => currency)].toSorted(
    ([, one], [, other]) => sumOf(other, (row) => row.orders) - sumOf(one, (row) => row.orders),
  );
  const [currency = '', monthly = []] = ranked.find(([each]) => each === params.currency) ?? ranked[0] ?? [];
  const market = (await allMarkets()).find((each) => each.currency === currency) ?? viewer.market;
  const inMajor = <Row extends { amount: number }>(row: Row) => ({
    ...row,
    amount: toMajor(row.amount, market),
  });
  const sum = (name: 'amount' | 'onAccount' | 'refunded') =>
    toMajor(
      sumOf(monthly, (row) => row[name]),
      market,
    );
  return {
    ...presentCurrency(market),
    currencies: ranked.map(([each]) => each),
    total: sum('amount'),
    onAccount: sum('onAccount'),
    refunded: sum('refunded'),
    orders: sumOf(monthly, (row) => row.orders),
    months: months.map((month) =>
      inMajor(monthly.find((row) => row.month === month) ?? { month, amount: 0 }),
    ),
    companies: (await byCompany(sold, currency)).map(inMajor),
    parts: (await byPart(sold, currency)).map((part) => ({
      ...inMajor(part),
      name: viewer.translate(part.name ?? {}),
    })),
  };
}
