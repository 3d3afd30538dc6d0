export interface Clock {
  /** Milliseconds since the epoch. */
  now: () => number;
}

/** The Date header is rounded to a second and arrives late, so a smaller difference is noise. */
const TOLERANCE_MS = 3000;

/** A clock that follows the server's, so that a countdown is right on a machine whose own clock is not. */
export function createServerClock(): Clock & { observe: (serverTime: number) => void } {
  let offset = 0;
  const now = () => Date.now() + offset;
  return {
    now,
    observe(serverTime) {
      if (Math.abs(serverTime - now()) > TOLERANCE_MS) offset = serverTime - Date.now();
    },
  };
}
