import { X } from 'lucide-react';
import { useText } from '../../../i18n';
import type { Listing } from '../../../services/contract/catalogue/listing';
import * as css from './filtered-list.css';
import { useChosenFilters, type ChosenFilter } from './use-filter-texts';
import { useFilters } from './use-filters';

export function ChosenFilters({ listing, onRemoved }: { listing: Listing; onRemoved: () => void }) {
  const t = useText();
  const filters = useFilters();
  const chosen = useChosenFilters(listing);
  if (chosen.length === 0) return null;

  function remove(filter?: ChosenFilter) {
    if (!filter) filters.removeAll();
    else if (filter.value === undefined) filters.remove([filter.key]);
    else filters.toggle(filter.key, filter.value);
    onRemoved();
  }
  return (
    <div role="group" aria-label={t('filters.chosen')} className={css.chosen}>
      {chosen.map((filter) => (
        <button
          key={`${filter.key}:${filter.value}`}
          type="button"
          aria-label={t('filters.remove', { filter: filter.label })}
          className={css.chosenChip}
          onClick={() => remove(filter)}
        >
          {filter.label}
          <X size={14} />
        </button>
      ))}
      {chosen.length > 1 && (
        <button type="button" className={css.clear} onClick={() => remove()}>
          {t('filters.clear')}
        </button>
      )}
    </div>
  );
}
