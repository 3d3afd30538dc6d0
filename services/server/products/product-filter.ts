import { and, eq, type SQL } from 'drizzle-orm';
import { branchIds } from '../categories/category-tree';
import { amongIds } from '../database/queries';
import { productFits } from '../parts/conditions';
import { matchesKeyword } from '../search/keyword';
import { products } from './tables';

/** Named as the protocol names them. An id of 0 means any. */
export interface ProductFilter {
  ids?: number[] | undefined;
  shopId?: number | undefined;
  groupId?: number | undefined;
  classifyId?: number | undefined;
  /** Only the parts that fit this product. */
  pumpId?: number | undefined;
  search?: string | undefined;
}

/** A condition on `products` joined with `searchEntries`. It leaves out what is delisted. */
export async function productsMatching(filter: ProductFilter): Promise<SQL | undefined> {
  const { ids, shopId, groupId, classifyId, pumpId, search } = filter;
  return and(
    eq(products.onSale, true),
    ids?.length ? amongIds(products.id, ids) : undefined,
    shopId ? eq(products.shopId, shopId) : undefined,
    groupId ? eq(products.shopGroupId, groupId) : undefined,
    classifyId ? amongIds(products.categoryId, await branchIds(classifyId)) : undefined,
    pumpId ? productFits(pumpId) : undefined,
    search ? matchesKeyword(search) : undefined,
  );
}
