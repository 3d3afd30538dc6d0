import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import type { Line } from '../../../services/contract/trade/lines';

/** Says from which quantity the company's contract makes the line cheaper. */
export function NextBreak({ line: { nextBreak, number } }: { line: Line }) {
  const t = useText();
  const money = useMoney();
  if (!useSeesPrices() || nextBreak.number <= number) return null;
  return (
    <span className={muted}>{t('contract.nextBreak', { ...nextBreak, price: money(nextBreak.price) })}</span>
  );
}
