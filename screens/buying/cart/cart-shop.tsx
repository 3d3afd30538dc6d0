import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Panel } from '../../../blocks/kit/ui/panel';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import type { CartShop } from '../../../services/contract/trade/cart';
import type { Line } from '../../../services/contract/trade/lines';
import { CartLine } from './cart-line';
import * as css from './cart.css';
import { SelectLines } from './select-lines';
import type { EditCart } from './use-cart';

interface ShopLinesProps {
  /** Its `skus` are the lines that were found, on whichever page, and its checkbox selects those. */
  shop: CartShop;
  shown: readonly Line[];
  dense: boolean;
  edit: EditCart;
  onDelete: (lines: readonly Line[]) => void;
}

export function ShopLines({ shop, shown, dense, edit, onDelete }: ShopLinesProps) {
  const t = useText();
  return (
    <Panel flush className={css.shop}>
      <div className={css.shopHeader}>
        <SelectLines
          lines={shop.skus}
          label={t('cart.select', { name: shop.shopName })}
          hideLabel
          className={css.select}
          edit={edit}
        />
        <h2 className={css.shopName}>
          <Anchor href={paths.store(shop.shopId)}>{shop.shopName}</Anchor>
        </h2>
        <span aria-hidden className={css.heading.price}>
          {t('cart.unitPrice')}
        </span>
        <span aria-hidden className={css.heading.quantity}>
          {t('kit.quantity')}
        </span>
        <span aria-hidden className={css.heading.subtotal}>
          {t('cart.subtotal')}
        </span>
      </div>
      <ul>
        {shown.map((line) => (
          <CartLine key={line.skuId} line={line} dense={dense} edit={edit} onDelete={onDelete} />
        ))}
      </ul>
    </Panel>
  );
}
