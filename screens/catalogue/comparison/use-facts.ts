import { useIntl } from 'react-intl';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import type { ComparedProduct } from '../../../services/contract/catalogue/comparison';
import { useVariantTexts } from '../filtered-list/use-variant-texts';
import type { Fact } from './rows';

export const isOnSale = ({ shelveState, ifUnavailable }: ComparedProduct): boolean =>
  shelveState === 1 && !ifUnavailable;

/** Returns a function that writes out all that can be compared of a product. */
export function useFacts(): (product: ComparedProduct) => Fact[] {
  const t = useText();
  const intl = useIntl();
  const money = useMoney();
  const seesPrices = useSeesPrices();
  const texts = useVariantTexts();

  function availabilityOf(product: ComparedProduct): string {
    if (!product.shelveState) return t('compare.delisted');
    return product.ifUnavailable ? t('compare.notInMarket') : texts.availability(product).text;
  }

  return (product) => {
    const weight = product.weight
      ? intl.formatNumber(product.weight, { style: 'unit', unit: 'kilogram' })
      : '';
    const own = [...product.options, { name: t('product.weight'), value: weight }].filter(
      ({ value }) => value,
    );
    const price = [money(product.price), product.unit].filter(Boolean).join(' / ');
    const prices = [price, ...product.breaks.map(texts.priceBreak)].join('\n');
    return [
      { name: t('compare.price'), value: seesPrices && isOnSale(product) ? prices : '' },
      { name: t('compare.availability'), value: availabilityOf(product) },
      { name: t('kit.quantity'), value: texts.quantityRules(product).join('\n') },
      { name: t('compare.shop'), value: product.shopName },
      ...own,
      // As on the product's page, the variant's own value wins, because it is exact.
      ...product.technicalData.filter(({ name }) => own.every((fact) => fact.name !== name)),
      { name: t('compare.fits'), value: product.fits.join('\n') },
    ];
  };
}
