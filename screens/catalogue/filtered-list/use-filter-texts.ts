import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import { FilterKey, type Listing } from '../../../services/contract/catalogue/listing';
import { useFilters } from './use-filters';

/** A table counts part numbers, and a grid counts products. */
export function useCountText({ isTable }: Listing): (count: number) => string {
  const t = useText();
  return (count) => t(isTable ? 'filters.count' : 'listing.count', { count });
}

export interface ChosenFilter {
  key: string;
  /** Set for one of an attribute's chosen values. */
  value?: string;
  label: string;
}

function spanText(min: string | undefined, max: string | undefined): string {
  if (min === undefined) return max === undefined ? '' : `≤ ${max}`;
  if (max === undefined) return `≥ ${min}`;
  return min === max ? min : `${min} – ${max}`;
}

/** Names each chosen filter in the viewer's language. */
export function useChosenFilters({ facets, pumps }: Listing): ChosenFilter[] {
  const t = useText();
  const intl = useIntl();
  const money = useMoney();
  const { choices, pumpId, inStock, priceRange } = useFilters();
  const pair = (name: string, value: string) => t('filters.pair', { name, value });
  const number = (end?: number) =>
    end === undefined ? end : intl.formatNumber(end, { maximumFractionDigits: 6 });

  const chosen: ChosenFilter[] = inStock ? [{ key: FilterKey.stock, label: t('filters.inStock') }] : [];
  if (pumpId) {
    const name = pumps.find(({ productId }) => productId === pumpId)?.productName ?? t('results.unknownPump');
    chosen.push({ key: FilterKey.pump, label: pair(t('results.fitsPump'), name) });
  }
  for (const [key, choice] of choices) {
    const facet = facets.find((each) => each.key === key);
    const name = facet?.name ?? key;
    if (Array.isArray(choice)) {
      const nameOf = (value: string) => facet?.values.find((each) => each.key === value)?.name ?? value;
      chosen.push(...[...new Set(choice)].map((value) => ({ key, value, label: pair(name, nameOf(value)) })));
    } else {
      const unit = facet?.unitName || choice.unit || '';
      chosen.push({
        key,
        label: pair(name, `${spanText(number(choice.min), number(choice.max))} ${unit}`.trim()),
      });
    }
  }
  const [min, max] = [priceRange.minMoney, priceRange.maxMoney].map((amount) =>
    amount ? money(amount) : undefined,
  );
  if (min || max)
    chosen.push({ key: FilterKey.price, label: pair(t('listing.sort.price'), spanText(min, max)) });
  return chosen;
}
