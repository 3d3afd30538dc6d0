import { LayoutGrid, Rows3, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { PriceWithheld, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { Button } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { useQuery } from '../../../services/client';
import { LIST_LAYOUTS, type Listing, type ListLayout } from '../../../services/contract/catalogue/listing';
import { sortBar, sortOption } from '../listing/listing.css';
import { PriceFilter } from '../listing/price-filter';
import { SortBar } from '../listing/sort-bar';
import { FilterGroup } from './filter-group';
import { FilterPanel } from './filter-panel';
import * as css from './filtered-list.css';
import { useCountText } from './use-filter-texts';
import { rememberLayout } from './remembered-layout';

const LAYOUTS = {
  table: { Icon: Rows3, label: 'filters.layout.table' },
  grid: { Icon: LayoutGrid, label: 'filters.layout.grid' },
};

function LayoutSwitch({ current }: { current: ListLayout }) {
  const t = useText();
  const query = useQuery();
  function choose(view: ListLayout) {
    rememberLayout(view);
    query.set({ view, page: undefined }, { replace: true });
  }
  return (
    <div role="group" aria-label={t('filters.layout')} className={sortBar}>
      {LIST_LAYOUTS.map((layout) => {
        const { Icon, label } = LAYOUTS[layout];
        return (
          <button
            key={layout}
            type="button"
            aria-label={t(label)}
            title={t(label)}
            aria-pressed={layout === current}
            className={sortOption}
            onClick={() => choose(layout)}
          >
            <Icon size={16} />
          </button>
        );
      })}
    </div>
  );
}

/** Each choice applies at once, as it does in the sidebar, and the button tells what the list then holds. */
function FilterDialog({ listing, onClose }: { listing: Listing; onClose: () => void }) {
  const t = useText();
  const countText = useCountText(listing);
  return (
    <Dialog title={t('filters.title')} size="sm" onClose={onClose}>
      <FilterPanel listing={listing} />
      {useSeesPrices() && (
        <FilterGroup name={t('listing.price')} isOpenAtFirst>
          <PriceFilter />
        </FilterGroup>
      )}
      <div className={css.dialogActions}>
        <Button fullWidth aria-live="polite" onClick={onClose}>
          {t('filters.show', { items: countText(listing.total) })}
        </Button>
      </div>
    </Dialog>
  );
}

export function ListToolbar({ listing }: { listing: Listing }) {
  const t = useText();
  const countText = useCountText(listing);
  const seesPrices = useSeesPrices();
  const [isFiltering, setFiltering] = useState(false);
  return (
    <div className={css.toolbar}>
      <Button
        variant="secondary"
        size="sm"
        icon={SlidersHorizontal}
        className={css.openFilters}
        onClick={() => setFiltering(true)}
      >
        {t('filters.title')}
      </Button>
      {isFiltering && <FilterDialog listing={listing} onClose={() => setFiltering(false)} />}
      <div className={css.sorts}>
        <SortBar />
      </div>
      {seesPrices && (
        <div className={css.priceFilter}>
          <PriceFilter />
        </div>
      )}
      {!seesPrices && listing.isTable && <PriceWithheld className={css.withheld} />}
      <p role="status" className={css.count}>
        {countText(listing.total)}
      </p>
      <LayoutSwitch current={listing.isTable ? 'table' : 'grid'} />
    </div>
  );
}
