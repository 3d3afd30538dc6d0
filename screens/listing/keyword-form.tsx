import { useState, type SubmitEvent } from 'react';
import { Button } from '../../blocks/kit/button';
import { useText } from '../../i18n';
import { useQuery } from '../../services/client';
import { MAX_KEYWORD_LENGTH } from '../../services/contract/search-limits';
import * as css from './listing.css';

/** The words that the list on screen is narrowed by; "" for none. */
export const useKeyword = (): string => useQuery().text('keyword')?.trim() ?? '';

export function KeywordForm({
  label,
  maxLength = MAX_KEYWORD_LENGTH,
}: {
  label: string;
  maxLength?: number;
}) {
  const t = useText();
  const query = useQuery();
  const keyword = useKeyword();
  const [edit, setEdit] = useState<{ of: string; draft: string }>();
  const draft = edit?.of === keyword ? edit.draft : keyword;

  function apply(words: string) {
    setEdit(undefined);
    query.set({ keyword: words.trim(), page: undefined });
  }

  function confirm(event: SubmitEvent) {
    event.preventDefault();
    apply(draft);
  }

  return (
    <form className={css.keywordForm} onSubmit={confirm}>
      <input
        aria-label={label}
        placeholder={label}
        enterKeyHint="search"
        maxLength={maxLength}
        className={css.input}
        value={draft}
        onChange={({ target }) => setEdit({ of: keyword, draft: target.value })}
      />
      <Button type="submit" size="sm" variant="secondary">
        {t('kit.confirm')}
      </Button>
      <Button size="sm" variant="ghost" onClick={() => apply('')}>
        {t('listing.keyword.clear')}
      </Button>
    </form>
  );
}
