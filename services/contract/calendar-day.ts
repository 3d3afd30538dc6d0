import * as z from 'zod/mini';
import { holds } from './params';

/** A date carries 31 April over into May, so the day must come back as it was written. */
function isCalendarDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** `yyyy-MM-dd`, in no time zone. It stands in for `z.iso.date`, which would add to every buyer's first load. */
export const calendarDay = z
  .string()
  .check(holds(isCalendarDay))
  .register(z.globalRegistry, { format: 'date' });
