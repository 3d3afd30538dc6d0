import { Lock, ShoppingCart } from 'lucide-react';
import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Column } from '../../../blocks/kit/ui/column';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { audienceAtom, useAtomValue, useQuery } from '../../../services/client';
import { useAddresses } from '../../shared/addresses/use-addresses';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { TwoColumnSkeleton } from '../../shared/layout/two-column-skeleton';
import { orderPaths } from '../../shared/paths/buying-paths';
import { useCart } from '../cart/use-cart';
import { useCapabilitiesKnown } from '../payment/payment-methods';
import { MalformedLink } from '../../shared/loading/screen-states';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { CheckoutForm } from './checkout-form';
import { cartPurchase, directPurchase, type Purchase } from './purchase';

function Checkout({ purchase }: { purchase: Purchase }) {
  const addresses = useAddresses();
  const isReady = useCapabilitiesKnown();
  return (
    <Loaded
      state={{ ...addresses, data: isReady ? addresses.data : undefined }}
      skeleton={<TwoColumnSkeleton />}
    >
      {({ list }) => <CheckoutForm purchase={purchase} addresses={list} />}
    </Loaded>
  );
}

function NothingSelected() {
  const t = useText();
  const actions = (
    <>
      <ButtonLink href={CART_PATH}>{t('cart.open')}</ButtonLink>
      <ButtonLink href={orderPaths.list()} variant="secondary">
        {t('shell.account.orders')}
      </ButtonLink>
    </>
  );
  return (
    <Panel>
      <StateMessage icon={ShoppingCart} title={t('checkout.empty')} action={actions}>
        {t('checkout.empty.detail')}
      </StateMessage>
    </Panel>
  );
}

/** The checkout follows the live cart, so lines that another tab has ordered cannot be ordered again here. */
function CartCheckout() {
  return (
    <Loaded state={useCart()} skeleton={<TwoColumnSkeleton />}>
      {(cart) => {
        const purchase = cartPurchase(cart);
        return purchase ? <Checkout purchase={purchase} /> : <NothingSelected />;
      }}
    </Loaded>
  );
}

function Content({ direct }: { direct: Purchase | undefined }) {
  const t = useText();
  // Only unapproved buyers are blocked. When a token expires, the form must stay mounted for the next sign-in.
  if (useAtomValue(audienceAtom) === 'signedIn') {
    return (
      <Panel>
        <StateMessage icon={Lock} title={t('checkout.needsApproval')} />
      </Panel>
    );
  }
  return direct ? <Checkout purchase={direct} /> : <CartCheckout />;
}

export default function CheckoutScreen() {
  const t = useText();
  const query = useQuery();
  const direct = directPurchase(query);
  const title = t('checkout.title');
  useDocumentTitle(title);

  if (!direct && ['shopId', 'productId', 'skuId'].some(query.text)) return <MalformedLink />;
  const parents = direct ? [] : [{ label: t('cart.title'), href: CART_PATH }];
  return (
    <Column>
      <Breadcrumbs trail={[...parents, { label: title }]} />
      <SectionHeading as="h1" title={title} />
      <Content key={JSON.stringify(direct)} direct={direct} />
    </Column>
  );
}
