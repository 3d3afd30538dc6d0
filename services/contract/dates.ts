// Wire dates are `yyyy-MM-dd HH:mm:ss` in GMT+8, with no offset written.
const WIRE_OFFSET_MS = 8 * 60 * 60 * 1000;

/** Milliseconds since the epoch, or undefined for a blank or unreadable date. */
export function fromWireDate(text: string): number | undefined {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?))?$/.exec(text.trim());
  const time = parts ? Date.parse(`${parts[1]}T${parts[2] ?? '00:00'}+08:00`) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

export function toWireDate(time: Date | number | null | undefined): string {
  if (time === null || time === undefined) return '';
  return new Date(Number(time) + WIRE_OFFSET_MS).toISOString().slice(0, 19).replace('T', ' ');
}
