import { desc, eq, sum } from 'drizzle-orm';
import {
  checkSearch,
  getHotSearches,
  getSuggestions,
  searchProducts,
} from '../../../../contract/catalogue/search';
import { MAX_KEYWORD_LENGTH } from '../../../../contract/catalogue/search-limits';
import { containsKeyword } from '../../../catalogue/search/words';
import { correctionOf, findsProducts } from '../../../catalogue/products/correct-keyword';
import { recordFailedSearch } from '../../../catalogue/search/failed-searches';
import { replacementFor } from '../../../catalogue/parts/replacement';
import type { Viewer } from '../../../people/accounts/viewer';
import { categoryTree, flatten } from '../../../catalogue/categories/category-tree';
import { categories } from '../../../schema/catalogue/categories';
import { db } from '../../../platform/context';
import { route } from '../../routing/route';
import { bestMatches, listProducts } from '../../../catalogue/products/list-products';
import { products } from '../../../schema/catalogue/products';
import { presentShop, shopsMatching } from '../../../catalogue/shops/shops';

const HOT_SEARCHES = 8;
const SUGGESTED_PRODUCTS = 6;
const SUGGESTED_OTHERS = 3;

/** The best-selling categories. What buyers typed is never shown to others. */
async function hotSearches(viewer: Viewer): Promise<string[]> {
  const ranked = await db()
    .select({ name: categories.name })
    .from(categories)
    .innerJoin(products, eq(products.categoryId, categories.id))
    .where(eq(products.onSale, true))
    .groupBy(categories.id)
    .orderBy(desc(sum(products.unitsSold)), categories.id);
  const names = new Set(ranked.map(({ name }) => viewer.translate(name)));
  return [...names].filter((name) => name.length <= MAX_KEYWORD_LENGTH).slice(0, HOT_SEARCHES);
}

async function suggestions(search: string, viewer: Viewer) {
  const matchingCategories = flatten(await categoryTree()).filter(({ name }) =>
    containsKeyword(Object.values(name), search),
  );
  return {
    products: await bestMatches(search, SUGGESTED_PRODUCTS, viewer),
    categories: matchingCategories
      .slice(0, SUGGESTED_OTHERS)
      .map(({ id, name }) => ({ classifyId: id, classifyName: viewer.translate(name) })),
    shops: (await shopsMatching(search)).slice(0, SUGGESTED_OTHERS).map((shop) => presentShop(shop, viewer)),
  };
}

const findsAnything = async (search: string, viewer: Viewer): Promise<boolean> =>
  (await findsProducts(search, viewer)) ||
  (await shopsMatching(search)).length > 0 ||
  (await replacementFor(search, viewer)) !== undefined;

export const searchRoutes = [
  route(checkSearch, async ({ params: { search }, viewer, clientAddress }) => {
    if (!search || (await findsAnything(search, viewer))) return {};
    const correction = await correctionOf(search, viewer);
    recordFailedSearch({ text: search, correction }, viewer, clientAddress);
    return { correction };
  }),
  route(searchProducts, ({ params, viewer }) => listProducts(params, viewer)),
  route(getHotSearches, ({ viewer }) => hotSearches(viewer)),
  route(getSuggestions, ({ params: { search }, viewer }) => (search ? suggestions(search, viewer) : {})),
];
