// Formats for several values in one cell. A backslash escapes the character after it.
import { CellFault } from '../../../platform/spreadsheets/cell-fault';

export interface ListFormat {
  split: (text: string) => string[];
  join: (items: string[]) => string;
}

const escaped = (text: string, signs: string) => text.replaceAll(new RegExp(`[\\\\${signs}]`, 'g'), '\\$&');
const unescaped = (text: string) => text.replaceAll(/\\([^\p{L}\p{N}])/gu, '$1').trim();
const itemsOf = (text: string, signs: string) =>
  (text.match(new RegExp(`(?:\\\\[^]|[^${signs}])+`, 'g')) ?? []).filter((item) => item.trim());

const separatedBy = (separator: string, signs: string): ListFormat => ({
  split: (text) => itemsOf(text, signs).map(unescaped),
  join: (items) => items.map((item) => escaped(item, signs)).join(separator),
});

export const SINGLE: ListFormat = { split: (text) => [text], join: (items) => items.join('') };
export const PATH = separatedBy(' > ', '>＞');
export const ITEMS = separatedBy(' | ', '|;\n');
export const CODES = separatedBy(' | ', '|;,，；、\n');

/** `Material: Rubber | Size: 6"`, as names and values in turn. */
export const PAIRS: ListFormat = {
  split: (text) =>
    itemsOf(text, '|\n').flatMap((pair) => {
      const [, name = '', value = ''] = /^((?:\\[^]|[^\\:：])+)[:：]([^]*)$/.exec(pair) ?? [];
      if (!name.trim() || !value.trim()) throw new CellFault('import.notPair', { text: pair.trim() });
      return [unescaped(name), unescaped(value)];
    }),
  join: (items) =>
    inPairs(items)
      .map(([name, value]) => `${escaped(name, '|\n:：')}: ${escaped(value, '|\n')}`)
      .join(' | '),
};

export const inPairs = <Item>(items: Item[]): [Item, Item][] =>
  items.flatMap((name, index): [Item, Item][] => {
    const value = items[index + 1];
    return index % 2 === 0 && value !== undefined ? [[name, value]] : [];
  });
