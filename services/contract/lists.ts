export const MAX_PAGE_SIZE = 100;
export const MAX_IDS = 500;
export const SortOrder = { ascending: 1, descending: 2 } as const;
