import { roundUpToOrderable } from '../../../contract/catalogue/sales-unit';
import { Code } from '../../../contract/codes';
import { LineProblem } from '../../../contract/trade/lines';
import { Refusal } from '../../platform/errors/refusal';
import type { Viewer } from '../../people/accounts/viewer';
import type { Sku } from '../../schema/catalogue/products';
import { quantityProblemOf, quantityRuleOf } from '../../catalogue/products/sales-unit';
import type { OfferedLine } from './offered-lines';

const REFUSALS: Record<LineProblem, [Code, string] | undefined> = {
  [LineProblem.none]: undefined,
  [LineProblem.delisted]: [Code.linesUnavailable, 'line.delisted'],
  [LineProblem.notSoldInMarket]: [Code.linesUnavailable, 'line.notSoldInMarket'],
  [LineProblem.notEnoughStock]: [Code.notEnoughStock, 'line.notEnoughStock'],
  [LineProblem.campaignSoldOut]: [Code.campaignSoldOut, 'line.campaignSoldOut'],
  [LineProblem.purchaseLimit]: [Code.purchaseLimit, 'line.purchaseLimit'],
  [LineProblem.belowMinimum]: [Code.linesUnavailable, 'line.belowMinimum'],
  [LineProblem.notWholePacks]: [Code.linesUnavailable, 'line.notWholePacks'],
};

type SoldAs = Pick<Sku, 'partNumber' | 'minQuantity' | 'packSize'>;

const ruleValues = (sku: SoldAs, quantity: number) => ({
  packSize: sku.packSize,
  orderable: roundUpToOrderable(quantityRuleOf(sku), quantity),
});

/** Refuses a quantity that is below the sku's minimum or splits a pack, and names the next one that fits. */
export function assertOrderableQuantity(sku: SoldAs, quantity: number): void {
  const refusal = REFUSALS[quantityProblemOf(sku, quantity)];
  if (refusal) throw new Refusal(...refusal, { name: sku.partNumber, ...ruleValues(sku, quantity) });
}

/** For a line that has a problem, a refusal that names the product and how many of it can be had. */
export function refusalOfLine(line: OfferedLine, viewer: Viewer, errorData?: unknown): Refusal | undefined {
  const refusal = REFUSALS[line.problem];
  const values = { name: viewer.translate(line.product.name), max: line.maxQuantity };
  return refusal && new Refusal(...refusal, { ...values, ...ruleValues(line.sku, line.quantity) }, errorData);
}

export function assertBuyable(line: OfferedLine, viewer: Viewer, errorData?: unknown): void {
  const refusal = refusalOfLine(line, viewer, errorData);
  if (refusal) throw refusal;
}

/**
 * Checks a cart line that has just grown from `inCart` units. At a purchase limit, it says how many more may
 * be added.
 */
export function assertMayIncrease(line: OfferedLine, inCart: number, viewer: Viewer): void {
  if (line.problem !== LineProblem.purchaseLimit || inCart === 0) return assertBuyable(line, viewer);
  const more = Math.max(0, line.maxQuantity - inCart);
  throw new Refusal(Code.purchaseLimit, 'cart.limitReached', {
    name: viewer.translate(line.product.name),
    inCart,
    more,
  });
}
