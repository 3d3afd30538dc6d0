// Building blocks for requests. Numbers may arrive as strings and id lists as "1,2", in a query or a body.
import * as z from 'zod/mini';
import { MAX_IDS, MAX_PAGE_SIZE } from './lists';

const MAX_ID = 2 ** 31 - 1;

const toNumber = (value: unknown) => (typeof value === 'string' && value.trim() ? Number(value) : value);

// These two stand in for `z.int` and `z.refine`, which would add to every buyer's first load.
export const isWhole: z.core.CheckFn<number> = ({ value, issues }) => {
  if (!Number.isInteger(value)) issues.push({ code: 'invalid_type', expected: 'int', input: value });
};

/* @__NO_SIDE_EFFECTS__ */
export const holds =
  <Value>(rule: (value: Value) => boolean): z.core.CheckFn<Value> =>
  ({ value, issues }) => {
    if (!rule(value)) issues.push({ code: 'custom', input: value });
  };

/* @__NO_SIDE_EFFECTS__ */
export const integer = (min: number, max: number) =>
  z.pipe(z.transform(toNumber), z.number().check(isWhole, z.gte(min), z.lte(max)));

/* @__NO_SIDE_EFFECTS__ */
export const text = (maxLength: number) => z.string().check(z.trim(), z.maxLength(maxLength));

/* @__NO_SIDE_EFFECTS__ */
export const requiredText = (maxLength: number) => text(maxLength).check(z.minLength(1));

/** May be left out; "" and null count as left out. */
/* @__NO_SIDE_EFFECTS__ */
export const optional = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.optional(
    z.pipe(
      z.transform((value: unknown): unknown => (value === '' || value === null ? undefined : value)),
      z.optional(schema),
    ),
  );

export const id = integer(1, MAX_ID);

/** An id that may be left out. Clients echo 0 for none, so 0 is accepted too. */
export const optionalId = optional(integer(0, MAX_ID));

export const flag = integer(0, 1);

/** Money in major units. */
export const amount = z.pipe(z.transform(toNumber), z.number().check(z.gte(0), z.lte(1e13)));

function toList(value: unknown): unknown {
  if (typeof value === 'string') return value.split(',').filter(Boolean);
  return typeof value === 'number' ? [value] : value;
}

export const ids = z.pipe(z.transform(toList), z.array(id).check(z.maxLength(MAX_IDS)));

export const paged = { page: optional(integer(1, 1_000_000)), pageSize: optional(integer(1, MAX_PAGE_SIZE)) };

/** `type` sorts by price and outranks `volume`, which sorts by sales. */
export const sorted = { type: optional(integer(0, 2)), volume: optional(integer(0, 2)) };
