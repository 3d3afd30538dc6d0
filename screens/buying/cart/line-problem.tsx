import { useText } from '../../../i18n';
import { roundUpToOrderable } from '../../../services/contract/catalogue/sales-unit';
import { LineProblem, type Line } from '../../../services/contract/trade/lines';
import { maxQuantityOf, problemOf } from './cart-rules';
import * as css from './cart.css';

const REASONS: Record<number, string> = {
  [LineProblem.delisted]: 'cart.delisted',
  [LineProblem.notSoldInMarket]: 'cart.problem.market',
  [LineProblem.notEnoughStock]: 'cart.problem.stock',
  [LineProblem.campaignSoldOut]: 'cart.problem.quota',
  [LineProblem.purchaseLimit]: 'cart.problem.limit',
  [LineProblem.belowMinimum]: 'cart.problem.minimum',
  [LineProblem.notWholePacks]: 'cart.problem.packs',
};

/** Explains why a line cannot be bought. It draws nothing for a line with no problem. */
export function LineProblemNote({ line }: { line: Line }) {
  const t = useText();
  const reason = REASONS[problemOf(line)];
  const values = {
    max: maxQuantityOf(line),
    pack: line.packSize,
    orderable: roundUpToOrderable(line, line.number),
  };
  return reason && <span className={css.problem}>{t(reason, values)}</span>;
}
