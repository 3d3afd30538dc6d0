import type { ListingItem } from '../../../services/contract/catalogue/listing';
import { useVariantTexts } from './use-variant-texts';
import * as css from './variant-table.css';

/** The stock, or else the lead time. */
export function Availability({ item, quantity }: { item: ListingItem; quantity?: number }) {
  const { state, text } = useVariantTexts().availability(item, quantity);
  return <span className={css.availability[state]}>{text}</span>;
}
