// Storage can be blocked or full, and anything may be in it. None of that may stop the page.
import type * as z from 'zod/mini';

type Area = 'localStorage' | 'sessionStorage';

export function readStored(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function readStoredJson<Value>(
  area: Area,
  key: string,
  shape: z.ZodMiniType<Value>,
): Value | undefined {
  try {
    return shape.parse(JSON.parse(readStored(area, key) ?? ''));
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. */
export function writeStored(area: Area, key: string, value: string | undefined): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {
    // The choice then lasts only until the page is closed.
  }
}
