import { useLocation } from 'wouter';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { PriceWithheld, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useTaxNote } from '../../shared/lines/tax-text';
import { checkoutPath } from '../../shared/paths/buying-paths';
import { RequestQuotationLink } from '../../shared/quotations/request-link';
import { ProformaLink } from '../proforma/proforma-link';
import { cartTotals, isBuyable, isSelected, linesOf, type Cart } from './cart-rules';
import { AmountRow, Summary } from '../lines/summary';
import { usePrecision } from '../lines/use-precision';

export function CartSummary({ cart }: { cart: Cart }) {
  const t = useText();
  const toast = useToast();
  const [, navigate] = useLocation();
  const mayOrder = useSeesPrices();
  const { goods, promotion, total } = cartTotals(cart, usePrecision());
  const selected = linesOf(cart).filter(isSelected);
  const count = selected.filter(isBuyable).length;

  const taxNote = useTaxNote();
  const tax = cart[0] && taxNote(cart[0].tax);

  const checkOut = () =>
    count > 0 ? navigate(checkoutPath.cart()) : toast.warning(t('cart.selectToCheckOut'));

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
