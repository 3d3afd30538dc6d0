// A double click, a retry after a lost reply and a second tab must each end in one order.
import { and, eq, gt, ne, sql } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { IDEMPOTENCY_HEADER } from '../../../contract/endpoint';
import { OrderState } from '../../../contract/trade/orders';
import { db, now } from '../../platform/context';
import { digest } from '../../platform/digest';
import { DAY, later } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import { prepared } from '../../platform/queries/prepared';
import { approvals } from '../../schema/trade/approvals';
import { checkouts, orders, type Checkout } from '../../schema/trade/orders';
import { removeFromCart, type RemovedLine } from '../cart/cart';
import type { WantedLine } from '../lines/wanted-lines';

const MAX_KEY_LENGTH = 100;

export function idempotencyKeyOf(request: Request): string | undefined {
  const key = request.headers.get(IDEMPOTENCY_HEADER) || undefined;
  if (key && key.length > MAX_KEY_LENGTH) {
    throw new Refusal(Code.parameterInvalid, 'error.parameterTooLong', {
      name: IDEMPOTENCY_HEADER,
      limit: MAX_KEY_LENGTH,
    });
  }
  return key;
}

const selectByKey = prepared((q) =>
  q
    .select()
    .from(checkouts)
    .where(
      and(
        eq(checkouts.accountId, sql.placeholder('accountId')),
        eq(checkouts.idempotencyKey, sql.placeholder('key')),
      ),
    ),
);

export const checkoutWithKey = async (accountId: number, key: string): Promise<Checkout | undefined> =>
  (await selectByKey({ accountId, key }))[0];

/**
 * Takes the lines out of the cart, and returns them with a digest for the checkout to keep. A second tab has its own
 * idempotency key, so its submit is recognised by this digest: a recent order, or a request that waits for
 * approval, took the same lines from the cart.
 */
export async function takeFromCart(
  accountId: number,
  lines: readonly WantedLine[],
): Promise<{ removed: RemovedLine[]; cartDigest?: string }> {
  if (lines.length === 0) return { removed: [] };
  const units = lines.map(({ skuId, quantity }) => ({ skuId, quantity }));
  const cartDigest = digest(JSON.stringify(units.toSorted((a, b) => a.skuId - b.skuId)));
  const removed = await removeFromCart(
    accountId,
    lines.map((line) => line.skuId),
  );
  if (removed.length > 0) return { removed, cartDigest };

  const [earlierOrder] = await db()
    .select({ code: orders.code })
    .from(checkouts)
    .innerJoin(orders, eq(orders.checkoutId, checkouts.id))
    .where(
      and(
        eq(checkouts.accountId, accountId),
        eq(checkouts.cartDigest, cartDigest),
        gt(checkouts.createdAt, later(now(), -DAY)),
        ne(orders.state, OrderState.closed),
      ),
    );
  if (earlierOrder) throw new Refusal(Code.alreadyInFlight, 'checkout.alreadyOrdered', earlierOrder);

  const [waiting] = await db()
    .select({ id: approvals.id })
    .from(approvals)
    .where(
      and(
        eq(approvals.accountId, accountId),
        eq(approvals.state, 'waiting'),
        sql`${approvals.request} ->> 'cartDigest' = ${cartDigest}`,
      ),
    );
  if (waiting)
    throw new Refusal(Code.alreadyInFlight, 'approval.alreadyRequested', { id: String(waiting.id) });
  return { removed };
}
