import { useSetAtom } from 'jotai';
import { Search, X } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { browsing } from 'virtual:catalogues';
import { useLocation } from 'wouter';
import { IconButton } from '../../../blocks/kit/ui/button';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { persistedAtom, useQuery } from '../../../services/client';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import * as css from './search-box.css';

export type Scope = 'product' | 'shop';

const suggestions = lazyView(() => import('../../shared/search/search-suggestions'), [browsing]);
const scopeOf = (value: string | undefined): Scope => (value === 'shop' ? 'shop' : 'product');

/** Safari ends the composition before its Enter arrives, and marks that key only with this code. */
const INPUT_METHOD_KEY_CODE = 229;

/** The Enter key that accepts an input method's candidate must not submit the search. */
function ignoreInputMethod(event: KeyboardEvent) {
  if (!event.nativeEvent.isComposing && event.nativeEvent.keyCode !== INPUT_METHOD_KEY_CODE) return;
  if (event.key === 'Enter') event.preventDefault();
}

/** Holds the typed keyword and scope, and resets them whenever the search in the URL changes. */
function useDraft() {
  const query = useQuery();
  const searched = { keyword: query.text('keyword') ?? '', scope: scopeOf(query.text('searchVal')) };
  const source = paths.search(searched.keyword, searched.scope);
  const [draft, setDraft] = useState({ ...searched, source });
  if (draft.source !== source) setDraft({ ...searched, source });
  return [draft, (change: Partial<typeof searched>) => setDraft({ ...draft, ...change })] as const;
}

export function SearchBox() {
  const t = useText();
  const [, navigate] = useLocation();
  const setPersisted = useSetAtom(persistedAtom);
  const [{ keyword, scope }, edit] = useDraft();
  const input = useRef<HTMLInputElement>(null);
  const [suggestingFor, suggestFor] = useState<HTMLInputElement | null>(null);

  function search(event: SyntheticEvent) {
    event.preventDefault();
    suggestFor(null);
    setPersisted((state) => ({ ...state, searchObj: { keyword: keyword.trim(), searchVal: scope } }));
    navigate(paths.search(keyword.trim(), scope));
  }

  function type(text: string) {
    edit({ keyword: text });
    suggestFor(input.current);
  }

  function clear() {
    type('');
    input.current?.focus();
  }

  return (
    <form role="search" className={css.box} onSubmit={search}>
      <select
        aria-label={t('shell.search.scope')}
        className={css.scope}
        value={scope}
        onChange={(event) => edit({ scope: scopeOf(event.target.value) })}
      >
        <option value="product">{t('shell.search.products')}</option>
        <option value="shop">{t('shell.search.shops')}</option>
      </select>
      <input
        ref={input}
        role="combobox"
        aria-expanded={false}
        aria-controls={undefined}
        aria-autocomplete="list"
        aria-label={t('shell.search')}
        placeholder={t(scope === 'shop' ? 'shell.search.shopHint' : 'shell.search.productHint')}
        autoComplete="off"
        enterKeyHint="search"
        spellCheck={false}
        className={css.input}
        value={keyword}
        onChange={(event) => type(event.target.value)}
        onKeyDown={ignoreInputMethod}
        onFocus={() => suggestFor(input.current)}
        onBlur={() => suggestFor(null)}
      />
      {keyword && <IconButton icon={X} size="sm" label={t('shell.search.clear')} onClick={clear} />}
      <button type="submit" aria-label={t('shell.search')} className={css.submit}>
        <Search size={19} />
      </button>
      {suggestingFor && (
        <Lazy
          view={suggestions}
          props={{ input: suggestingFor, keyword: keyword.trim(), scope, onClose: () => suggestFor(null) }}
        />
      )}
    </form>
  );
}
