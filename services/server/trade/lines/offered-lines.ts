// An offered line joins what a buyer wants with the current price and limits. The cart and the checkout both use it.
import { mostOrderable } from '../../../contract/catalogue/availability';
import { roundDownToOrderable } from '../../../contract/catalogue/sales-unit';
import { ActivityType } from '../../../contract/states';
import { LineProblem, MAX_QUANTITY } from '../../../contract/trade/lines';
import { found } from '../../platform/errors/refusal';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { quantityProblemOf, quantityRuleOf } from '../../catalogue/products/sales-unit';
import type { Goods } from '../../catalogue/totals/priced-lines';
import {
  offerAt,
  priceWithoutCampaign,
  type Deal,
  type Offer,
} from '../../catalogue/unit-prices/price-rules';
import { loadSellables, type Sellable } from './sellables';
import type { WantedLine } from './wanted-lines';

export interface OfferedLine extends Goods, WantedLine, Sellable {
  /** The campaign that prices it. */
  deal: Deal | undefined;
  activityType: number;
  originalPrice: number;
  weightGrams: number;
  problem: LineProblem;
  maxQuantity: number;
}

type UncheckedLine = Omit<OfferedLine, 'problem' | 'maxQuantity'>;

const listPriceTerms = (offer: Offer) => ({
  offer,
  deal: undefined,
  atListPrice: true,
  unitPrice: priceWithoutCampaign(offer),
  originalPrice: offer.listPrice,
  activityType: offer.contractPrice === undefined ? ActivityType.none : ActivityType.contractPrice,
  couponsAllowed: offer.contractPrice === undefined,
});

function offerTerms(offer: Offer | undefined, inGroup: boolean, { market }: SignedInViewer) {
  const group = inGroup ? offer?.group : undefined;
  const deal = group ?? offer?.deal;
  const rules = deal?.campaign.tiers.flatMap(({ quantity, prices }) => {
    const price = prices[market.code];
    return price === undefined ? [] : [{ quantity, price }];
  });
  const unitPrice = group?.price ?? offer?.price ?? 0;
  return {
    offer,
    deal,
    unitPrice,
    originalPrice: (group ? offer?.listPrice : offer?.originalPrice) ?? 0,
    activityType: group ? ActivityType.groupBuy : (offer?.activityType ?? ActivityType.none),
    // A contract price is a net price, so no coupon lowers it.
    couponsAllowed: unitPrice !== offer?.contractPrice && (deal?.campaign.allowsCoupons ?? true),
    bundle: deal?.campaign.kind === 'bundle' && rules ? { id: deal.campaign.id, rules } : undefined,
  };
}

/** A purchase limit counts a product's units in one campaign. */
const limitKey = (campaignId: number | null | undefined, productId: number) => `${campaignId}:${productId}`;

/** Counts the units against each purchase limit: those of earlier orders, and those wanted now. */
function unitsAgainstLimits(lines: UncheckedLine[]): Map<string, number> {
  const units = new Map<string, number>();
  for (const { deal, productId, quantity, boughtBefore } of lines) {
    const key = limitKey(deal?.campaign.id, productId);
    const earlier = boughtBefore.find(({ campaignId }) => campaignId === deal?.campaign.id)?.units ?? 0;
    units.set(key, (units.get(key) ?? earlier) + quantity);
  }
  return units;
}

function checkLimits(line: UncheckedLine, unitsCounted: number): OfferedLine {
  const { deal, quantity } = line;
  const otherUnits = unitsCounted - quantity;
  const caps: [LineProblem, number][] = [
    [LineProblem.delisted, line.product.onSale ? MAX_QUANTITY : 0],
    [LineProblem.notSoldInMarket, line.offer ? MAX_QUANTITY : 0],
    [LineProblem.purchaseLimit, (deal?.campaign.limitPerBuyer || Infinity) - otherUnits],
    [LineProblem.campaignSoldOut, deal?.quotaLeft ?? Infinity],
    [LineProblem.notEnoughStock, mostOrderable(line.sku)],
  ];
  const most = Math.max(0, Math.min(...caps.map(([, cap]) => cap)));
  return {
    ...line,
    problem: caps.find(([, cap]) => cap < quantity)?.[0] ?? quantityProblemOf(line.sku, quantity),
    maxQuantity: roundDownToOrderable(quantityRuleOf(line.sku), most),
  };
}

/** Prices and checks lines whose skus are loaded, and keeps their order. Each sku may appear only once. */
export function checkLines(
  wanted: readonly (WantedLine & Sellable)[],
  viewer: SignedInViewer,
  inGroup = false,
): OfferedLine[] {
  const lines = wanted.map(({ atListPrice, ...line }) => {
    const { sku } = line;
    const offer = line.offer && offerAt(line.offer, line.quantity);
    const declines = atListPrice && !inGroup && offer?.deal;
    return {
      ...line,
      productId: sku.productId,
      weightGrams: sku.weightGrams,
      ...(declines ? listPriceTerms(offer) : offerTerms(offer, inGroup, viewer)),
    };
  });
  const units = unitsAgainstLimits(lines);
  return lines.map((line) =>
    checkLimits(line, units.get(limitKey(line.deal?.campaign.id, line.productId)) ?? 0),
  );
}

/** Loads, prices and checks the lines in one query. */
export async function offerLines(
  wanted: readonly WantedLine[],
  viewer: SignedInViewer,
  { inGroup = false } = {},
): Promise<OfferedLine[]> {
  const bySku = await loadSellables(
    wanted.map((line) => line.skuId),
    viewer,
  );
  const lines = wanted.map(({ skuId, quantity, atListPrice = false, allocations }) => ({
    ...found(bySku.get(skuId), 'checkout.unknownSku'),
    skuId,
    quantity,
    atListPrice,
    allocations,
  }));
  return checkLines(lines, viewer, inGroup);
}
