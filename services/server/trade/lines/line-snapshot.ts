import { leadTimeFor } from '../../../contract/catalogue/availability';
import { ActivityType } from '../../../contract/states';
import type { OrderLine } from '../../schema/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import { optionValuesOf } from '../../catalogue/products/option-values';
import { breaksOf, priceWithoutCampaign } from '../../catalogue/unit-prices/price-rules';
import { lineKeyOf } from './custom-lines';
import { presentSalesUnit, unitName } from '../../catalogue/products/sales-unit';
import type { Goods } from '../../catalogue/totals/priced-lines';
import type { LineTax } from '../../catalogue/totals/tax';
import type { OfferedLine } from './offered-lines';

/** A snapshot is a line as the buyer sees it. An order keeps it, whatever later happens to the catalogue. */
export type LineSnapshot = Omit<
  OrderLine,
  'id' | 'orderId' | 'paid' | 'freightShare' | 'platformShare' | keyof LineTax
>;

/** A line of a quotation, whose snapshot was taken when the revision was sent. */
export interface QuotedGoods extends Goods {
  snapshot: LineSnapshot;
}

export const snapshotOf = ({ sku, product, ...line }: OfferedLine): LineSnapshot => ({
  productId: product.id,
  skuId: sku.id,
  name: product.name,
  optionValues: optionValuesOf(product, sku),
  partNumber: sku.partNumber,
  image: sku.image || (product.images[0] ?? ''),
  weightGrams: sku.weightGrams,
  hsCode: sku.hsCode,
  origin: sku.origin,
  leadTimeDays: leadTimeFor(sku, line.quantity),
  activityType: line.activityType,
  campaignId: line.deal?.campaign.id ?? null,
  quantity: line.quantity,
  unit: sku.unit,
  allocations: line.allocations ?? [],
  unitPrice: line.unitPrice,
  originalPrice: line.originalPrice,
});

export function presentSnapshot(
  line: LineSnapshot & { id?: number },
  { translate, major }: Pick<Viewer, 'translate' | 'major'>,
) {
  const values = line.optionValues.map(translate);
  const idIf = (type: number) => (line.activityType === type ? line.campaignId : null);
  return {
    productId: line.productId ?? 0,
    skuId: lineKeyOf(line),
    productName: translate(line.name),
    image: line.image,
    SKU: line.partNumber,
    sku: line.partNumber,
    value: values.join(','),
    values,
    price: major(line.unitPrice),
    originalPrice: major(line.originalPrice),
    number: line.quantity,
    unit: translate(unitName(line.unit)),
    allocations: line.allocations,
    total: major(line.unitPrice * line.quantity),
    weight: line.weightGrams / 1000,
    leadTimeDays: line.leadTimeDays,
    ifLogistics: 1,
    activityType: line.activityType,
    shopGroupWorkId: idIf(ActivityType.groupBuy),
    platformSeckillId: idIf(ActivityType.platformSeckill),
    platformDiscountId: idIf(ActivityType.platformDiscount),
    shopSeckillId: idIf(ActivityType.shopSeckill),
    shopDiscountId: idIf(ActivityType.shopDiscount),
    priceId: idIf(ActivityType.bundle),
    useMember: line.activityType === ActivityType.memberPrice,
  };
}

function presentNextBreak({ offer }: OfferedLine, { major }: Viewer) {
  const [next] = offer ? breaksOf(offer) : [];
  return next && { number: next.quantity, price: major(next.price) };
}

export const presentLine = (line: OfferedLine, selected: boolean, viewer: Viewer) => ({
  ...presentSnapshot(snapshotOf(line), viewer),
  ...presentSalesUnit(line.sku, viewer),
  shopId: line.shop.id,
  stockNumber: line.sku.stock,
  leadTimeDays: line.sku.leadTimeDays,
  shelveState: Number(line.product.onSale && line.offer !== undefined),
  selected: Number(selected),
  problem: line.problem,
  maxNumber: line.maxQuantity,
  listPrice: viewer.major(line.offer?.deal ? priceWithoutCampaign(line.offer) : 0),
  nextBreak: presentNextBreak(line, viewer),
  ifListPrice: Number(line.atListPrice === true),
});
