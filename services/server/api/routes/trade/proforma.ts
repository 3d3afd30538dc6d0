import { getProforma } from '../../../../contract/trade/proforma';
import { isStaff, type SignedInViewer } from '../../../people/accounts/viewer';
import { assertMayOrder } from '../../../trade/checkout/settle';
import { loadOrderViewers } from '../../../trade/orders/amounts';
import { findReadableOrder } from '../../../trade/orders/find';
import { presentProforma } from '../../../trade/proforma/present';
import { sourceFromCart, sourceFromOrder } from '../../../trade/proforma/sources';
import { proformaTermsOf } from '../../../trade/proforma/terms';
import { route } from '../../routing/route';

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

export const proformaRoutes = [
  route(getProforma, ({ params: { orderId, ifCheckout }, viewer }) =>
    orderId ? orderProforma(orderId, ifCheckout === 1, viewer) : cartProforma(viewer),
  ),
];
