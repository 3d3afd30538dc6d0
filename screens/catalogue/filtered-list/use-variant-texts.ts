import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import { leadTimeFor, supplyOf } from '../../../services/contract/catalogue/availability';
import type { ListedVariant } from '../../../services/contract/catalogue/listed-variant';
import { leastOrderable } from '../../../services/contract/catalogue/sales-unit';

export type VariantTexts = ReturnType<typeof useVariantTexts>;

/** Words the terms on which a variant is sold, alike in a table, a grid and a comparison. */
export function useVariantTexts() {
  const t = useText();
  const money = useMoney();
  return {
    /** A quantity beyond the stock is made to order as a whole. Stock below the least order cannot be bought. */
    availability(variant: ListedVariant, quantity = leastOrderable(variant)) {
      const days = leadTimeFor(supplyOf(variant), quantity);
      if (days > 0) return { state: 'toOrder', text: t('kit.madeToOrder', { days }) } as const;
      return variant.stockNumber < leastOrderable(variant)
        ? ({ state: 'none', text: t('filters.soldOut') } as const)
        : ({ state: 'inStock', text: t('filters.stock', { count: variant.stockNumber }) } as const);
    },
    quantityRules: (variant: ListedVariant): string[] => [
      ...(variant.packSize > 1 ? [t('kit.quantity.packs', { pack: variant.packSize })] : []),
      ...(variant.minNumber > variant.packSize
        ? [t('kit.quantity.least', { min: leastOrderable(variant) })]
        : []),
    ],
    priceBreak: ({ number, price }: ListedVariant['breaks'][number]): string =>
      t('filters.priceBreak', { number, price: money(price) }),
  };
}
