import {
  FilterKey,
  readChoices,
  type Choices,
  type getListing,
  type Listing,
} from '../../../contract/catalogue/listing';
import type { ParamsOf } from '../../../contract/endpoint';
import type { Viewer } from '../../people/accounts/viewer';
import type { Draft } from '../../platform/http/draft';
import { toMinor } from '../../platform/money';
import { inIds } from '../../platform/queries/conditions';
import { pageWindow } from '../../platform/queries/paging';
import { products } from '../../schema/catalogue/products';
import { pumpsWhere } from '../parts/fitment';
import { listingsOfSkus } from '../products/listings';
import { chosenSort } from '../products/sorting';
import { presentTaxTerms } from '../tax/terms';
import { applyFilters, attributeFilter, type Filter, type Outcome } from './apply-filters';
import type { AttributeCatalogue } from './attributes';
import { cellsOf, chooseColumns } from './columns';
import { facetsOf } from './facets';
import { firstInOrder, listOrder } from './order';
import { presentVariant } from './present-variant';
import { pricesOf } from './prices';
import { scopeOf, skuIdsIn } from './scope';
import { surveyAttributes } from './survey';
import { variantIndex } from './variant-index';

/** A grid's page fills whole rows of two, three or four cards. */
const PAGE_SIZES = { table: 50, grid: 24 };

type ListingQuery = ParamsOf<typeof getListing>;

/** The price range counts only with `prices`, which a viewer who may not see them never has. */
function filtersOf(
  { pumpId, inStock, minMoney, maxMoney }: ListingQuery,
  choices: Choices,
  attributes: AttributeCatalogue,
  prices: ReadonlyMap<number, number> | undefined,
  { market }: Viewer,
): Filter[] {
  const filters = [...choices].map(([key, choice]) => attributeFilter(key, choice, attributes));
  if (pumpId) filters.push(attributeFilter(FilterKey.pump, [String(pumpId)], attributes));
  if (inStock) filters.push({ key: FilterKey.stock, values: [attributes.inStock] });
  if (prices) {
    const [min, max] = [toMinor(minMoney ?? 0, market), maxMoney ? toMinor(maxMoney, market) : Infinity];
    const isInRange = (price = -1) => price >= min && price <= max;
    filters.push({ key: FilterKey.price, values: [], test: (skuId) => isInRange(prices.get(skuId)) });
  }
  return filters;
}

/** The pumps that have parts in the list, also delisted ones, and the chosen pump in any case. */
async function pumpsOf(
  { unfiltered, counts }: Outcome,
  attributes: AttributeCatalogue,
  chosenId: number | undefined,
  viewer: Viewer,
) {
  const fitted = [...(attributes.find(FilterKey.pump)?.values.values() ?? [])].filter(
    ({ id }) => unfiltered[id],
  );
  const countByPump = new Map(fitted.map(({ key, id }) => [Number(key), counts[id]]));
  const ids = [...countByPump.keys(), ...(chosenId ? [chosenId] : [])];
  const pumps = ids.length > 0 ? await pumpsWhere(inIds(products.id, ids), viewer) : [];
  return pumps.map((pump) => ({ ...pump, count: countByPump.get(pump.productId) }));
}

/** The index decides which variants the page holds. Their prices and stock are read from the database. */
export async function findListing(query: ListingQuery, viewer: Viewer): Promise<Draft<Listing>> {
  const index = await variantIndex();
  const { attributes } = index;
  const scope = await scopeOf(query, index, viewer);
  const view = query.view ?? (scope.pumpCount * 2 > scope.productCount ? 'grid' : 'table');
  const isTable = view === 'table';
  const hasPriceRange = viewer.seesPrices && Boolean(query.minMoney || query.maxMoney);
  let prices = hasPriceRange ? await pricesOf(skuIdsIn(scope), viewer) : undefined;

  const choices = readChoices(query.filter) ?? new Map<string, never>();
  const filters = filtersOf(query, choices, attributes, prices, viewer);
  const outcome = applyFilters(scope, filters, attributes, isTable ? 'variants' : 'products');
  const surveys = surveyAttributes(outcome, attributes, scope.productCount);
  const askedKeys = [query.sortBy ?? '', ...choices.keys()];
  const columns = isTable ? chooseColumns(surveys, outcome.items.length, askedKeys) : [];

  const { limit, offset } = pageWindow({ page: query.page, pageSize: query.pageSize ?? PAGE_SIZES[view] });
  const column = surveys.find(({ attribute }) => attribute.key === query.sortBy);
  if (chosenSort(query, viewer)?.by === 'price')
    prices ??= await pricesOf(
      outcome.items.map(({ skuId }) => skuId),
      viewer,
    );
  const order = listOrder(query, { prices, ranks: scope.ranks, column }, viewer);
  const shown = firstInOrder(outcome.items, offset + limit, order).slice(offset);
  const listings = await listingsOfSkus(
    shown.map(({ skuId }) => skuId),
    viewer,
  );

  return {
    isTable,
    total: outcome.items.length,
    productCount: outcome.productCount,
    pageSize: limit,
    list: shown.flatMap((variant) => {
      const listing = listings.get(variant.skuId);
      // It may have been taken off sale since the index was read.
      if (!listing?.offer || !listing.product.onSale) return [];
      return { ...presentVariant(listing, viewer), ...cellsOf(variant, columns, attributes, viewer) };
    }),
    columns: columns.map(({ attribute: { key, name }, unit }) => ({
      key,
      name: viewer.translate(name),
      isNumber: unit !== undefined,
    })),
    facets: facetsOf(surveys, choices, attributes, viewer),
    pumps: await pumpsOf(outcome, attributes, query.pumpId, viewer),
    inStockCount: outcome.counts[attributes.inStock.id],
    tax: await presentTaxTerms(viewer),
    remedies: outcome.remedies,
  };
}
