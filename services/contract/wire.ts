// Building blocks for replies. The protocol has no null: servers write "", 0, [] or {} instead, and not
// always the one that fits the field. Any of them reads as the field's empty value; a wrong value fails.
import * as z from 'zod/mini';

export const isBlank = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

/* @__NO_SIDE_EFFECTS__ */
const tolerant = <Schema extends z.ZodMiniType>(schema: Schema, tidy: (value: unknown) => unknown) =>
  z.pipe(z.transform(tidy), schema);

function toNumber(value: unknown): unknown {
  if (isBlank(value)) return 0;
  return typeof value === 'string' || typeof value === 'boolean' ? Number(value) : value;
}

export const text = tolerant(z.string(), (value) => {
  if (isBlank(value)) return '';
  return typeof value === 'number' ? String(value) : value;
});

/** `yyyy-MM-dd HH:mm:ss` in GMT+8; see `dates.ts`. */
export const date = text;

/** Ids, counts, codes and 0/1 flags. An id of 0 means none. */
export const int = tolerant(z.number(), toNumber);

/** A code whose 0 has a meaning of its own, so that a blank must not be read as 0. */
export const optionalInt = tolerant(z.optional(z.number()), (value) =>
  isBlank(value) ? undefined : toNumber(value),
);

/** Weights, rates and coupon amounts: decimals that anyone may see. */
export const decimal = tolerant(z.number(), toNumber);

/** Money in major units that only approved buyers may see. The server withholds every field with this metadata. */
export const price = tolerant(z.number(), toNumber).register(z.globalRegistry, { isPrice: true });

export const bool = tolerant(z.boolean(), (value) =>
  isBlank(value) || value === 0 ? false : value === 1 || value,
);

/** The reply of a call that has no payload. */
export const nothing = z.transform((): void => undefined);

/* @__NO_SIDE_EFFECTS__ */
export const list = <Item extends z.ZodMiniType>(item: Item) =>
  tolerant(z.array(item), (value) => (isBlank(value) || value === 0 ? [] : value));

/* @__NO_SIDE_EFFECTS__ */
export const object = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  tolerant(z.object(shape), (value) => (isBlank(value) ? {} : value));

/* @__NO_SIDE_EFFECTS__ */
export const dictionary = <Value extends z.ZodMiniType>(entry: Value) =>
  tolerant(z.catchall(z.object({}), entry), (value) => (isBlank(value) ? {} : value));

/* @__NO_SIDE_EFFECTS__ */
export const page = <Item extends z.ZodMiniType>(item: Item) => object({ total: int, list: list(item) });
