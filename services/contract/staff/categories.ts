// The category tree at the staff desk.
import type * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { int, list, nothing, text } from '../wire';
import { record, recordParam, revision, saveEndpoint, texts } from './editable';

export const CATEGORY_LEVELS = 3;

const categoryRecord = record({
  /** 0 at the top. */
  parentId: int,
  name: texts,
  image: text,
  /** 1 at the top. */
  depth: int,
  /** Its own, without those of the categories below it. */
  productCount: int,
});
export type CategoryRecord = z.output<typeof categoryRecord>;

/** The whole tree in its order, each category before those below it. */
export const getCategoryRecords = staffEndpoint(
  'GET',
  '/staff/category/getAll',
  'catalogue:read',
  {},
  list(categoryRecord),
);

/** A new category, or one with another parent, goes to the end. What is below a category moves with it. */
export const saveCategory = saveEndpoint('category', 'catalogue:write', {
  parentId: param.optionalId,
  name: recordParam.name,
  image: recordParam.picture,
});

/** Puts a category just before one with the same parent. */
export const reorderCategory = staffEndpoint(
  'POST',
  '/staff/category/reorder',
  'catalogue:write',
  { id: param.id, beforeId: param.id },
  nothing,
);

/** Refused while categories are below it. Its products need another category, `moveToId`. */
export const deleteCategory = staffEndpoint(
  'POST',
  '/staff/category/delete',
  'catalogue:write',
  { id: param.id, revision, moveToId: param.optionalId },
  nothing,
);
