import { Tag, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../../blocks/kit/ui/button';
import { CampaignBadge } from '../../../blocks/kit/commerce/campaign-badge';
import { SalesUnitNote } from '../../../blocks/kit/commerce/sales-unit-note';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { QuantityInput } from '../../../blocks/kit/forms/quantity-input';
import { muted } from '../../../blocks/kit/theme/text.css';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { useText } from '../../../i18n';
import { useCapability, useMoney } from '../../../services/client';
import {
  leastOrderable,
  quantityLimits,
  roundUpToOrderable,
} from '../../../services/contract/catalogue/sales-unit';
import { Feature } from '../../../services/contract/site/capabilities';
import { allocatedUnits } from '../../../services/contract/trade/allocations';
import { partNumberOf, type Line } from '../../../services/contract/trade/lines';
import { Allocations } from '../../shared/lines/allocations';
import { LazyDialog } from '../../shared/loading/lazy-dialog';
import { lazyView } from '../../shared/loading/lazy-view';
import { isOffSale, lineTotal, maxQuantityOf, mostInStock } from './cart-rules';
import * as css from './cart.css';
import { LineItem } from '../lines/line-item';
import { LineProblemNote } from './line-problem';
import { ListPriceChoice } from './list-price-choice';
import { NextBreak } from './next-break';
import { SelectLines } from './select-lines';
import type { EditCart } from './use-cart';
import { usePrecision } from '../lines/use-precision';

const detailsDialog = lazyView(() => import('./details-dialog'));

interface CartLineProps {
  line: Line;
  dense: boolean;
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
        {money(line.price)}
        {line.unit && ` / ${line.unit}`}{' '}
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

function DetailsButton({ line, name }: { line: Line; name: string }) {
  const t = useText();
  const [editing, setEditing] = useState(false);
  if (!useCapability(Feature.lineDetails)) return null;
  return (
    <>
      <IconButton icon={Tag} size="sm" label={t('details.of', { name })} onClick={() => setEditing(true)} />
      {editing && <LazyDialog view={detailsDialog} props={{ line, onClose: () => setEditing(false) }} />}
    </>
  );
}

export function CartLine({ line, dense, edit, onDelete }: CartLineProps) {
  const t = useText();
  const seesPrices = useSeesPrices();
  // The name includes the part number, because two lines of one product differ only in that.
  const name = `${line.productName} ${partNumberOf(line)}`.trim();
  const onSale = !isOffSale(line);
  const max = maxQuantityOf(line);
  // Below what several allocations hold, the buyer must say which of them shrinks.
  const assigned = line.allocations.length > 1 ? allocatedUnits(line.allocations) : 1;
  const min = roundUpToOrderable(line, assigned);
  const notes = (
    <>
      <CampaignBadge activityType={line.activityType} />
      <NextBreak line={line} />
      <SalesUnitNote rule={line} />
      <LineProblemNote line={line} />
      <ListPriceChoice
        line={line}
        onChange={(chosen) => edit({ kind: 'listPrice', skuId: line.skuId, chosen })}
      />
    </>
  );

  return (
    <li className={css.line[dense ? 'dense' : 'full']}>
      <SelectLines
        lines={[line]}
        label={t('cart.select', { name })}
        hideLabel
        className={css.select}
        edit={edit}
      />
      {dense ? (
        <>
          <LineItem dense line={{ ...line, allocations: [] }} className={css.item} />
          <div className={css.notes}>
            <Allocations line={line} maxShown={2} />
            {notes}
          </div>
        </>
      ) : (
        <LineItem line={line} className={css.item}>
          {notes}
        </LineItem>
      )}
      {onSale && (
        <QuantityInput
          value={line.number}
          {...quantityLimits(line)}
          min={min}
          minReason={min > leastOrderable(line) ? t('cart.assigned', { count: assigned }) : undefined}
          max={Math.max(1, max)}
          maxReason={max < mostInStock(line) ? t('cart.problem.limit', { max }) : undefined}
          disabled={max === 0}
          label={t('cart.quantityOf', { name })}
          className={css.quantity}
          onChange={(number) => edit({ kind: 'quantity', skuId: line.skuId, number })}
        />
      )}
      {onSale && seesPrices && <Amounts line={line} />}
      <div className={css.tools}>
        {onSale && <DetailsButton line={line} name={name} />}
        <IconButton
          icon={Trash2}
          size="sm"
          label={t('cart.deleteLine', { name })}
          onClick={() => onDelete([line])}
        />
      </div>
    </li>
  );
}
