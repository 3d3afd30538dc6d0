import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { LineProblem } from '../../../contract/trade/lines';
import type { Database } from '../../platform/database/database';
import { found } from '../../platform/errors/refusal';
import { inIds, inIdsOf } from '../../platform/queries/conditions';
import { prepared } from '../../platform/queries/prepared';
import { products, skus } from '../../schema/catalogue/products';
import { shops } from '../../schema/catalogue/shops';
import { cartLines } from '../../schema/trade/cart';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { checkLines, type OfferedLine } from '../lines/offered-lines';
import { SELLABLE_FIELDS, sellingTo } from '../lines/sellables';

export type CartLine = OfferedLine & { selected: boolean };

export const inCartOf = (accountId: number, skuIds?: readonly number[]) =>
  and(eq(cartLines.accountId, accountId), skuIds && inIds(cartLines.skuId, skuIds));

export const isOffSale = ({ problem }: OfferedLine) =>
  problem === LineProblem.delisted || problem === LineProblem.notSoldInMarket;

const isOwn = eq(cartLines.accountId, sql.placeholder('accountId'));

const selectLines = (database: Database, where: SQL | undefined) =>
  database
    .select({
      ...SELLABLE_FIELDS,
      quantity: cartLines.quantity,
      allocations: cartLines.allocations,
      selected: cartLines.selected,
      atListPrice: cartLines.atListPrice,
      cartSize: sql<number>`(select count(*)::int from ${cartLines} where ${isOwn})`,
    })
    .from(cartLines)
    .innerJoin(skus, eq(skus.id, cartLines.skuId))
    .innerJoin(products, eq(products.id, skus.productId))
    .innerJoin(shops, eq(shops.id, products.shopId))
    .where(and(isOwn, where))
    .orderBy(desc(cartLines.id));

const selectCart = prepared((q) => selectLines(q, undefined));
const selectSameProduct = prepared((q) =>
  selectLines(
    q,
    sql`${skus.productId} = (select product_id from ${skus} where id = ${sql.placeholder('skuId')})`,
  ),
);

async function readLines(select: typeof selectCart, viewer: SignedInViewer, skuId?: number) {
  const { params, toSellable } = sellingTo(viewer);
  const rows = await select({ ...params, skuId });
  const wanted = rows.map((row) => ({
    ...toSellable(row),
    skuId: row.sku.id,
    quantity: row.quantity,
    atListPrice: row.atListPrice,
    allocations: row.allocations,
  }));
  const lines = checkLines(wanted, viewer).map((line, index): CartLine => ({
    ...line,
    selected: rows[index]?.selected === true,
  }));
  return { lines, cartSize: rows[0]?.cartSize ?? 0 };
}

/** Returns the cart's lines, newest first. */
export const cartOf = async (viewer: SignedInViewer): Promise<CartLine[]> =>
  (await readLines(selectCart, viewer)).lines;

/** The line is read together with the product's other skus, because they share its purchase limit. */
export async function readCartLine(skuId: number, viewer: SignedInViewer) {
  const { lines, cartSize } = await readLines(selectSameProduct, viewer, skuId);
  return {
    line: found(
      lines.find((line) => line.skuId === skuId),
      'checkout.unknownSku',
    ),
    cartSize,
  };
}

const deleteLines = prepared((q) =>
  q
    .delete(cartLines)
    .where(and(isOwn, inIdsOf(cartLines.skuId, 'skuIds')))
    .returning({ skuId: cartLines.skuId, quantity: cartLines.quantity, allocations: cartLines.allocations }),
);

export type RemovedLine = Awaited<ReturnType<typeof deleteLines>>[number];

/** Returns the lines of these skus that were in the cart. */
export const removeFromCart = (accountId: number, skuIds: readonly number[]): Promise<RemovedLine[]> =>
  deleteLines({ accountId, skuIds });
