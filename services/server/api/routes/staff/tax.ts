import { eq } from 'drizzle-orm';
import * as api from '../../../../contract/staff/tax';
import { db } from '../../../platform/context';
import { taxRates } from '../../../schema/catalogue/tax';
import { companies, type Company } from '../../../schema/people/companies';
import { findCompany, lockCompany } from '../../../people/companies/find-company';
import { allMarkets, lockMarket } from '../../../people/markets/markets';
import { allTaxRates } from '../../../catalogue/tax/terms';
import { PERCENT } from '../../../catalogue/totals/tax';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { assertUnchanged, revisionOf } from './revision';

async function presentRate(marketId: number) {
  const { name, rate, included } = (await allTaxRates()).find((each) => each.marketId === marketId) ?? {};
  const setting = { marketId, isOn: rate !== undefined, name, percent: (rate ?? 0) / PERCENT, included };
  return { ...setting, revision: revisionOf(setting) };
}

async function lockRate({ marketId, revision }: { marketId: number; revision?: string | undefined }) {
  await lockMarket(marketId);
  assertUnchanged(revision, (await presentRate(marketId)).revision);
}

const presentExemption = ({ id, taxExemption }: Company) => ({
  companyId: id,
  exemption: taxExemption,
  revision: revisionOf({ taxExemption }),
});

export const taxRoutes = [
  route(api.getTaxRates, async () => Promise.all((await allMarkets()).map(({ id }) => presentRate(id)))),

  staffAction(api.saveTaxRate, async ({ params }) => {
    await lockRate(params);
    const { marketId, name, included, percent } = params;
    const setting = { marketId, name, included, rate: Math.round(percent * PERCENT) };
    await db()
      .insert(taxRates)
      .values(setting)
      .onConflictDoUpdate({ target: taxRates.marketId, set: setting });
  }),

  staffAction(api.deleteTaxRate, async ({ params }) => {
    await lockRate(params);
    await db().delete(taxRates).where(eq(taxRates.marketId, params.marketId));
  }),

  route(api.getTaxExemption, async ({ params }) => presentExemption(await findCompany(params.companyId))),

  staffAction(api.saveTaxExemption, async ({ params: { companyId, exemption, revision } }) => {
    assertUnchanged(revision, presentExemption(await lockCompany(companyId)).revision);
    await db().update(companies).set({ taxExemption: exemption }).where(eq(companies.id, companyId));
  }),
];
