import { Badge } from '../../../blocks/kit/badge';
import { Callout } from '../../../blocks/kit/callout';
import { muted } from '../../../blocks/kit/text.css';
import { useText } from '../../../i18n';
import type { ImportReport } from '../../../services/contract/catalogue-files';
import { Facts } from '../list/cells';
import { Table, type Columns } from '../list/table';
import * as css from './import.css';

export const changesAnything = ({ shops, categories, products, variants }: ImportReport): boolean =>
  [shops, categories, products, variants].some(({ added, changed }) => added + changed > 0);

interface ListingProps<Row> {
  rows: Row[];
  total: number;
  columns: Columns<Row>;
}

function Listing<Row extends { row: number }>({ rows, total, columns }: ListingProps<Row>) {
  const t = useText();
  if (total === 0) return null;
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must reach what scrolls. */}
      <section tabIndex={0} aria-label={t('staff.details')} className={css.listing}>
        <Table rows={rows} columns={{ 'staff.import.row': ({ row }) => row, ...columns }} />
      </section>
      {total > rows.length && (
        <p className={muted}>{t('staff.import.more', { count: total - rows.length })}</p>
      )}
    </>
  );
}

function Problems({ report: { problems, problemCount } }: { report: ImportReport }) {
  const t = useText();
  return (
    <>
      <Callout tone="danger" role="alert">
        {t('staff.import.problems', { count: problemCount })}
      </Callout>
      <Listing
        rows={problems}
        total={problemCount}
        columns={{
          'staff.import.column': ({ column }) => column,
          'staff.import.problem': ({ message }) => message,
        }}
      />
    </>
  );
}

function Changes({ report }: { report: ImportReport }) {
  const t = useText();
  const { rows, saved } = report;
  if (!changesAnything(report)) return <Callout role="status">{t('staff.import.same')}</Callout>;
  return (
    <>
      <Callout tone={saved ? 'success' : 'accent'} role="status">
        {t(saved ? 'staff.import.done' : 'staff.import.ready', { rows })}
      </Callout>
      <Facts
        of={{
          'staff.import.shops': t('staff.import.tally', report.shops),
          'staff.import.categories': t('staff.import.tally', report.categories),
          'staff.import.products': t('staff.import.tally', report.products),
          'staff.import.variants': t('staff.import.tally', report.variants),
        }}
      />
      <Listing
        rows={report.changes}
        total={report.changeCount}
        columns={{
          'staff.import.partNumber': ({ partNumber }) => partNumber,
          'staff.import.column': ({ column }) =>
            column || <Badge tone="success">{t('staff.import.new')}</Badge>,
          'staff.import.before': ({ before }) => before,
          'staff.import.after': ({ after }) => after,
        }}
      />
    </>
  );
}

export function Report({ report }: { report: ImportReport }) {
  return (
    <>
      {report.notes.map((note) => (
        <Callout key={note} tone="warning">
          {note}
        </Callout>
      ))}
      {report.problemCount > 0 ? <Problems report={report} /> : <Changes report={report} />}
    </>
  );
}
