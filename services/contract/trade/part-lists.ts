// Named lists, which a company's members share. A list holds rows as quick order does, and no prices: check and
// order them with the `/quickOrder` calls. These calls need `Feature.partLists`.
import type * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { bool, date, int, list, nothing, object, text } from '../wire';
import { entries, entry } from './quick-order';

export const MAX_LISTS = 200;
export const MAX_LIST_NAME_LENGTH = 80;

const summaryFields = {
  listId: int,
  name: text,
  rowCount: int,
  /** Every change raises it. */
  version: int,
  updateTime: date,
  /** The name of whoever changed it last. */
  updatedBy: text,
};

/** A private list is one that a member made before joining. Colleagues do not see it. */
const listSummary = object({ ...summaryFields, isPrivate: bool });
export type ListSummary = z.output<typeof listSummary>;

const partList = object({ ...summaryFields, rows: list(entry) });
export type PartList = z.output<typeof partList>;

const listId = param.id;
const name = param.requiredText(MAX_LIST_NAME_LENGTH);
/** A call that sends an earlier version than the list's is refused, so a repeat does nothing twice. */
const version = param.id;

/** All of them, the last changed first. */
export const getPartLists = endpoint('GET', '/lists/getAll', 'signedIn', {}, list(listSummary));

export const getPartList = endpoint('GET', '/lists/getById', 'signedIn', { listId }, partList);

/** The rows are numbered anew. A name that another list has is refused. */
export const createPartList = endpoint(
  'POST',
  '/lists/create',
  'signedIn',
  { name, rows: entries },
  object({ listId: int }),
);

export const addListRows = endpoint(
  'POST',
  '/lists/addRows',
  'signedIn',
  { listId, version, rows: entries },
  nothing,
);

/** Replaces the row `seen`, or removes it when `row` is left out. Changes to other rows do not stop it. */
export const changeListRow = endpoint(
  'PUT',
  '/lists/changeRow',
  'signedIn',
  { listId, seen: entry, row: param.optional(entry) },
  nothing,
);

export const renamePartList = endpoint(
  'PUT',
  '/lists/rename',
  'signedIn',
  { listId, name, seenName: name },
  nothing,
);

export const deletePartList = endpoint('DELETE', '/lists/delete', 'signedIn', { listId, version }, nothing);
