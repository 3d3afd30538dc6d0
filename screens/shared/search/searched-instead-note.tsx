import { Callout } from '../../../blocks/kit/ui/callout';
import { useText } from '../../../i18n';
import { MAX_KEYWORD_LENGTH } from '../../../services/contract/catalogue/search-limits';
import type { Search } from './use-search';
import * as css from './keyword-form.css';

/** Tells the buyer when something other than their text was searched for: its correction, or only its start. */
export function SearchedInsteadNote({ search: { text, keyword, isCorrected } }: { search: Search }) {
  const t = useText();
  if (keyword === undefined || keyword === text) return null;
  return (
    <Callout tone={isCorrected ? 'accent' : 'warning'} role="status" className={css.searchNote}>
      {isCorrected
        ? t('listing.keyword.corrected', { text, keyword })
        : t('listing.keyword.shortened', { keyword, max: MAX_KEYWORD_LENGTH })}
    </Callout>
  );
}
