import { Trash2 } from 'lucide-react';
import { IconButton } from '../../../blocks/kit/ui/button';
import { CampaignBadge } from '../../../blocks/kit/commerce/campaign-badge';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { QuantityInput } from '../../../blocks/kit/forms/quantity-input';
import { muted } from '../../../blocks/kit/theme/text.css';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import { mostOrderable, supplyOf } from '../../../services/contract/catalogue/availability';
import { partNumberOf, type Line } from '../../../services/contract/trade/lines';
import { isOffSale, lineTotal, maxQuantityOf } from './cart-rules';
import * as css from './cart.css';
import { LineItem } from '../lines/line-item';
import { LineProblemNote } from './line-problem';
import { ListPriceChoice } from './list-price-choice';
import { NextBreak } from './next-break';
import { SelectLines } from './select-lines';
import type { EditCart } from './use-cart';
import { usePrecision } from '../lines/use-precision';

interface CartLineProps {
  line: Line;
  edit: EditCart;
  onDelete: (lines: readonly Line[]) => void;
}

function Amounts({ line }: { line: Line }) {
  const t = useText();
  const money = useMoney();
  const precision = usePrecision();
  return (
    <>
      <p className={css.unitPrice}>
        <VisuallyHidden>{t('cart.unitPrice')} </VisuallyHidden>
        {money(line.price)}{' '}
        {line.originalPrice > line.price && (
          <s className={muted}>
            <VisuallyHidden>{t('kit.price.original')} </VisuallyHidden>
            {money(line.originalPrice)}
          </s>
        )}
      </p>
      <p className={css.subtotal}>
        <VisuallyHidden>{t('cart.subtotal')} </VisuallyHidden>
        {money(lineTotal(line, precision))}
      </p>
    </>
  );
}

export function CartLine({ line, edit, onDelete }: CartLineProps) {
  const t = useText();
  const seesPrices = useSeesPrices();
  // The name includes the part number, because two lines of one product differ only in that.
  const name = `${line.productName} ${partNumberOf(line)}`.trim();
  const onSale = !isOffSale(line);
  const max = maxQuantityOf(line);

  return (
    <li className={css.line}>
      <SelectLines
        lines={[line]}
        label={t('cart.select', { name })}
        hideLabel
        className={css.select}
        edit={edit}
      />
      <LineItem line={line} className={css.item}>
        <CampaignBadge activityType={line.activityType} />
        <NextBreak line={line} />
        <LineProblemNote line={line} />
        <ListPriceChoice
          line={line}
          onChange={(chosen) => edit({ kind: 'listPrice', skuId: line.skuId, chosen })}
        />
      </LineItem>
      {onSale && (
        <QuantityInput
          value={line.number}
          max={Math.max(1, max)}
          maxReason={max < mostOrderable(supplyOf(line)) ? t('cart.problem.limit', { max }) : undefined}
          disabled={max === 0}
          label={t('cart.quantityOf', { name })}
          className={css.quantity}
          onChange={(number) => edit({ kind: 'quantity', skuId: line.skuId, number })}
        />
      )}
      {onSale && seesPrices && <Amounts line={line} />}
      <IconButton
        icon={Trash2}
        size="sm"
        label={t('cart.deleteLine', { name })}
        className={css.remove}
        onClick={() => onDelete([line])}
      />
    </li>
  );
}
