import { useText } from '../../../i18n';
import { leastOrderable, type QuantityRule } from '../../../services/contract/catalogue/sales-unit';
import { muted } from '../theme/text.css';

/** States a part's pack size and minimum. It draws nothing for a part that is sold singly. */
export function SalesUnitNote({ rule }: { rule: QuantityRule }) {
  const t = useText();
  const [pack, min] = [rule.packSize, leastOrderable(rule)];
  const notes = [
    pack > 1 && t('kit.quantity.packs', { pack }),
    min > Math.max(1, pack) && t('kit.quantity.least', { min }),
  ].filter(Boolean);
  return notes.length > 0 && <span className={muted}>{notes.join(' · ')}</span>;
}
