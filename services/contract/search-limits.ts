/** What the search box holds. Any part of a part number finds it, so a longer one may be cut off. */
export const MAX_KEYWORD_LENGTH = 20;
