import { useState } from 'react';
import { Badge } from '../../../../blocks/kit/ui/badge';
import { Button } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { Table, type Columns } from '../../../shared/lists/table';
import type { Status } from '../../list/cells';
import * as css from './import.css';

const ROWS_AT_FIRST = 200;

interface VerdictTableProps<Row> {
  rows: Row[];
  /** By verdict, in the order of the table: what needs attention comes first. */
  statuses: Record<string, Status>;
  columns: Columns<Row>;
}

/** Lists what an upload does with each of its rows or files, below a count of each verdict. */
export function VerdictTable<Row extends { verdict: string }>({
  rows,
  statuses,
  columns,
}: VerdictTableProps<Row>) {
  const t = useText();
  const [isWhole, setWhole] = useState(false);
  const groups = Object.entries(statuses)
    .map(([verdict, status]) => ({ status, own: rows.filter((row) => row.verdict === verdict) }))
    .filter(({ own }) => own.length > 0);
  const ordered = groups.flatMap(({ own }) => own);
  if (rows.length === 0) return null;
  return (
    <>
      <ul className={css.buttons}>
        {groups.map(({ status: [label, tone], own }) => (
          <li key={label}>
            <Badge tone={tone}>{t('staff.import.inColumn', { column: t(label), count: own.length })}</Badge>
          </li>
        ))}
      </ul>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must reach what scrolls. */}
      <section tabIndex={0} aria-label={t('staff.verdicts')} className={css.listing}>
        <Table rows={isWhole ? ordered : ordered.slice(0, ROWS_AT_FIRST)} columns={columns} />
      </section>
      {!isWhole && rows.length > ROWS_AT_FIRST && (
        <div>
          <Button size="sm" variant="secondary" onClick={() => setWhole(true)}>
            {t('staff.verdicts.showAll', { count: rows.length })}
          </Button>
        </div>
      )}
    </>
  );
}
