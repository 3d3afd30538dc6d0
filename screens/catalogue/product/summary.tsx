import { Copy, Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Anchor, OptionalAnchor } from '../../../blocks/kit/ui/anchor';
import type { Crumb } from '../../../blocks/kit/ui/breadcrumbs';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { Picture } from '../../../blocks/kit/media/picture';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { ProductName } from '../../shared/details/product-name';
import { useCopy } from '../../shared/forms/use-copy';
import type { ChosenSku } from './selection/specification';
import * as css from './summary.css';
import { useFavouriteProduct } from './use-favourite-product';

interface SummaryProps extends ChosenSku {
  category: Crumb | undefined;
  /** Controls beside the favourite button. */
  tools?: ReactNode;
}

/** Shows the product's name, key facts and shop. */
export function Summary({ product, sku, category, tools }: SummaryProps) {
  const t = useText();
  const intl = useIntl();
  return (
    <header className={css.summary}>
      <div className={css.top}>
        <Anchor href={paths.store(product.shopId)} className={css.shop}>
          <Picture src={product.shopLogo} alt="" fit="contain" className={css.shopLogo} />
          {product.shopName}
        </Anchor>
        {tools}
        <FavouriteButton product={product} sku={sku} />
      </div>
      <h1 className={css.name}>
        <ProductName name={product.productName} />
      </h1>
      {product.productBrief && <p className={css.brief}>{product.productBrief}</p>}
      <dl className={css.facts}>
        {sku.SKU && (
          <Fact label={t('product.partNumber')}>
            <PartNumber value={sku.SKU} />
          </Fact>
        )}
        {category && (
          <Fact label={t('category.title')}>
            <OptionalAnchor href={category.href} className={textLink}>
              {category.label}
            </OptionalAnchor>
          </Fact>
        )}
        <Fact label={t('product.sold')}>{intl.formatNumber(product.number)}</Fact>
      </dl>
    </header>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt className={css.factLabel}>{label}</dt>
      <dd className={css.factValue}>{children}</dd>
    </div>
  );
}

function PartNumber({ value }: { value: string }) {
  const t = useText();
  const copy = useCopy('product.partNumber.copied', 'product.partNumber.notCopied');
  return (
    <>
      <span className={css.partNumber}>{value}</span>
      <IconButton
        icon={Copy}
        size="sm"
        label={t('product.partNumber.copy')}
        className={css.copy}
        onClick={() => void copy(value)}
      />
    </>
  );
}

function FavouriteButton(chosen: ChosenSku) {
  const t = useText();
  const { isFavourite, button } = useFavouriteProduct(chosen);
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={Heart}
      aria-pressed={isFavourite}
      className={css.favourite}
      {...button}
    >
      {t(isFavourite ? 'product.favourite.added' : 'product.favourite')}
    </Button>
  );
}
