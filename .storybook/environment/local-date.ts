const MINUTE_MS = 60_000;

/** As a `datetime-local` input writes it, in the reader's zone. */
export const localDateText = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
