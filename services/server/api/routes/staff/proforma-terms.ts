import { getProformaTerms, saveProformaTerms } from '../../../../contract/staff/proforma';
import { db } from '../../../platform/context';
import { proformaTerms } from '../../../schema/trade/proforma';
import { allMarkets, lockMarket } from '../../../people/markets/markets';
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
    await lockMarket(terms.marketId);
    if (revision) assertUnchanged(revision, (await presentTerms(terms.marketId)).revision);
    await db()
      .insert(proformaTerms)
      .values(terms)
      .onConflictDoUpdate({ target: proformaTerms.marketId, set: terms });
  }),
];
