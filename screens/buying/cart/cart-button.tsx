import { ShoppingCart } from 'lucide-react';
import { browsing } from 'virtual:catalogues';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { sessionAtom, useAtomValue } from '../../../services/client';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import { CART_PATH } from '../../shared/paths/shell-paths';

const cartPreview = lazyView(() => import('./cart-preview'), [browsing]);

/** Draws the cart button in the header. A visitor has no cart, so they get a plain link and load no cart code. */
export function CartButton() {
  const t = useText();
  const signedIn = useAtomValue(sessionAtom) !== null;
  const link = (
    <ButtonLink href={CART_PATH} variant="secondary" icon={ShoppingCart}>
      {t('cart.title')}
    </ButtonLink>
  );
  return signedIn ? <Lazy view={cartPreview} props={{}} pending={link} failure={() => link} /> : link;
}
