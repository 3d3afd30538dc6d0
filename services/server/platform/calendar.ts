import { fromWireDate, toWireDate } from '../../contract/dates';
import { HOUR, later } from './durations';
import { invalid } from './errors/refusal';

const dayAt = (time: Date, offsetHours: number) =>
  later(time, offsetHours * HOUR)
    .toISOString()
    .slice(0, 10);

/** The date in the last time zone, and in the first. */
export const daysAt = (time: Date) => ({ earliestDay: dayAt(time, -12), latestDay: dayAt(time, 14) });

/** Reads the wire date in the parameter `name`. It refuses 30 February, which `Date` takes for a day in March. */
export function readWireDate(written: string, name: string): Date {
  const time = fromWireDate(written);
  if (time !== undefined && toWireDate(time).startsWith(written.trim().slice(0, 10))) return new Date(time);
  throw invalid('error.parameterInvalid', { name });
}
