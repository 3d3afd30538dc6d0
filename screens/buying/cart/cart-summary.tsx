import { useLocation } from 'wouter';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { PriceWithheld, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import { useTaxNote } from '../../shared/lines/tax-text';
import { checkoutPath } from '../../shared/paths/buying-paths';
import { RequestQuotationLink } from '../../shared/quotations/request-link';
import { ProformaLink } from '../proforma/proforma-link';
import { cartTotals, isBuyable, isSelected, linesOf, type Cart } from './cart-rules';
import * as css from './cart.css';
import { AmountRow, Summary } from '../lines/summary';
import { usePrecision } from '../lines/use-precision';

function useCheckOut(cart: Cart) {
  const t = useText();
  const toast = useToast();
  const [, navigate] = useLocation();
  return () =>
    linesOf(cart).some((line) => isSelected(line) && isBuyable(line))
      ? navigate(checkoutPath.cart())
      : toast.warning(t('cart.selectToCheckOut'));
}

/** In a narrow window the summary comes after a long cart's lines, so this keeps the total and the checkout in view. */
export function CheckoutBar({ cart }: { cart: Cart }) {
  const t = useText();
  const money = useMoney();
  const checkOut = useCheckOut(cart);
  const { total } = cartTotals(cart, usePrecision());
  if (!useSeesPrices()) return null;
  return (
    <div className={css.checkoutBar}>
      <p>
        <span className={muted}>{t('cart.total')}</span> <strong className={tabular}>{money(total)}</strong>
      </p>
      <Button onClick={checkOut}>{t('cart.checkOut')}</Button>
    </div>
  );
}

export function CartSummary({ cart }: { cart: Cart }) {
  const t = useText();
  const checkOut = useCheckOut(cart);
  const mayOrder = useSeesPrices();
  const { goods, promotion, total } = cartTotals(cart, usePrecision());
  const selected = linesOf(cart).filter(isSelected);
  const count = selected.filter(isBuyable).length;

  const taxNote = useTaxNote();
  const tax = cart[0] && taxNote(cart[0].tax);

  return (
    <Summary title={t('cart.summary')}>
      {mayOrder ? (
        <div aria-live="polite" aria-atomic>
          <dl>
            <AmountRow label={t('cart.goods', { count })} amount={goods} />
            <AmountRow label={t('cart.bundleSaving')} amount={promotion} kind="saving" />
            <AmountRow label={t('cart.total')} amount={total} kind="total" />
          </dl>
          {tax && <p className={muted}>{tax}</p>}
        </div>
      ) : (
        <PriceWithheld />
      )}
      {selected.length > count && (
        <Callout tone="warning">{t('cart.leftOut', { count: selected.length - count })}</Callout>
      )}
      <Button size="lg" fullWidth disabled={!mayOrder} onClick={checkOut}>
        {t('cart.checkOut')}
      </Button>
      {count > 0 && <ProformaLink fullWidth />}
      {selected.length > 0 && <RequestQuotationLink fullWidth source={{ from: 'cart' }} />}
      {mayOrder && <p className={muted}>{t('cart.freightLater')}</p>}
    </Summary>
  );
}
