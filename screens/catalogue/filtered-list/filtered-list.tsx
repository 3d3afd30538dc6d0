import { useRef, type ReactNode } from 'react';
import { Callout } from '../../../blocks/kit/ui/callout';
import { ErrorMessage, StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { PagedList } from '../../shared/lists/paged-list';
import { ChosenFilters } from './chosen-filters';
import { FilterPanel } from './filter-panel';
import * as css from './filtered-list.css';
import { ListSkeleton } from './list-skeleton';
import { ListToolbar } from './list-toolbar';
import { NoMatch } from './no-match';
import { StockedGrid } from './stocked-grid';
import { TaxNote } from './tax-note';
import type { FilteredListState } from './use-filtered-list';
import { useFilters } from './use-filters';
import { VariantTable } from './variant-table';

interface FilteredListProps {
  state: FilteredListState;
  /** Shown when there is nothing to list even without filters. */
  empty?: ReactNode;
}

/** A list as a table or a grid, beside its filters. */
export function FilteredList({ state, empty }: FilteredListProps) {
  const t = useText();
  const filters = useFilters();
  const results = useRef<HTMLElement>(null);
  const { data: listing, error, refresh, isOutdated } = state;
  const failure = <ErrorMessage error={error} onRetry={refresh} />;
  if (!listing) return error ? failure : <ListSkeleton />;

  const hasFailed = isOutdated && error !== undefined;
  if (listing.total === 0 && listing.remedies.length === 0) {
    if (isOutdated) return hasFailed ? failure : <ListSkeleton />;
    return empty ?? <StateMessage title={t('listing.empty')} />;
  }

  // A control that removes filters goes with them, so it hands the focus on.
  const focusResults = () => results.current?.focus({ preventScroll: true });
  return (
    <div className={css.layout}>
      <section aria-label={t('filters.title')} className={css.sidebar}>
        <button type="button" className={css.skip} onClick={focusResults}>
          {t('filters.skip')}
        </button>
        <FilterPanel listing={listing} />
      </section>
      <section ref={results} tabIndex={-1} aria-label={t('filters.results')} className={css.results}>
        <ListToolbar listing={listing} />
        {filters.isMalformed && (
          <Callout tone="warning" role="status" className={css.note}>
            {t('filters.malformed')}
          </Callout>
        )}
        <div className={css.aboveList}>
          <ChosenFilters listing={listing} onRemoved={focusResults} />
          {listing.total > 0 && <TaxNote tax={listing.tax} className={css.tax} />}
        </div>
        {hasFailed ? (
          failure
        ) : (
          <div aria-busy={isOutdated} className={css.page}>
            <PagedList
              state={state}
              pageSize={listing.pageSize}
              empty={<NoMatch listing={listing} onRemoved={focusResults} />}
            >
              {(items) =>
                listing.isTable ? <VariantTable listing={listing} /> : <StockedGrid items={items} />
              }
            </PagedList>
          </div>
        )}
      </section>
    </div>
  );
}
