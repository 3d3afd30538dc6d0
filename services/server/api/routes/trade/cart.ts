import { Code } from '../../../../contract/codes';
import { mergeAllocations } from '../../../../contract/trade/allocations';
import * as api from '../../../../contract/trade/cart';
import { LineProblem } from '../../../../contract/trade/lines';
import { groupBy, uniqueBy } from '../../../platform/collections';
import { db, transaction } from '../../../platform/context';
import { found, Refusal } from '../../../platform/errors/refusal';
import { cartLines } from '../../../schema/trade/cart';
import { lockAccount } from '../../../people/accounts/lock-account';
import type { SignedInViewer } from '../../../people/accounts/viewer';
import { priceLines, subtotalOf } from '../../../catalogue/totals/priced-lines';
import { sumOf } from '../../../catalogue/totals/shares';
import { withoutDates } from '../../../trade/cart/allocations';
import { cartOf, inCartOf, isOffSale, removeFromCart, type CartLine } from '../../../trade/cart/cart';
import { addBuyableLine, addToCart, setDetails, setQuantity } from '../../../trade/cart/quantities';
import { idempotencyKeyOf } from '../../../trade/checkout/duplicates';
import { presentLine } from '../../../trade/lines/line-snapshot';
import { isCatalogueLine } from '../../../trade/lines/custom-lines';
import { wantedLine } from '../../../trade/lines/wanted-lines';
import { findOwnOrder, linesOf } from '../../../trade/orders/find';
import { route } from '../../routing/route';
import { presentTaxTerms } from '../../../catalogue/tax/terms';

async function presentCart(cart: CartLine[], viewer: SignedInViewer) {
  const tax = await presentTaxTerms(viewer);
  const linesByShop = groupBy(cart, (line) => line.shop.id);
  return uniqueBy(cart, (line) => line.shop.id).map(({ shop }) => {
    const lines = linesByShop.get(shop.id) ?? [];
    const onSale = lines.filter((line) => !isOffSale(line));
    const counted = lines.filter((line) => line.selected && line.problem === LineProblem.none);
    return {
      shopId: shop.id,
      shopName: viewer.translate(shop.name),
      selected: Number(onSale.length > 0 && onSale.every((line) => line.selected)),
      skus: lines.map((line) => presentLine(line, line.selected && !isOffSale(line), viewer)),
      total: viewer.major(sumOf(priceLines(counted), subtotalOf)),
      tax,
    };
  });
}

const setSelected = (accountId: number, selected: boolean, skuIds?: number[]) =>
  db().update(cartLines).set({ selected }).where(inCartOf(accountId, skuIds));

/** The account's lock makes a buyer's cart edits and checkouts run one at a time. */
const editCart = <Result>({ account }: SignedInViewer, edit: (accountId: number) => Promise<Result>) =>
  transaction(async () => edit((await lockAccount(account.id)).id));

/** This limit fits a line's allocations twice, as they were and as they shall be. */
const MANY_ALLOCATIONS = { maxBodyBytes: 2 ** 20 };

export const cartRoutes = [
  route(api.getCart, async ({ viewer }) => presentCart(await cartOf(viewer), viewer)),

  route(api.addCart, ({ params, viewer, request }) =>
    addBuyableLine(wantedLine(params), viewer, idempotencyKeyOf(request)),
  ),

  route(api.updateNumber, ({ params: { skuId, number }, viewer }) => setQuantity(skuId, number, viewer)),

  route(
    api.setLineDetails,
    ({ params, viewer }) =>
      setDetails(wantedLine(params), params.seen && mergeAllocations(params.seen), viewer),
    MANY_ALLOCATIONS,
  ),

  route(api.setListPrice, ({ params: { skuId, ifListPrice }, viewer }) =>
    editCart(viewer, async (accountId) => {
      const [changed] = await db()
        .update(cartLines)
        .set({ atListPrice: ifListPrice === 1 })
        .where(inCartOf(accountId, [skuId]))
        .returning();
      found(changed, 'cart.notInCart');
    }),
  ),

  route(api.setSelected, ({ params: { shopCarts }, viewer }) =>
    editCart(viewer, async (accountId) => {
      if (shopCarts.length === 0) await setSelected(accountId, true);
      const changes = groupBy(
        shopCarts.flatMap((shop) => shop.skus),
        (line) => line.selected === 1,
      );
      for (const [selected, lines] of changes) {
        await setSelected(
          accountId,
          selected,
          lines.map((line) => line.skuId),
        );
      }
    }),
  ),

  route(api.deleteLines, async ({ params, viewer }) => {
    await editCart(viewer, (accountId) => removeFromCart(accountId, params.ids));
  }),

  route(api.clearInvalidSku, ({ viewer }) =>
    editCart(viewer, async (accountId) => {
      const offSale = (await cartOf(viewer)).filter(isOffSale);
      await removeFromCart(
        accountId,
        offSale.map((line) => line.skuId),
      );
      return true;
    }),
  ),

  route(api.buyAgain, async ({ params, viewer, request }) => {
    const order = await findOwnOrder(viewer.account, params.orderId);
    const lines = (await linesOf([order])).filter(isCatalogueLine);
    if (lines.length === 0) throw new Refusal(Code.linesUnavailable, 'order.onlyCustomLines');
    await addToCart(
      viewer.account.id,
      lines.map((line) => ({ ...line, allocations: withoutDates(line.allocations) })),
      idempotencyKeyOf(request),
    );
  }),
];
