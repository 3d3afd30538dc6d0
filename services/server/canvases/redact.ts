// Editors copy whole product records into a canvas, prices included. Those copies must not reach
// a viewer who may not see prices, whichever block or link they are in.

/** A coupon's amounts are not prices. */
const PRICE_KEY = /^(?!fullMoney$|reduceMoney$).*(?:price|money)s?$/i;
/** In a product record, these may spell out a member's or a bundle's price. */
const PRODUCT_TERMS = new Set(['discount', 'rules']);

function zeroed(value: unknown): unknown {
  if (typeof value === 'number') return 0;
  if (typeof value === 'string') return /\d/.test(value) ? '0' : value;
  return Array.isArray(value) ? value.map(zeroed) : value;
}

function redactField(this: object, key: string, value: unknown): unknown {
  if (PRICE_KEY.test(key) || (PRODUCT_TERMS.has(key) && 'productId' in this)) return zeroed(value);
  // JSON that was encoded twice.
  return typeof value === 'string' && /^\s*[[{]\s*["[{]/.test(value) ? redactPrices(value) : value;
}

export function redactPrices(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json.replace(/^\uFEFF/, ''), redactField));
  } catch {
    // There is no telling which numbers are prices. It stays unreadable, which the storefront reports.
    return json.replaceAll(/\d/g, '0');
  }
}
