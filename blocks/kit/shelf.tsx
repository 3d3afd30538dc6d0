import type { ReactNode } from 'react';
import { useText } from '../../i18n';
import { ButtonLink } from './button';
import type { Schedule } from './campaign';
import { Column } from './column';
import { Countdown } from './countdown';
import { Loading } from './loaded';
import { ProductCard, type CardProduct } from './product-card';
import { ProductGrid, ProductGridSkeleton } from './product-grid';
import { SectionHeading } from './section-heading';
import type { ShelfLayout } from './shelf-fields';
import * as css from './shelf.css';

interface CardsProps<Item> {
  layout: ShelfLayout;
  /** Undefined while they load. */
  products: readonly Item[] | undefined;
  /** How many will come at most, when that is known: it sizes the skeleton. */
  expected?: number;
  /** Draws one product, when a plain card is not enough. */
  card?: (product: Item) => ReactNode;
}

const plainCard = (product: CardProduct) => <ProductCard product={product} />;

/** A grid of the first rows × columns products, or a slider of all of them. */
export function ShelfCards<Item extends CardProduct>(props: CardsProps<Item>) {
  const { layout, products, expected = Number.POSITIVE_INFINITY, card = plainCard } = props;
  const { columns, rows = 1 } = layout;
  if (!products) {
    return (
      <Loading>
        <ProductGridSkeleton columns={columns} count={Math.min(expected, columns * rows)} />
      </Loading>
    );
  }
  return (
    <ProductGrid columns={columns} products={products.slice(0, columns * rows)}>
      {card}
    </ProductGrid>
  );
}

interface ShelfProps<Item> extends CardsProps<Item> {
  loading: boolean;
  heading: string;
  subheading: string;
  /** Where "View all" leads. */
  moreHref: string | false | undefined;
  /** A campaign's shelf counts down beside its heading. Once it has ended, only the heading stays. */
  schedule?: Schedule;
  /** Between the heading and the cards. */
  children?: ReactNode;
}

/** A block of product cards. With none to show it takes no space. */
export function Shelf<Item extends CardProduct>(props: ShelfProps<Item>) {
  const { loading, heading, subheading, moreHref, schedule, children, ...cards } = props;
  const t = useText();
  const hasEnded = schedule?.phase === 'ended';
  if (!loading && !hasEnded && !cards.products?.length) return null;

  return (
    <Column className={css.shelf}>
      {heading && (
        <SectionHeading title={heading} subtitle={subheading} moreHref={moreHref || undefined}>
          {schedule && <Countdown schedule={schedule} className={css.countdown} />}
        </SectionHeading>
      )}
      {!hasEnded && children}
      {!hasEnded && <ShelfCards {...cards} />}
      {!heading && moreHref && (
        <div className={css.more}>
          <ButtonLink variant="secondary" href={moreHref}>
            {t('kit.viewAll')}
          </ButtonLink>
        </div>
      )}
    </Column>
  );
}
