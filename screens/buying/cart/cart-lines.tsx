import { SearchX } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { Panel } from '../../../blocks/kit/ui/panel';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import type { Line } from '../../../services/contract/trade/lines';
import { stack } from '../../shared/layout/layout.css';
import { useLongLines } from '../lines/long-lines';
import { linesOf, problemOf, type Cart } from './cart-rules';
import { ShopLines } from './cart-shop';
import { CheckoutBar } from './cart-summary';
import { CartToolbar } from './cart-toolbar';
import type { EditCart } from './use-cart';

interface CartLinesProps {
  cart: Cart;
  edit: EditCart;
  onDelete: (lines: readonly Line[]) => void;
}

/** Draws the cart's lines by shop. A long cart is dense and paged, and can be searched or narrowed to its problems. */
export function CartLines({ cart, ...actions }: CartLinesProps) {
  const t = useText();
  const [wantsProblems, setWantsProblems] = useState(false);
  const all = useMemo(() => linesOf(cart), [cart]);
  const problems = useMemo(() => all.filter(problemOf), [all]);
  const onlyProblems = wantsProblems && problems.length > 0;
  const { isLong, isSearched, found, shown, searchField, pagination } = useLongLines(
    onlyProblems ? problems : all,
  );
  const dense = isLong || onlyProblems;
  const [isShown, isFound] = [new Set(shown), new Set(found)];

  return (
    <div className={stack}>
      <CartToolbar lines={found} isFiltered={isSearched || onlyProblems} {...actions}>
        {(searchField || onlyProblems) && (
          <>
            {searchField}
            {problems.length > 0 && (
              <Checkbox
                label={t('cart.onlyProblems', { count: problems.length })}
                checked={onlyProblems}
                onChange={({ target }) => setWantsProblems(target.checked)}
              />
            )}
          </>
        )}
      </CartToolbar>
      {cart.map((shop) => {
        const own = shop.skus.filter((line) => isShown.has(line));
        if (own.length === 0) return null;
        const skus = shop.skus.filter((line) => isFound.has(line));
        return (
          <ShopLines key={shop.shopId} shop={{ ...shop, skus }} shown={own} dense={dense} {...actions} />
        );
      })}
      {found.length === 0 && (
        <Panel>
          <StateMessage compact icon={SearchX} title={t('cart.noneFound')} />
        </Panel>
      )}
      {pagination}
      {isLong && <CheckoutBar cart={cart} />}
    </div>
  );
}
