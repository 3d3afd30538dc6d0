import { ShoppingCart } from 'lucide-react';
import { useRef } from 'react';
import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Column } from '../../../blocks/kit/ui/column';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useToast } from '../../../blocks/kit/ui/toast';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import type { Line } from '../../../services/contract/trade/lines';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { twoColumns } from '../../shared/layout/layout.css';
import { CartLines } from './cart-lines';
import { CartSummary } from './cart-summary';
import * as css from './cart.css';
import { TwoColumnSkeleton } from '../../shared/layout/two-column-skeleton';
import { useCart } from './use-cart';

function EmptyCart() {
  const t = useText();
  const action = <ButtonLink href={paths.home()}>{t('cart.browse')}</ButtonLink>;
  return (
    <Panel>
      <StateMessage icon={ShoppingCart} title={t('cart.empty')} action={action}>
        {t('cart.empty.detail')}
      </StateMessage>
    </Panel>
  );
}

export default function CartScreen() {
  const t = useText();
  const toast = useToast();
  const cart = useCart();
  const content = useRef<HTMLDivElement>(null);
  const { edit } = cart;
  const title = t('cart.title');
  useDocumentTitle(title);

  function deleteLines(lines: readonly Line[]) {
    edit({ kind: 'delete', lines }, () => toast.success(t('cart.deleted')));
    // The focused button is removed with its line, so the focus moves to the cart.
    content.current?.focus({ preventScroll: true });
  }

  return (
    <Column>
      <Breadcrumbs trail={[{ label: title }]} />
      <SectionHeading as="h1" title={title} />
      <div ref={content} tabIndex={-1} className={css.content}>
        <Loaded state={cart} skeleton={<TwoColumnSkeleton />}>
          {(shops) =>
            shops.length === 0 ? (
              <EmptyCart />
            ) : (
              <div className={twoColumns}>
                <CartLines cart={shops} edit={edit} onDelete={deleteLines} />
                <CartSummary cart={shops} />
              </div>
            )
          }
        </Loaded>
      </div>
    </Column>
  );
}
