import { EqualNot, X } from 'lucide-react';
import { useRef } from 'react';
import { PriceWithheld, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { Picture } from '../../../blocks/kit/media/picture';
import { partNumber } from '../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { IconButton } from '../../../blocks/kit/ui/button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import type { ComparedProduct } from '../../../services/contract/catalogue/comparison';
import { ProductName } from '../../shared/details/product-name';
import { AddButton } from './add-button';
import * as css from './compare.css';
import { letterOf, type Row } from './rows';
import { isOnSale } from './use-facts';

interface CompareTableProps {
  products: ComparedProduct[];
  rows: Row[];
  onRemove: (skuId: number) => void;
}

function Heading({
  product,
  letter,
  onRemove,
}: {
  product: ComparedProduct;
  letter: string;
  onRemove: () => void;
}) {
  const t = useText();
  return (
    <div className={css.heading}>
      <Picture src={product.image} alt="" fit="contain" className={css.picture} />
      <span className={css.letter}>{letter}</span>
      <Anchor href={paths.product(product)} className={css.name}>
        <ProductName name={product.productName} />
      </Anchor>
      <span className={partNumber}>{product.SKU}</span>
      {isOnSale(product) ? (
        <AddButton product={product} />
      ) : (
        <Badge tone="warning">{t(product.shelveState ? 'compare.notInMarket' : 'compare.delisted')}</Badge>
      )}
      <IconButton
        icon={X}
        size="sm"
        label={t('compare.remove', { product: product.SKU || product.productName })}
        className={css.remove}
        onClick={onRemove}
      />
    </div>
  );
}

/** A row whose values differ has a sign and a word beside its name, and heavier type. */
export function CompareTable({ products, rows, onRemove }: CompareTableProps) {
  const t = useText();
  const seesPrices = useSeesPrices();
  const panel = useRef<HTMLElement>(null);
  function remove(skuId: number) {
    // The button goes with its column, and would take the focus along.
    panel.current?.focus({ preventScroll: true });
    onRemove(skuId);
  }
  return (
    <Panel ref={panel} tabIndex={-1} flush className={css.scroller}>
      <table aria-label={t('compare.title')} className={css.table} data-columns={products.length}>
        <thead>
          <tr>
            <th scope="col" className={css.rowName}>
              <VisuallyHidden>{t('product.technicalData')}</VisuallyHidden>
            </th>
            {products.map((product, index) => (
              <th key={product.skuId} scope="col" className={css.cell}>
                <Heading product={product} letter={letterOf(index)} onRemove={() => remove(product.skuId)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {!seesPrices && (
            <tr className={css.row}>
              <th scope="row" className={css.rowName}>
                {t('compare.price')}
              </th>
              <td colSpan={products.length} className={css.cell}>
                <PriceWithheld />
              </td>
            </tr>
          )}
          {rows.map(({ key, name, values, differs }) => (
            <tr key={key} className={differs ? css.differentRow : css.row}>
              <th scope="row" className={css.rowName}>
                {name}{' '}
                {differs && (
                  <span className={css.mark}>
                    <EqualNot size={13} />
                    {t('compare.differs')}
                  </span>
                )}
              </th>
              {values.map((value, index) => (
                <td key={index} className={css.cell}>
                  {value || (
                    <span className={css.missing}>
                      <span aria-hidden>—</span>
                      <VisuallyHidden>{t('compare.notStated')}</VisuallyHidden>
                    </span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
