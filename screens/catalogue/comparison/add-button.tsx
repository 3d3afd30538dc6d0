import { Button } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import type { ComparedProduct } from '../../../services/contract/catalogue/comparison';
import { leastOrderable } from '../../../services/contract/catalogue/sales-unit';
import { useAddVariant } from '../filtered-list/use-add-variant';

/** Adds the least that can be ordered. */
export function AddButton({ product }: { product: ComparedProduct }) {
  const t = useText();
  const { add, ...state } = useAddVariant(product);
  return (
    <Button
      size="sm"
      aria-label={t('filters.addPart', { number: product.SKU })}
      {...state}
      onClick={() => add(leastOrderable(product))}
    >
      {t('filters.add')}
    </Button>
  );
}
