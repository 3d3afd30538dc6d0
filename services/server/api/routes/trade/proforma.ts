import { eq } from 'drizzle-orm';
import { getProformaTerms, saveProformaTerms } from '../../../../contract/staff/proforma';
import { getProforma } from '../../../../contract/trade/proforma';
import { db } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { markets } from '../../../schema/people/markets';
import { proformaTerms } from '../../../schema/trade/proforma';
import { isStaff, type SignedInViewer } from '../../../people/accounts/viewer';
import { allMarkets } from '../../../people/markets/markets';
import { assertMayOrder } from '../../../trade/checkout/settle';
import { loadOrderViewers } from '../../../trade/orders/amounts';
import { findReadableOrder } from '../../../trade/orders/find';
import { presentProforma } from '../../../trade/proforma/present';
import { sourceFromCart, sourceFromOrder } from '../../../trade/proforma/sources';
import { proformaTermsOf } from '../../../trade/proforma/terms';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { assertUnchanged, revisionOf } from '../staff/revision';

async function cartProforma(viewer: SignedInViewer) {
  const terms = await proformaTermsOf(viewer.market.id);
  return presentProforma(await sourceFromCart(viewer, terms), terms, viewer);
}

async function orderProforma(orderId: number, wholeCheckout: boolean, viewer: SignedInViewer) {
  const { account } = viewer;
  if (!isStaff(account)) assertMayOrder(viewer);
  const order = await findReadableOrder(account, orderId);
  const terms = await proformaTermsOf(order.marketId);
  return presentProforma(
    await sourceFromOrder(order, terms, wholeCheckout),
    terms,
    (await loadOrderViewers(viewer))(order),
  );
}

async function presentTerms(marketId: number) {
  const terms = await proformaTermsOf(marketId);
  return { ...terms, revision: revisionOf(terms) };
}

export const proformaRoutes = [
  route(getProforma, ({ params: { orderId, ifCheckout }, viewer }) =>
    orderId ? orderProforma(orderId, ifCheckout === 1, viewer) : cartProforma(viewer),
  ),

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
