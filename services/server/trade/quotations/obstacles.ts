// A quotation reserves no stock, so these are checked when it is shown and again when it is accepted.
import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { products, skus } from '../../schema/catalogue/products';
import type { QuotedLine, RequestedItem } from '../../schema/trade/quotations';
import type { Viewer } from '../../people/accounts/viewer';

export const skuIdsOf = (lines: readonly { skuId: number | null }[]): number[] =>
  lines.flatMap(({ skuId }) => (skuId ? [skuId] : []));

/** Names a line in a message. */
export function labelOf(
  { partNumber, name }: RequestedItem,
  { translate }: Pick<Viewer, 'translate'>,
): string {
  return [...new Set([partNumber, translate(name)])].filter(Boolean).join(' ');
}

export const isShort = (line: QuotedLine, stock: number): boolean =>
  line.leadTimeDays === 0 && line.quantity > stock;

/** Why these lines cannot be supplied as they were quoted. */
export async function obstaclesTo(lines: QuotedLine[], viewer: Viewer): Promise<Refusal[]> {
  const rows = await db()
    .select({ id: skus.id, stock: skus.stock, onSale: products.onSale })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .where(inIds(skus.id, skuIdsOf(lines)));
  const supplies = new Map<number | null, (typeof rows)[number]>(rows.map((row) => [row.id, row]));
  return lines.flatMap((line) => {
    const supply = supplies.get(line.skuId);
    if (!supply) return [];
    const values = { name: labelOf(line, viewer), stock: supply.stock, quantity: line.quantity };
    if (line.wasOnSale && !supply.onSale) {
      return new Refusal(Code.linesUnavailable, 'quotation.obstacle.delisted', values);
    }
    return isShort(line, supply.stock)
      ? new Refusal(Code.notEnoughStock, 'quotation.obstacle.short', values)
      : [];
  });
}
