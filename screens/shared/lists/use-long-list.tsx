import { useDeferredValue, useMemo, useState } from 'react';
import { TextField } from '../../../blocks/kit/forms/field';
import { muted } from '../../../blocks/kit/theme/text.css';
import { Pagination, usePage } from '../../../blocks/kit/ui/pagination';
import { useText } from '../../../i18n';
import { useQuery } from '../../../services/client';
import * as css from './data-table.css';

/** A list with more items than this is drawn densely, and can be searched. */
const MAX_SHORT_LIST = 8;
const PAGE_SIZE = 100;

/** Case, accents, width and punctuation do not count, as in the mall's own search. */
const folded = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}\s]/gu, '');

interface LongListOptions<Item> {
  /** The texts in which an item is found. Give the same function on every render. */
  textsOf: (item: Item) => string[];
  searchLabel: string;
  /** The query value that holds the page, when a screen has several lists. */
  pageName?: string;
}

/** Searches and pages a list that the browser holds whole, so that thousands of items cost no more to draw than a page. */
export function useLongList<Item>(items: readonly Item[], options: LongListOptions<Item>) {
  const { textsOf, searchLabel, pageName = 'page' } = options;
  const t = useText();
  const query = useQuery();
  const [typed, setTyped] = useState('');
  const wanted = folded(useDeferredValue(typed)).trim();
  const isSearched = wanted !== '';

  const texts = useMemo(
    () => (isSearched ? items.map((item) => folded(textsOf(item).join(' '))) : []),
    [items, textsOf, isSearched],
  );
  const found = useMemo(() => {
    const words = wanted.split(/\s+/);
    return wanted ? items.filter((_, index) => words.every((word) => texts[index]?.includes(word))) : items;
  }, [items, texts, wanted]);

  const askedPage = usePage(pageName);
  const page = Math.max(1, Math.min(askedPage, Math.ceil(found.length / PAGE_SIZE)));
  const isLong = items.length > MAX_SHORT_LIST;

  function search(text: string) {
    setTyped(text);
    if (askedPage > 1) query.set({ [pageName]: undefined }, { replace: true });
  }

  return {
    isLong,
    isSearched,
    /** Every item that matches, on whichever page. */
    found,
    shown: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    searchField: (isLong || typed !== '') && (
      <>
        <TextField
          hideLabel
          type="search"
          label={searchLabel}
          placeholder={searchLabel}
          autoComplete="off"
          className={css.search}
          value={typed}
          onChange={({ target }) => search(target.value)}
        />
        <span role="status" className={muted}>
          {isSearched && t('longList.found', { count: found.length, total: items.length })}
        </span>
      </>
    ),
    pagination: found.length > PAGE_SIZE && (
      <Pagination total={found.length} pageSize={PAGE_SIZE} name={pageName} />
    ),
  };
}
