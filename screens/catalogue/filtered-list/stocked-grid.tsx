import { ProductCard } from '../../../blocks/kit/commerce/product-card';
import { ProductGrid } from '../../../blocks/kit/commerce/product-grid';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import type { ListingItem } from '../../../services/contract/catalogue/listing';
import { CompareToggle } from '../compare-tray/compare-toggle';
import { useSort } from '../listing/use-listing';
import { Availability } from './availability';
import * as css from './filtered-list.css';
import { useVariantTexts } from './use-variant-texts';

const FIRST_ROW = 4;

/** Each card also names the variant that it shows, and that variant's stock. */
export function StockedGrid({ items }: { items: ListingItem[] }) {
  const t = useText();
  const [sort] = useSort();
  const texts = useVariantTexts();
  const hasOptions = items.some(({ otherOptions }) => otherOptions.length > 0);
  return (
    <ProductGrid products={items}>
      {(item, index) => (
        <ProductCard
          product={item}
          priority={index < FIRST_ROW}
          footer={
            <>
              {hasOptions && <p className={css.cardOptions}>{item.otherOptions.join(' · ')}</p>}
              <div className={css.cardFooter}>
                <Availability {...texts.availability(item)} />
                {sort === 'sales' && (
                  <span className={muted}>{t('listing.sold', { count: item.number })}</span>
                )}
                <CompareToggle product={item} />
              </div>
            </>
          }
        />
      )}
    </ProductGrid>
  );
}
