import { and, desc, eq, ne } from 'drizzle-orm';
import { toWireDate } from '../../../../contract/dates';
import { dismissFailedSearch, getFailedSearches } from '../../../../contract/staff/failed-searches';
import { saveFailedSearches } from '../../../catalogue/search/failed-searches';
import { db } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { containsText } from '../../../platform/queries/conditions';
import { selectPage, totalOfRows } from '../../../platform/queries/paging';
import { failedSearches } from '../../../schema/catalogue/search';
import { markets } from '../../../schema/people/markets';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';

export const failedSearchRoutes = [
  route(getFailedSearches, async ({ params: { search, corrected, ...paging }, viewer }) => {
    await saveFailedSearches();
    const { total, list } = await selectPage(
      db()
        .select({ row: failedSearches, marketName: markets.name, total: totalOfRows })
        .from(failedSearches)
        .innerJoin(markets, eq(markets.id, failedSearches.marketId))
        .where(
          and(
            search ? containsText(failedSearches.text, search) : undefined,
            corrected === undefined ? undefined : (corrected ? ne : eq)(failedSearches.correction, ''),
          ),
        )
        .orderBy(desc(failedSearches.searches), desc(failedSearches.lastSearchedAt), failedSearches.id),
      paging,
    );
    return {
      total,
      list: list.map(({ row, marketName }) => ({
        ...row,
        searchId: row.id,
        marketName: viewer.translate(marketName),
        lastTime: toWireDate(row.lastSearchedAt),
      })),
    };
  }),

  staffAction(dismissFailedSearch, async ({ params }) => {
    found((await db().delete(failedSearches).where(eq(failedSearches.id, params.searchId)).returning())[0]);
  }),
];
