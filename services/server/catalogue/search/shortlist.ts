// Ranking reads every match of a keyword, and a common word has tens of thousands. Within each rank, sales decide,
// so the first pages can only hold exact matches and the best sellers of each lower rank.
import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import { products } from '../../schema/catalogue/products';
import { searchEntries } from '../../schema/catalogue/search';
import { ranksOf, type Keyword } from './keyword';

/** For each product that is wanted, this many best sellers are tried before the text indexes are asked. */
const TRIED_PER_WANTED = 100;
/** For a page deeper into the list than this, a shortlist saves nothing. */
const MAX_SHARE_WANTED = 0.25;

interface ShortlistQuery {
  keyword: Keyword;
  /** What a product must satisfy, the keyword included, as SQL over `products` joined with `searchEntries`. */
  where: SQL | undefined;
  /** How many products satisfy it. An estimate will do: it affects only speed. */
  total: number;
  /** How many of the best are needed. */
  wanted: number;
}

const matching = (where: SQL | undefined) => sql`
  select ${products.id} from ${products} join ${searchEntries} on ${eq(searchEntries.productId, products.id)}
  where ${where}`;

/**
 * Walks down the index of sales, and stops at the last product that it needs. The test is a subquery for each
 * product so that the planner keeps to this plan: its estimates for words are too rough to choose by.
 */
const amongBestSellers = (where: SQL | undefined, tried: number, wanted: number) => sql`
  select id from (select id, units_sold from ${products} order by units_sold desc, id desc limit ${tried}) as seller
  where (${matching(and(sql`${products.id} = seller.id`, where))}) is not null
  order by units_sold desc, id desc
  limit ${wanted}`;

const isAmong = (ids: SQL) => sql`${products.id} = any(array(${ids}))`;

/**
 * Returns conditions to try in turn in place of `where`. Each holds either for nothing, or for the `wanted` best
 * matches by `byRelevance` and sales and for few others. So none changes the ranking, and the last never fails.
 */
export function shortlists({ keyword, where, total, wanted }: ShortlistQuery): (SQL | undefined)[] {
  const ranks = ranksOf(keyword);
  if (!ranks || wanted > total * MAX_SHARE_WANTED) return [where];
  const tried = Math.min(total, wanted * TRIED_PER_WANTED);
  const exact = matching(and(where, or(ranks.exactNumber, ranks.exactName)));
  const isNamed = and(where, ranks.inName);
  const isFilled = sql`(select count(*) from sellers) = ${wanted}`;

  const whenManyAreNamed = sql`
    with sellers as (${amongBestSellers(isNamed, tried, wanted)})
    select id from (${exact} union all select id from sellers) as shortlist where ${isFilled}`;
  // `offset 0` keeps the test outside its subquery, which then starts no parallel workers unless it is needed.
  const whenFewAreNamed = sql`
    with sellers as (${amongBestSellers(where, tried, wanted)})
    ${exact} union all ${matching(isNamed)} union all select id from sellers
    union all select id from (${matching(where)} offset 0) as every_match where not ${isFilled}`;
  return [whenManyAreNamed, whenFewAreNamed].map(isAmong);
}
