// Every screen loads the category and search screens with the router, so the filters and the table come separately.
import { ErrorMessage } from '../../../blocks/kit/ui/state-message';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import type { FilteredListProps } from './filtered-list';
import { ListSkeleton } from './list-skeleton';

const view = lazyView(() => import('./filtered-list'));

const failure = (retry: () => void, error: unknown) => <ErrorMessage error={error} onRetry={retry} />;

export const LazyFilteredList = (props: FilteredListProps) => (
  <Lazy view={view} props={props} pending={<ListSkeleton />} failure={failure} />
);
