import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { CATEGORY_TREE_PATH, ROOT_CATEGORIES_PATH } from '../first-call-paths';
import { optionalId } from '../params';
import { int, list, object, text } from '../wire';

export interface Category {
  classifyId: number;
  classifyPid: number;
  classifyName: string;
  classifyImage: string;
  childs: Category[];
}

const category: z.ZodMiniType<Category> = object({
  classifyId: int,
  classifyPid: int,
  classifyName: text,
  classifyImage: text,
  get childs() {
    return list(category);
  },
});

/** Without an id: the roots, with no children. With one: its children, each with theirs. */
export const getFirstClassify = endpoint(
  'GET',
  ROOT_CATEGORIES_PATH,
  'anyone',
  { classifyId: optionalId },
  list(category),
);

export const getClassifyTree = endpoint('GET', CATEGORY_TREE_PATH, 'anyone', {}, list(category));
