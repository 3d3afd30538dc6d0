/** The browser's time zone as reports take it, in minutes east of UTC. */
export const browserOffset = (): number => -new Date().getTimezoneOffset();
