import { eq } from 'drizzle-orm';
import { getProformaTerms, saveProformaTerms } from '../../../../contract/staff/proforma';
import { db } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { markets } from '../../../schema/people/markets';
import { proformaTerms } from '../../../schema/trade/proforma';
import { allMarkets } from '../../../people/markets/markets';
import { proformaTermsOf } from '../../../trade/proforma/terms';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { assertUnchanged, revisionOf } from './revision';

async function presentTerms(marketId: number) {
  const terms = await proformaTermsOf(marketId);
  return { ...terms, revision: revisionOf(terms) };
}

export const proformaTermsRoutes = [
  route(getProformaTerms, async () => Promise.all((await allMarkets()).map(({ id }) => presentTerms(id)))),

  staffAction(saveProformaTerms, async ({ params: { revision, ...terms } }) => {
    // A market may have no terms to lock yet, so the market itself is locked.
    found((await db().select().from(markets).where(eq(markets.id, terms.marketId)).for('no key update'))[0]);
    if (revision) assertUnchanged(revision, (await presentTerms(terms.marketId)).revision);
    await db()
      .insert(proformaTerms)
      .values(terms)
      .onConflictDoUpdate({ target: proformaTerms.marketId, set: terms });
  }),
];
