import { Checkbox } from '../../../blocks/kit/forms/choice';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import { shortensDeadline, LineProblem, type Line } from '../../../services/contract/trade/lines';
import { mostInStock } from './cart-rules';
import * as css from './cart.css';

const OFFER_PROBLEMS: number[] = [LineProblem.purchaseLimit, LineProblem.campaignSoldOut];

/** Whether the line's offer has a drawback: less time to pay, or fewer units than are in stock. */
const isRestricted = (line: Line): boolean =>
  shortensDeadline(line) ||
  OFFER_PROBLEMS.includes(line.problem) ||
  (line.number >= line.maxNumber && line.maxNumber < mostInStock(line));

interface ListPriceChoiceProps {
  line: Line;
  onChange: (atListPrice: boolean) => void;
}

/** Lets the buyer decline a line's offer. A server that does not support this sends no `listPrice`. */
export function ListPriceChoice({ line, onChange }: ListPriceChoiceProps) {
  const t = useText();
  const money = useMoney();
  const isChosen = line.ifListPrice === 1;
  if (!line.listPrice || !(isChosen || isRestricted(line))) return null;
  return (
    <div className={css.listPrice}>
      <Checkbox
        label={t('checkout.listPrice', { price: money(line.listPrice) })}
        checked={isChosen}
        onChange={({ target }) => onChange(target.checked)}
      />
    </div>
  );
}
