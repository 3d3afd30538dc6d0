import { deleteCoupon, getCouponRecords, saveCoupon } from '../../../../../contract/staff/offers';
import { db } from '../../../../platform/context';
import { invalid } from '../../../../platform/errors/refusal';
import { coupons } from '../../../../schema/catalogue/coupons';
import { inIds, containsTranslation } from '../../../../platform/queries/conditions';
import { products } from '../../../../schema/catalogue/products';
import { crudRoutes } from './crud-routes';
import {
  hasAmount,
  loadAmountConverters,
  percentOffOf,
  rateOf,
  storedPeriod,
  wirePeriod,
} from './conversions';
import { upsert } from './upsert';

const productsByIds = (ids: number[]) =>
  db()
    .select({ id: products.id, code: products.code, name: products.name, shopId: products.shopId })
    .from(products)
    .where(inIds(products.id, ids))
    .orderBy(products.id);

async function assertProductsEligible(productIds: number[], shopId: number | null): Promise<void> {
  const covered = await productsByIds(productIds);
  if (covered.length < productIds.length) throw invalid('desk.choiceGone');
  const foreign = covered.find((product) => shopId !== null && product.shopId !== shopId);
  if (foreign) throw invalid('desk.otherShop', { partNumber: foreign.code });
}

export const couponEditorRoutes = crudRoutes({
  list: getCouponRecords,
  save: saveCoupon,
  remove: deleteCoupon,
  table: coupons,
  matches: (term) => containsTranslation(coupons.name, term),
  async read(ids) {
    const { major } = await loadAmountConverters();
    const rows = await db().select().from(coupons).where(inIds(coupons.id, ids));
    const covered = await productsByIds(rows.flatMap(({ productIds }) => productIds));
    return rows.map((coupon) => ({
      ...coupon,
      ...wirePeriod(coupon),
      kind: coupon.rate === null ? ('amountsOff' as const) : ('percentOff' as const),
      percentOff: percentOffOf(coupon.rate),
      amountsOff: major(coupon.amountsOff),
      thresholds: major(coupon.thresholds),
      products: covered.filter(({ id }) => coupon.productIds.includes(id)),
    }));
  },
  async write(sent, current) {
    const { minor } = await loadAmountConverters();
    const isRate = sent.kind === 'percentOff';
    if (isRate ? !sent.percentOff : !hasAmount(sent.amountsOff)) throw invalid('desk.noOffer');

    const shopId = sent.shopId || null;
    const claimed = current?.claimed ?? 0;
    if (claimed > 0 && (shopId ?? 0) !== current?.shopId) throw invalid('desk.couponClaimed');
    if (sent.supply && sent.supply < claimed) throw invalid('desk.supplyBelowClaimed', { claimed });
    const productIds = sent.products.map(({ id }) => id);
    await assertProductsEligible(productIds, shopId);

    return upsert(coupons, current, {
      ...sent,
      ...storedPeriod(sent),
      shopId,
      productIds,
      rate: isRate ? rateOf(sent.percentOff) : null,
      amountsOff: isRate ? {} : minor(sent.amountsOff),
      thresholds: minor(sent.thresholds),
      supply: sent.supply || null,
    });
  },
});
