// Reports count days and months in the caller's time zone, which is a fixed number of minutes east of UTC.
import { MINUTE } from '../../platform/durations';

const WIRE_OFFSET = 480;

export interface Zone {
  minutes: number;
  /** As in `UTC+8` or `UTC-3:30`. */
  name: string;
  /** `yyyy-MM-dd HH:mm`, or '' for no time. */
  show: (time: Date | null) => string;
  /** The instant at which a day, `yyyy-MM-dd`, begins. */
  startOf: (day: string) => Date;
}

export function zoneOf(minutes = WIRE_OFFSET): Zone {
  const [hours, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return {
    minutes,
    name: `UTC${minutes < 0 ? '-' : '+'}${hours}${rest ? `:${String(rest).padStart(2, '0')}` : ''}`,
    show: (time) =>
      time ? new Date(time.getTime() + minutes * MINUTE).toISOString().slice(0, 16).replace('T', ' ') : '',
    startOf: (day) => new Date(Date.parse(day) - minutes * MINUTE),
  };
}
