// Users' text, made fit to be quoted in a message.
import { MAX_CELL_LENGTH } from '../../contract/trade/quick-order';

const MAX_LISTED = 20;

export const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ');

/** Puts the text on one line, and ends it with an ellipsis if it is cut. */
export function truncate(whole: string, maxLength = MAX_CELL_LENGTH): string {
  const text = oneLine(whole);
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

export const formatList = (items: (string | number)[]): string =>
  [...items.slice(0, MAX_LISTED), ...(items.length > MAX_LISTED ? ['…'] : [])].join(', ');
