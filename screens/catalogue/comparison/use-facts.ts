import { useIntl } from 'react-intl';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import type { ComparedProduct } from '../../../services/contract/catalogue/comparison';
import { leastOrderable } from '../../../services/contract/catalogue/sales-unit';
import type { Fact } from './rows';

export const isOnSale = ({ shelveState, ifUnavailable }: ComparedProduct): boolean =>
  shelveState === 1 && !ifUnavailable;

/** Returns a function that writes out all that can be compared of a product. */
export function useFacts(): (product: ComparedProduct) => Fact[] {
  const t = useText();
  const intl = useIntl();
  const money = useMoney();
  const seesPrices = useSeesPrices();

  function availabilityOf({
    shelveState,
    ifUnavailable,
    stockNumber,
    leadTimeDays,
  }: ComparedProduct): string {
    if (!shelveState) return t('compare.delisted');
    if (ifUnavailable) return t('compare.notInMarket');
    if (stockNumber > 0) return t('product.stock', { count: stockNumber });
    return leadTimeDays > 0 ? t('kit.madeToOrder', { days: leadTimeDays }) : t('compare.soldOut');
  }

  return (product) => {
    const weight = product.weight
      ? intl.formatNumber(product.weight, { style: 'unit', unit: 'kilogram' })
      : '';
    const own = [...product.options, { name: t('product.weight'), value: weight }].filter(
      ({ value }) => value,
    );
    const price = [money(product.price), product.unit].filter(Boolean).join(' / ');
    const quantities = [
      product.packSize > 1 && t('kit.quantity.packs', { pack: product.packSize }),
      product.minNumber > product.packSize && t('kit.quantity.least', { min: leastOrderable(product) }),
    ];
    return [
      { name: t('compare.price'), value: seesPrices && isOnSale(product) ? price : '' },
      { name: t('compare.availability'), value: availabilityOf(product) },
      { name: t('kit.quantity'), value: quantities.filter(Boolean).join('\n') },
      { name: t('compare.shop'), value: product.shopName },
      ...own,
      // As on the product's page, the variant's own value wins, because it is exact.
      ...product.technicalData.filter(({ name }) => own.every((fact) => fact.name !== name)),
      { name: t('compare.fits'), value: product.fits.join('\n') },
    ];
  };
}
