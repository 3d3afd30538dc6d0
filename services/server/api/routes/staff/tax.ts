import { eq } from 'drizzle-orm';
import * as api from '../../../../contract/staff/tax';
import { db } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { taxRates } from '../../../schema/catalogue/tax';
import { companies, type Company } from '../../../schema/people/companies';
import { markets } from '../../../schema/people/markets';
import { findCompany, lockCompany } from '../../../people/companies/find-company';
import { allMarkets } from '../../../people/markets/markets';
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

/** A market may have no rate to lock, so the market itself is locked. */
async function lockRate({ marketId, revision }: { marketId: number; revision?: string | undefined }) {
  found((await db().select().from(markets).where(eq(markets.id, marketId)).for('no key update'))[0]);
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
