import { useEffect, useState } from 'react';
import { useIntl } from 'react-intl';
import { fromWireDate } from '../contract/dates';
import { useEnvironment } from './environment';

/** The server's time, renewed every second until `until` has passed. */
export function useNow(until = Number.POSITIVE_INFINITY): number {
  const { clock } = useEnvironment();
  const [now, setNow] = useState(clock.now);
  const ticking = now < until;

  useEffect(() => {
    if (!ticking) return undefined;
    const timer = setInterval(() => setNow(clock.now()), 1000);
    return () => clearInterval(timer);
  }, [clock, ticking]);
  return now;
}

/** Formats a wire date in the viewer's zone. A blank date gives "". */
export function useDateText(): (wireDate: string, precision?: 'day' | 'minute') => string {
  const intl = useIntl();
  return (wireDate, precision = 'day') => {
    const time = fromWireDate(wireDate);
    if (time === undefined) return '';
    return intl.formatDate(time, {
      dateStyle: 'medium',
      timeStyle: precision === 'minute' ? 'short' : undefined,
    });
  };
}
