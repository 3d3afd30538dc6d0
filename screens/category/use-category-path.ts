import { useApi } from '../../services/client';
import { getClassifyTree, type Category } from '../../services/contract/categories';
import { request } from '../../services/contract/endpoint';
import { pathTo } from './category-path';

/** The tree is undefined, and the path empty, until the tree has loaded. */
export function useCategoryPath(classifyId: number): { tree: Category[] | undefined; path: Category[] } {
  const { data: tree } = useApi(request(getClassifyTree), { revalidateIfStale: false });
  return { tree, path: pathTo(tree ?? [], classifyId) };
}
