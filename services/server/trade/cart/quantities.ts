// Each change writes first and checks the result, and a refusal rolls it back. The write takes the account's lock.
import { sql } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { Code } from '../../../contract/codes';
import type { Allocation } from '../../../contract/trade/allocations';
import { LineProblem, MAX_LINES, MAX_QUANTITY } from '../../../contract/trade/lines';
import { db, transaction } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { prepared } from '../../platform/queries/prepared';
import type { Sku } from '../../schema/catalogue/products';
import { cartLines } from '../../schema/trade/cart';
import { lockedAccountId } from '../../people/accounts/lock-account';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { assertAllocationCount, resizedAllocations } from '../lines/allocation-rules';
import { assertMayIncrease, assertOrderableQuantity } from '../lines/line-refusal';
import type { WantedLine } from '../lines/wanted-lines';
import { inCartOf, readCartLine } from './cart';

/** The line's allocations and the added ones, merged as `mergeAllocations` does. */
const bothAllocations = sql`(
  select coalesce(jsonb_agg(details || jsonb_build_object('number', units) order by first_place), '[]')
  from (
    select item - 'number' as details, sum((item ->> 'number')::int) as units, min(place) as first_place
    from jsonb_array_elements(cart_lines.allocations || excluded.allocations) with ordinality as listed (item, place)
    group by details
  ) as merged)`;

/** The line has taken this very addition before, and the reply to it was lost. */
const isRepeat = sql`cart_lines.addition_key = excluded.addition_key`;

const upsertLines = prepared((q) =>
  q.execute<{ quantity: number; allocationCount: number }>(sql`
    insert into cart_lines (account_id, sku_id, quantity, at_list_price, allocations, addition_key)
    select ${lockedAccountId}, skus.id, quantity, at_list_price, allocations::jsonb, ${sql.placeholder('key')}::text
    from unnest(
      ${sql.placeholder('skuIds')}::int[],
      ${sql.placeholder('quantities')}::int[],
      ${sql.placeholder('atListPrice')}::boolean[],
      ${sql.placeholder('allocations')}::text[]
    ) with ordinality as line (sku_id, quantity, at_list_price, allocations, place)
    join skus on skus.id = sku_id
    order by place
    on conflict (account_id, sku_id) do update set
      quantity = cart_lines.quantity + case when ${isRepeat} then 0 else excluded.quantity end,
      selected = true,
      at_list_price = cart_lines.at_list_price or excluded.at_list_price,
      allocations = case when ${isRepeat} then cart_lines.allocations else ${bothAllocations} end,
      addition_key = coalesce(excluded.addition_key, cart_lines.addition_key)
    returning quantity, jsonb_array_length(allocations) as "allocationCount"`),
);

type EarlierLine = Pick<typeof cartLines.$inferSelect, 'quantity' | 'allocations'> &
  Pick<Sku, 'partNumber' | 'minQuantity' | 'packSize'>;

const updateQuantity = prepared((q) =>
  q.execute<EarlierLine>(sql`
    update cart_lines set quantity = ${sql.placeholder('quantity')}
    from skus, (
      select id, quantity from cart_lines
      where account_id = ${lockedAccountId} and sku_id = ${sql.placeholder('skuId')}
      for update
    ) as earlier
    where cart_lines.id = earlier.id and skus.id = cart_lines.sku_id
    returning earlier.quantity, allocations,
      part_number as "partNumber", min_quantity as "minQuantity", pack_size as "packSize"`),
);

async function addQuantities(accountId: number, lines: readonly WantedLine[], key?: string): Promise<void> {
  const { rows } = await upsertLines({
    accountId,
    key: key ?? null,
    skuIds: lines.map((line) => line.skuId),
    quantities: lines.map((line) => line.quantity),
    atListPrice: lines.map((line) => line.atListPrice === true),
    allocations: lines.map((line) => JSON.stringify(line.allocations ?? [])),
  });
  if (rows.length < lines.length) throw new Refusal(Code.notFound, 'checkout.unknownSku');
  for (const { allocationCount } of rows) assertAllocationCount(allocationCount);
  if (rows.some(({ quantity }) => quantity > MAX_QUANTITY)) {
    throw new Refusal(Code.parameterInvalid, 'error.parameterTooBig', {
      name: 'number',
      limit: MAX_QUANTITY,
    });
  }
}

function assertRoomFor(cartSize: number): void {
  if (cartSize > MAX_LINES) throw new Refusal(Code.tooLarge, 'cart.full', { limit: MAX_LINES });
}

/**
 * Adds to the quantities already there, and selects the lines. Each sku may appear only once. A line whose last
 * addition had the same idempotency `key` does not grow again.
 */
export const addToCart = (accountId: number, lines: readonly WantedLine[], key?: string): Promise<void> =>
  transaction(async () => {
    await addQuantities(accountId, lines, key);
    assertRoomFor(await db().$count(cartLines, inCartOf(accountId)));
  });

/** Like `addToCart`, but refuses a line that cannot be bought, unless all that it lacks is stock. */
export const addBuyableLine = (wanted: WantedLine, viewer: SignedInViewer, key?: string): Promise<void> =>
  transaction(async () => {
    await addQuantities(viewer.account.id, [wanted], key);
    const { line, cartSize } = await readCartLine(wanted.skuId, viewer);
    assertRoomFor(cartSize);
    if (line.problem === LineProblem.notEnoughStock) return assertOrderableQuantity(line.sku, line.quantity);
    assertMayIncrease(line, line.quantity - wanted.quantity, viewer);
  });

/** `allocationsAfter` gives the line's new allocations from what it had. */
const changeLine = (
  { skuId, quantity }: WantedLine,
  allocationsAfter: (earlier: EarlierLine) => Allocation[],
  viewer: SignedInViewer,
): Promise<void> =>
  transaction(async () => {
    const accountId = viewer.account.id;
    const { rows } = await updateQuantity({ accountId, skuId, quantity });
    const earlier = found(rows[0], 'cart.notInCart');
    if (quantity !== earlier.quantity) assertOrderableQuantity(earlier, quantity);
    const allocations = allocationsAfter(earlier);
    if (!isDeepStrictEqual(allocations, earlier.allocations)) {
      await db()
        .update(cartLines)
        .set({ allocations })
        .where(inCartOf(accountId, [skuId]));
    }
    // No limit stops a line from being lowered, so that it can be brought back within its limit step by step.
    if (quantity <= earlier.quantity) return;
    assertMayIncrease((await readCartLine(skuId, viewer)).line, earlier.quantity, viewer);
  });

export const setQuantity = (skuId: number, quantity: number, viewer: SignedInViewer): Promise<void> =>
  changeLine({ skuId, quantity }, (earlier) => resizedAllocations(earlier, quantity), viewer);

/** `seen` are the allocations that the buyer started from. Sending the same change again is not a conflict. */
export function setDetails(line: WantedLine, seen: Allocation[] | undefined, viewer: SignedInViewer) {
  const { allocations = [] } = line;
  const unlessChanged = (earlier: EarlierLine) => {
    if (seen && ![seen, allocations].some((known) => isDeepStrictEqual(known, earlier.allocations))) {
      throw new Refusal(Code.staleVersion, 'line.changedMeanwhile');
    }
    return allocations;
  };
  return changeLine(line, unlessChanged, viewer);
}
