// A quotation is added up by the same function as a checkout, with no promotion or coupon. This file is pure.
import { ActivityType } from '../../../contract/states';
import type { QuotationTerms, QuotedLine, QuotedShop, RequestedItem } from '../../schema/trade/quotations';
import { quote } from '../../catalogue/totals/checkout-totals';
import type { CouponTerms } from '../../catalogue/totals/coupon-savings';
import type { LineSnapshot, QuotedGoods } from '../lines/line-snapshot';

const NO_COUPON = { held: [], choice: 0 };
const UNPRICED = { weightGrams: 0, hsCode: '', origin: '', leadTimeDays: 0, unitPrice: 0, wasOnSale: true };

export function snapshotOfItem(item: RequestedItem | QuotedLine): LineSnapshot {
  const { wasOnSale: _wasOnSale, ...line } = { ...UNPRICED, ...item };
  return { ...line, originalPrice: line.unitPrice, activityType: ActivityType.none, campaignId: null };
}

const goodsOf = (line: QuotedLine): QuotedGoods => ({
  productId: line.productId ?? 0,
  quantity: line.quantity,
  unitPrice: line.unitPrice,
  couponsAllowed: false,
  snapshot: snapshotOfItem(line),
});

export const totalsOf = ({ shops, taxTerms }: QuotationTerms) =>
  quote<QuotedGoods, CouponTerms, QuotedShop>(
    shops.map((shop) => ({ ...shop, goods: shop.lines.map(goodsOf), coupons: NO_COUPON })),
    NO_COUPON,
    taxTerms,
  );

export const linesIn = ({ shops }: QuotationTerms): QuotedLine[] => shops.flatMap((shop) => shop.lines);
