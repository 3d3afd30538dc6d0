import { useApi } from '../../services/client';
import { getClassifyTree } from '../../services/contract/categories';
import { request } from '../../services/contract/endpoint';
import { pathTo } from './category-path';

/** The tree is undefined, and the path empty, until the tree has loaded. */
export function useCategoryPath(classifyId: number) {
  const { data: tree, loading } = useApi(request(getClassifyTree), { revalidateIfStale: false });
  return { tree, loading, path: pathTo(tree ?? [], classifyId) };
}
