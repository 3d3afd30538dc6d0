import { and, eq, isNull } from 'drizzle-orm';
import { getCreditTerms, saveCreditTerms } from '../../../../contract/staff/invoices';
import { db, now } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { exactMinor, toMajor } from '../../../platform/money';
import { containsText } from '../../../platform/queries/conditions';
import { selectPage, totalOfRows } from '../../../platform/queries/paging';
import { companies } from '../../../schema/people/companies';
import { creditTerms, type CreditTerms } from '../../../schema/trade/invoices';
import { lockCompany } from '../../../people/companies/find-company';
import { allMarkets, findMarket } from '../../../people/markets/markets';
import { inStatus } from '../../../trade/credit/balance';
import { creditUsedBy, unpaidBy } from '../../../trade/credit/credit-used';
import { presentCredit } from '../../../trade/credit/terms';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { assertUnchanged, revisionOf } from './revision';

const NO_TERMS = { active: false, days: 0, creditLimit: 0 };

/** Terms that were given in another market have lapsed. */
const isCurrent = and(eq(creditTerms.companyId, companies.id), eq(creditTerms.marketId, companies.marketId));
const debtor = { companyId: companies.id, marketId: companies.marketId };

/** It covers the market, so that a limit which was typed in one currency is not saved in another. */
function revisionOfTerms(marketId: number, terms: CreditTerms | null | undefined): string {
  const { active, days, creditLimit } = terms ?? NO_TERMS;
  return revisionOf([marketId, active, days, creditLimit]);
}

export const creditRoutes = [
  route(getCreditTerms, async ({ params }) => {
    const { companyId, search } = params;
    const select = db()
      .select({
        company: companies,
        terms: creditTerms,
        used: creditUsedBy(debtor),
        overdue: unpaidBy(debtor, inStatus('overdue', now())),
        total: totalOfRows,
      })
      .from(companies)
      .leftJoin(creditTerms, isCurrent)
      .where(
        and(
          companyId ? eq(companies.id, companyId) : undefined,
          search ? containsText(companies.name, search) : undefined,
        ),
      )
      .orderBy(isNull(creditTerms.companyId), companies.name, companies.id);
    const { total, list } = await selectPage(select, params);
    const markets = await allMarkets();
    return {
      total,
      list: list.map(({ company, terms, used, overdue }) => {
        const market = found(markets.find(({ id }) => id === company.marketId));
        return {
          ...presentCredit({ ...(terms ?? NO_TERMS), used }, market),
          companyId: company.id,
          name: company.name,
          active: terms?.active,
          overdue: toMajor(overdue, market),
          revision: revisionOfTerms(market.id, terms),
        };
      }),
    };
  }),

  staffAction(saveCreditTerms, async ({ params }) => {
    const { id: companyId, marketId } = await lockCompany(params.companyId);
    if (params.revision) {
      const [stored] = await db()
        .select()
        .from(creditTerms)
        .where(and(eq(creditTerms.companyId, companyId), eq(creditTerms.marketId, marketId)));
      assertUnchanged(params.revision, revisionOfTerms(marketId, stored));
    }
    const creditLimit = exactMinor(params.creditLimit, await findMarket(marketId));
    const terms = { companyId, marketId, active: params.active, days: params.termsDays, creditLimit };
    await db()
      .insert(creditTerms)
      .values(terms)
      .onConflictDoUpdate({ target: creditTerms.companyId, set: terms });
  }),
];
