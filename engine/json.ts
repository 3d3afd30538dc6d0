export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** Servers write a missing value as null, "", 0, false, [] or {}, and not always the one that fits. */
export const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === 'object' && Object.keys(value).length === 0);

/** The value itself if it is an object, else an empty one: for reading into old shapes. */
export const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** A number, or a number in a string. */
export function numberIn(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

const MAX_ID = 2 ** 31 - 1;

/** A record's id: a positive whole number. */
export function idIn(value: unknown): number | undefined {
  const id = numberIn(value);
  return id !== undefined && Number.isInteger(id) && id > 0 && id <= MAX_ID ? id : undefined;
}

export const textIn = (value: unknown): string => (typeof value === 'string' ? value : '');
