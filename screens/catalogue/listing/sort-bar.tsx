import { ArrowDown, ArrowUp, ArrowUpDown } from 'lucide-react';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { useText } from '../../../i18n';
import * as css from './listing.css';
import { useColumnSort, useSort } from './use-listing';

const PRICE_SORTS = {
  priceUp: { Icon: ArrowUp, label: 'listing.sort.priceUp' },
  priceDown: { Icon: ArrowDown, label: 'listing.sort.priceDown' },
  off: { Icon: ArrowUpDown, label: 'listing.sort.price' },
};

export function SortBar() {
  const t = useText();
  const [sort, setSort] = useSort();
  const [column] = useColumnSort();
  const seesPrices = useSeesPrices();
  const byPrice = sort === 'priceUp' || sort === 'priceDown';
  const { Icon, label } = PRICE_SORTS[byPrice ? sort : 'off'];

  const option = (pressed: boolean, onClick: () => void) =>
    ({ type: 'button', className: css.sortOption, 'aria-pressed': pressed, onClick }) as const;

  return (
    <div role="group" aria-label={t('listing.sort')} className={css.sortBar}>
      <button {...option(sort === 'default' && !column, () => setSort('default'))}>
        {t('listing.sort.default')}
      </button>
      {seesPrices && (
        <button
          {...option(byPrice, () => setSort(sort === 'priceUp' ? 'priceDown' : 'priceUp'))}
          aria-label={t(label)}
          title={t(label)}
        >
          {t('listing.sort.price')}
          <Icon size={14} />
        </button>
      )}
      <button {...option(sort === 'sales', () => setSort('sales'))}>{t('listing.sort.sales')}</button>
    </div>
  );
}
