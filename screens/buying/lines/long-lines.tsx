import type { ReactNode } from 'react';
import { useText } from '../../../i18n';
import { partNumberOf, type Line } from '../../../services/contract/trade/lines';
import { stack } from '../../shared/layout/layout.css';
import { row } from '../../shared/layout/rows.css';
import { useLongList } from '../../shared/lists/use-long-list';
import * as css from './line-item.css';

type FoundLine = Pick<Line, 'productName' | 'value' | 'SKU' | 'sku' | 'allocations'>;

const textsOf = (line: FoundLine) => [
  partNumberOf(line),
  line.productName,
  line.value,
  ...line.allocations.flatMap(({ pumpTag, reference }) => [pumpTag, reference]),
];

/** Finds lines by part number, name, option, pump tag or reference. */
export const useLongLines = <Item extends FoundLine>(lines: readonly Item[], pageName?: string) =>
  useLongList<Item>(lines, { textsOf, searchLabel: useText()('longList.searchLines'), pageName });

interface LongLinesProps<Item> {
  lines: readonly Item[];
  pageName?: string;
  /** Draws one `li`, which must have a `key`. */
  children: (line: Item, isDense: boolean) => ReactNode;
}

/** Lists the lines of a checkout or an order. Many lines are drawn densely, a page at a time, under a search box. */
export function LongLines<Item extends FoundLine>({ lines, pageName, children }: LongLinesProps<Item>) {
  const { isLong, shown, searchField, pagination } = useLongLines(lines, pageName);
  return (
    <div className={stack}>
      {searchField && <div className={row}>{searchField}</div>}
      <ul className={isLong ? css.denseList : stack}>{shown.map((line) => children(line, isLong))}</ul>
      {pagination}
    </div>
  );
}
