import { count, countDistinct, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { Code } from '../../../../contract/codes';
import type { ParamsOf } from '../../../../contract/endpoint';
import * as desk from '../../../../contract/staff/contract-prices';
import * as api from '../../../../contract/trade/contract-prices';
import { daysAt } from '../../../platform/calendar';
import { db, now } from '../../../platform/context';
import { found, Refusal } from '../../../platform/errors/refusal';
import { containsText } from '../../../platform/queries/conditions';
import { selectPage, totalOfRows } from '../../../platform/queries/paging';
import { contractPrices } from '../../../schema/catalogue/contract-prices';
import { companies } from '../../../schema/people/companies';
import { markets } from '../../../schema/people/markets';
import { findCompany, lockCompany } from '../../../people/companies/find-company';
import { isInForce } from '../../../catalogue/unit-prices/contract-days';
import {
  checkContractUpload,
  readContractUpload,
  saveContractUpload,
} from '../../../trade/contract-prices/import';
import { exportContract, pageOfContract } from '../../../trade/contract-prices/list';
import { presentCurrency } from '../../../trade/orders/amounts';
import { FORM_OVERHEAD_BYTES, route } from '../../routing/route';
import { staffAction, withStaffLog } from '../../routing/staff-action';

const WHOLE_FILE = { maxBodyBytes: desk.CONTRACT_LIMITS.bytes + FORM_OVERHEAD_BYTES };

const countWhere = (total: SQLWrapper, condition: SQL) =>
  sql<number>`(${total} filter (where ${condition}))::int`;

async function pageOfContracts({ companyId, search, ...paging }: ParamsOf<typeof desk.getContracts>) {
  const inMarket = eq(contractPrices.marketId, companies.marketId);
  const applies = sql`${inMarket} and ${isInForce(daysAt(now()))}`;
  const named = search ? containsText(companies.name, search) : undefined;
  const select = db()
    .select({
      total: totalOfRows,
      companyId: companies.id,
      name: companies.name,
      market: markets,
      partCount: countWhere(countDistinct(contractPrices.skuId), applies),
      firstEnd: sql<string | null>`(min(${contractPrices.validUntil}) filter (where ${applies}))::text`,
      priceCount: countWhere(count(), inMarket),
      restingCount: countWhere(count(), sql`not ${inMarket}`),
    })
    .from(companies)
    .innerJoin(markets, eq(markets.id, companies.marketId))
    .leftJoin(contractPrices, eq(contractPrices.companyId, companies.id))
    .where(companyId ? eq(companies.id, companyId) : named)
    .groupBy(companies.id, markets.id)
    .orderBy(desc(sql`${count(contractPrices.id)} > 0`), companies.name, companies.id);
  const { total, list } = await selectPage(select, paging);
  return {
    total,
    list: list.map(({ market, ...row }) => ({ ...row, marketId: market.id, ...presentCurrency(market) })),
  };
}

const staffScope = async (companyId: number) => ({ company: await findCompany(companyId), withEnded: true });

const uploadOf = async ({ file, companyId, keepOthers, dateOrder }: ParamsOf<typeof desk.checkContract>) =>
  readContractUpload(file, await findCompany(companyId), { keepOthers: keepOthers === 1, dateOrder });

/** The log keeps how many rows got each verdict. */
const tally = ({ verdicts }: { verdicts: { verdict: string }[] }) =>
  Object.fromEntries(
    desk.VERDICTS.map((name) => [name, verdicts.filter(({ verdict }) => verdict === name).length]),
  );

export const contractPriceRoutes = [
  route(api.getContractPrices, ({ params, viewer }) =>
    viewer.company ? pageOfContract({ company: viewer.company, withEnded: false }, params, viewer) : {},
  ),

  route(api.exportContractPrices, ({ params, viewer }) => {
    // Prices inside a file cannot be withheld as a reply's are.
    if (!viewer.seesPrices) throw new Refusal(Code.notApproved, 'checkout.notApproved');
    const company = found(viewer.company, 'company.notFound');
    return exportContract({ company, withEnded: false }, params.format, viewer);
  }),

  route(desk.getContracts, ({ params }) => pageOfContracts(params)),

  route(desk.getCompanyPrices, async ({ params, viewer }) =>
    pageOfContract(await staffScope(params.companyId), params, viewer),
  ),

  route(desk.exportCompanyPrices, async ({ params, viewer }) =>
    exportContract(await staffScope(params.companyId), params.format, viewer),
  ),

  route(
    desk.checkContract,
    async ({ params, viewer }) => checkContractUpload(await uploadOf(params), viewer),
    WHOLE_FILE,
  ),

  route(
    desk.importContract,
    async (call) => {
      const upload = await uploadOf(call.params);
      const save = () => saveContractUpload(upload, call.params.revision, call.viewer);
      return withStaffLog(desk.importContract, call, save, tally);
    },
    WHOLE_FILE,
  ),

  staffAction(desk.deleteContract, async ({ params }) => {
    const { id } = await lockCompany(params.companyId);
    await db().delete(contractPrices).where(eq(contractPrices.companyId, id));
  }),
];
