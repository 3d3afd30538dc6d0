import { useText } from '../../../i18n';
import type { ListingItem } from '../../../services/contract/catalogue/listing';
import * as css from './variant-table.css';

/** The stock, or else the lead time. A quantity beyond the stock is made to order as a whole. */
export function Availability({ item, quantity = 1 }: { item: ListingItem; quantity?: number }) {
  const t = useText();
  const { stockNumber, leadTimeDays } = item;
  const isMade = leadTimeDays > 0 && quantity > stockNumber;
  if (isMade)
    return <span className={css.availability.toOrder}>{t('kit.madeToOrder', { days: leadTimeDays })}</span>;
  if (stockNumber === 0) return <span className={css.availability.none}>{t('filters.soldOut')}</span>;
  return <span className={css.availability.inStock}>{t('filters.stock', { count: stockNumber })}</span>;
}
