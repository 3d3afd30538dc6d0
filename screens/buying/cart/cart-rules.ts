import { mostOrderable, supplyOf } from '../../../services/contract/catalogue/availability';
import { roundDownToOrderable } from '../../../services/contract/catalogue/sales-unit';
import type { CartShop } from '../../../services/contract/trade/cart';
import { LineProblem, MAX_QUANTITY, type Line } from '../../../services/contract/trade/lines';
import { toMajor, toMinor, type Precision } from '../../../services/contract/money';

export type Cart = readonly CartShop[];

/** Other servers send no `problem`, so it is derived from the line's state and stock. */
export function problemOf(line: Line): number {
  const { problem, shelveState, number } = line;
  if (problem) return problem;
  if (!shelveState) return LineProblem.delisted;
  return number > mostOrderable(supplyOf(line)) ? LineProblem.notEnoughStock : LineProblem.none;
}

/** Returns the largest quantity of a line that can be ordered now. */
export const maxQuantityOf = ({ problem, maxNumber, stockNumber }: Line): number =>
  Math.min(problem || maxNumber ? maxNumber : stockNumber, MAX_QUANTITY);

/** Returns the largest quantity that the line's stock allows, whatever its offer does. */
export const mostInStock = (line: Line): number => roundDownToOrderable(line, mostOrderable(supplyOf(line)));

const OFF_SALE: number[] = [LineProblem.delisted, LineProblem.notSoldInMarket];

export const isOffSale = (line: Line): boolean => OFF_SALE.includes(problemOf(line));
export const isSelected = (line: Line): boolean => line.selected === 1 && !isOffSale(line);

/** Whether the line counts in the total. */
export const isBuyable = (line: Line): boolean => isSelected(line) && !problemOf(line);

export const linesOf = (cart: Cart): Line[] => cart.flatMap((shop) => shop.skus);

const minorTotal = (lines: readonly Line[], precision: Precision) =>
  lines.reduce((sum, line) => sum + toMinor(line.price, precision) * line.number, 0);

export const lineTotal = (line: Line, precision: Precision): number =>
  toMajor(minorTotal([line], precision), precision);

/** Adds up the selected lines. The server's total for a shop is preferred, because only it includes bundle savings. */
export function cartTotals(cart: Cart, precision: Precision) {
  let goods = 0;
  let total = 0;
  for (const shop of cart) {
    const listed = minorTotal(shop.skus.filter(isBuyable), precision);
    goods += listed;
    total += toMinor(shop.total, precision) || listed;
  }
  const major = (minor: number) => toMajor(minor, precision);
  return { goods: major(goods), promotion: major(goods - total), total: major(total) };
}
