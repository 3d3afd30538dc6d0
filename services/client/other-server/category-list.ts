// The category list of other servers ignores a price range.
import { Feature } from '../../contract/site/capabilities';
import { request, type ParamsOf } from '../../contract/endpoint';
import { getCategoryProducts } from '../../contract/catalogue/products';
import { useApi } from '../use-api';
import { useCapabilities } from '../use-mall';

/** A category's products, and whether a price filter would do anything to them. */
export function useCategoryProducts(wanted: ParamsOf<typeof getCategoryProducts> | undefined) {
  const { minMoney, maxMoney, ...params } = wanted ?? {};
  const filtersByPrice = useCapabilities()?.includes(Feature.categoryPriceRange);
  const range = filtersByPrice && (minMoney ?? maxMoney) !== undefined ? { minMoney, maxMoney } : {};
  const products = useApi(wanted && request(getCategoryProducts, { ...params, ...range }));
  return { products, filtersByPrice };
}
