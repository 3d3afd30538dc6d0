// A custom line is something quoted that is not in the catalogue. It has no product, sku, stock or review.
import type { OrderLine } from '../../schema/trade/orders';

type CatalogueIds = Pick<OrderLine, 'productId' | 'skuId'>;

export const isCatalogueLine = <Line extends CatalogueIds>(
  line: Line,
): line is Line & Record<keyof CatalogueIds, number> => line.skuId !== null;

/**
 * The protocol names an order's lines by `skuId`. A custom line goes by its own id, negated, which is unique and
 * names no sku.
 */
export const lineKeyOf = ({ skuId, id = 0 }: Pick<OrderLine, 'skuId'> & { id?: number }): number =>
  skuId ?? -id;
