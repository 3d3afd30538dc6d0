import { MAX_KEYWORD_LENGTH } from '../../services/contract/search-limits';

/**
 * Fits pasted text into the search box. Search ignores punctuation, so a long part number loses that
 * first: its last characters, which tell it from its neighbours, are the ones worth keeping.
 */
export function fitKeyword(pasted: string): string {
  const text = pasted.trim().replace(/\s+/g, ' ');
  const isLongPartNumber = text.length > MAX_KEYWORD_LENGTH && /\d/.test(text) && !text.includes(' ');
  const kept = isLongPartNumber ? text.replace(/[^\p{L}\p{N}]/gu, '') : text;
  // The cut must not leave half of a surrogate pair.
  return kept.slice(0, MAX_KEYWORD_LENGTH).replace(/\p{Surrogate}$/u, '');
}
