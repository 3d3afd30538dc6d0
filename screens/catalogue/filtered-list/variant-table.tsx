import { ArrowDown, ArrowUp, ArrowUpDown, Scale } from 'lucide-react';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { cx } from '../../../blocks/kit/theme/class-names';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { useText } from '../../../i18n';
import { useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import type { Listing } from '../../../services/contract/catalogue/listing';
import { useColumnSort, useSort } from '../listing/use-listing';
import { useVariantTexts } from './use-variant-texts';
import { VariantRow } from './variant-row';
import * as css from './variant-table.css';

function SortableHeading({ column }: { column: Listing['columns'][number] }) {
  const [sort, setSort] = useColumnSort();
  const own = sort?.key === column.key ? sort : undefined;
  const Icon = own ? (own.isDescending ? ArrowDown : ArrowUp) : ArrowUpDown;
  return (
    <th
      scope="col"
      aria-sort={own && (own.isDescending ? 'descending' : 'ascending')}
      className={css.heading[column.isNumber ? 'end' : 'start']}
    >
      <button
        type="button"
        className={css.sortButton}
        onClick={() => setSort({ key: column.key, isDescending: own?.isDescending === false })}
      >
        {column.name}
        <Icon size={12} />
      </button>
    </th>
  );
}

/** One row for each variant. Where the window is narrow, each row is a small card. */
export function VariantTable({ listing: { columns, list } }: { listing: Listing }) {
  const t = useText();
  const seesPrices = useSeesPrices();
  const compares = useCapability(Feature.comparison);
  const texts = useVariantTexts();
  const [sort] = useSort();
  const shared = { columns, texts, seesPrices, compares, showsSales: sort === 'sales' };
  const heading = (label: string, align: keyof typeof css.heading = 'start') => (
    <th scope="col" className={css.heading[align]}>
      {label}
    </th>
  );
  return (
    <table aria-label={t('results.products')} className={css.table}>
      <thead className={css.head}>
        <tr>
          {heading(t('filters.column.number'))}
          {heading(t('filters.column.name'))}
          {columns.map((column) => (
            <SortableHeading key={column.key} column={column} />
          ))}
          <th scope="col" className={cx(css.heading.start, css.afterNumbers)}>
            {t('filters.column.availability')}
          </th>
          {seesPrices && heading(t('listing.sort.price'), 'end')}
          {heading(t('kit.quantity'))}
          {compares && (
            <th scope="col" title={t('compare.action')} className={css.heading.start}>
              <Scale size={18} />
              <VisuallyHidden>{t('compare.action')}</VisuallyHidden>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {list.map((item) => (
          <VariantRow key={item.skuId} item={item} {...shared} />
        ))}
      </tbody>
    </table>
  );
}
