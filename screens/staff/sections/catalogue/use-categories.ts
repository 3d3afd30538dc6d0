import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getCategoryRecords, type CategoryRecord } from '../../../../services/contract/staff/categories';
import { useNames } from '../../form/use-names';

/** A category with all that is below it, from the tree in its listed order. */
export function subtreeOf(category: CategoryRecord, all: CategoryRecord[]): CategoryRecord[] {
  const following = all.slice(all.findIndex(({ id }) => id === category.id) + 1);
  const end = following.findIndex(({ depth }) => depth <= category.depth);
  return [category, ...(end < 0 ? following : following.slice(0, end))];
}

/** Returns the category tree, and each category as a choice that is named by its whole path. */
export function useCategories() {
  const { read } = useNames();
  const state = useApi(request(getCategoryRecords), { revalidateOnFocus: true });
  const paths = new Map<number, string>();
  const choices = (state.data ?? []).map(({ id, parentId, depth, name }) => {
    const path = [paths.get(parentId), read(name)].filter(Boolean).join(' › ');
    paths.set(id, path);
    return { id, depth, name: path };
  });
  return { state, choices };
}
