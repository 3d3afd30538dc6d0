import { useAtomValue } from 'jotai';
import { ShoppingCart } from 'lucide-react';
import { ButtonLink } from '../../blocks/kit/button';
import { useText } from '../../i18n';
import { sessionAtom } from '../../services/client';
import { Lazy } from '../routing/lazy';
import { lazyView } from '../routing/lazy-view';
import { CART_PATH } from './cart-path';

const cartPreview = lazyView(() => import('./cart-preview'), []);

/** The header's cart. A visitor has none, so gets a plain link and none of its code. */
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
