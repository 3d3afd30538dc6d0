// Building blocks for what staff edit. A list gives whole records, and a record is saved as it was listed.
// In both directions an amount or a limit of 0 means none.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { byLanguage, byMarket } from '../by-market-or-language';
import * as param from '../params';
import { MAX_LOOKUP_LENGTH } from '../catalogue/search-limits';
import { dictionary, int, nothing, object, page, price, text } from '../wire';
import { matches, maxDecimals } from './checks';
import type { Needed } from './permissions';

export const MAX_COUNT = 1_000_000_000;
export const MAX_LEAD_TIME_DAYS = 999;
const MAX_ITEMS = 2000;

/** By language key. */
export const texts = dictionary(text);
/** By market code, each in its market's currency. */
export const prices = dictionary(price);

/* @__NO_SIDE_EFFECTS__ */
const textsUpTo = (maxLength: number) => byLanguage(param.text(maxLength));

/** The parameters that records share. */
export const recordParam = {
  /** Needs a text in one language at least. */
  name: textsUpTo(300).check(param.holds((name) => Object.values(name).some(Boolean))),
  brief: textsUpTo(2000),
  html: textsUpTo(100_000),
  amounts: byMarket(param.amount),
  count: param.integer(0, MAX_COUNT),
  percentOff: z.number().check(z.gte(0), z.lte(99.99), maxDecimals(2)),
  picture: param.text(2000).check(matches(/^(?:$|\/|https?:\/\/)/i)),
  date: param.requiredText(19),
};

/* @__NO_SIDE_EFFECTS__ */
export const distinct = <Item extends z.ZodMiniType<{ id: number }>>(item: Item) =>
  z.array(item).check(
    z.maxLength(MAX_ITEMS),
    param.holds((items) => new Set(items.map(({ id }) => id)).size === items.length),
  );

/** Identifies the version of a record that was read. A change based on an older version is refused. */
export const revision = param.optional(param.text(50));

/** Names one opening of a desk form. Once a change is saved under it, the next is refused with `alreadySaved`. */
export const FORM_KEY_HEADER = 'Volute-Form-Key';

/* @__NO_SIDE_EFFECTS__ */
export const record = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  object({ ...shape, id: int, revision: text });

export interface StaffRecord {
  id: number;
  revision: string;
}

const listParams = {
  id: param.optionalId,
  shopId: param.optionalId,
  search: param.optional(param.text(MAX_LOOKUP_LENGTH)),
  ...param.paged,
};
export type RecordQuery = z.output<z.ZodMiniObject<typeof listParams>>;

/* @__NO_SIDE_EFFECTS__ */
export const listEndpoint = <Row extends z.ZodMiniType>(subject: string, permission: Needed, row: Row) =>
  staffEndpoint('GET', `/staff/${subject}/getAll`, permission, listParams, page(row));

/** Without an id, it creates a record. */
/* @__NO_SIDE_EFFECTS__ */
export const saveEndpoint = <Shape extends z.core.$ZodShape>(
  subject: string,
  permission: Needed,
  shape: Shape,
) =>
  staffEndpoint(
    'POST',
    `/staff/${subject}/save`,
    permission,
    { ...shape, id: param.optionalId, revision },
    object({ id: int }),
  );

/* @__NO_SIDE_EFFECTS__ */
export const deleteEndpoint = (subject: string, permission: Needed) =>
  staffEndpoint('POST', `/staff/${subject}/delete`, permission, { id: param.id, revision }, nothing);
