import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { cx } from '../../../blocks/kit/theme/class-names';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import type { Line } from '../../../services/contract/trade/lines';
import { row } from '../../shared/layout/rows.css';
import { rowsOfLines, SaveListButton } from '../../shared/part-lists/save-list-button';
import { ExportButton } from '../quick-order/export-button';
import { isOffSale, isSelected } from './cart-rules';
import * as css from './cart.css';
import { SelectLines } from './select-lines';
import type { EditCart } from './use-cart';

interface CartToolbarProps {
  /** The tools act on these. With `isFiltered`, they are only the lines that were found. */
  lines: readonly Line[];
  isFiltered: boolean;
  /** The controls that find lines in a long cart. */
  children: ReactNode;
  edit: EditCart;
  onDelete: (lines: readonly Line[]) => void;
}

export function CartToolbar({ lines, isFiltered, edit, onDelete, children }: CartToolbarProps) {
  const t = useText();
  const toast = useToast();
  const [confirming, setConfirming] = useState(false);
  const selected = lines.filter(isSelected);

  const askToDelete = () =>
    selected.length > 0 ? setConfirming(true) : toast.warning(t('cart.selectToDelete'));
  const clearOffSale = () => edit({ kind: 'clearOffSale' }, () => toast.success(t('cart.deleted')));

  return (
    <div className={css.toolbar}>
      {children && <div className={cx(row, css.finder)}>{children}</div>}
      <SelectLines
        lines={lines}
        label={t(isFiltered ? 'longList.selectFound' : 'cart.selectAll')}
        className={css.selectAll}
        edit={edit}
      />
      <div className={css.lineTools}>
        <SaveListButton
          size="sm"
          variant="ghost"
          disabled={selected.length === 0}
          rows={() => rowsOfLines(selected.toReversed())}
        />
        <ExportButton name="cart" lines={lines} variant="ghost" />
        <Button size="sm" variant="ghost" icon={Trash2} onClick={askToDelete}>
          {t('cart.deleteSelected')}
        </Button>
      </div>
      {!isFiltered && lines.some(isOffSale) && (
        <Button size="sm" variant="ghost" onClick={clearOffSale}>
          {t('cart.clearOffSale')}
        </Button>
      )}
      {confirming && (
        <ConfirmDialog
          danger
          title={t('cart.deleteSelected.confirm', { count: selected.length })}
          confirmLabel={t('cart.deleteSelected')}
          onConfirm={() => onDelete(selected)}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
