import { muted } from '../../../../blocks/kit/theme/text.css';
import { useText } from '../../../../i18n';
import { Table, type Columns } from '../../../shared/lists/table';
import * as css from './import.css';

interface ReportTableProps<Row> {
  /** The name is a message key. */
  name: string;
  rows: Row[];
  total: number;
  columns: Columns<Row>;
}

/** Lists the first entries of one part of an import report, each with its row number in the file. */
export function ReportTable<Row extends { row: number }>({
  name,
  rows,
  total,
  columns,
}: ReportTableProps<Row>) {
  const t = useText();
  if (total === 0) return null;
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must reach what scrolls. */}
      <section tabIndex={0} aria-label={t(name)} className={css.listing}>
        <Table rows={rows} columns={{ 'staff.import.row': ({ row }) => row, ...columns }} />
      </section>
      {total > rows.length && (
        <p className={muted}>{t('staff.import.more', { count: total - rows.length })}</p>
      )}
    </>
  );
}
