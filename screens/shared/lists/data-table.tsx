import type { ReactNode } from 'react';
import * as css from './data-table.css';

interface TableColumn<Row> {
  heading: ReactNode;
  cell: (row: Row) => ReactNode;
  /** On a phone, `main` and the `control`s beside it make a row's first line, and the other cells follow. */
  kind?: keyof typeof css.cell;
}

interface DataTableProps<Row> {
  label: string;
  rows: readonly Row[];
  keyOf: (row: Row, index: number) => number;
  /** A column that is `false` is left out. */
  columns: (TableColumn<Row> | false)[];
}

/** A buyer's table of records, whose rows fold onto several lines on a phone. */
export function DataTable<Row>({ label, rows, keyOf, columns }: DataTableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <table aria-label={label} className={css.table}>
      <thead className={css.head}>
        <tr>
          {shown.map(({ heading, kind = 'text' }, index) => (
            <th key={index} scope="col" className={css.heading[kind === 'number' ? 'end' : 'start']}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={keyOf(row, place)} className={css.row}>
            {shown.map(({ heading, cell, kind = 'text' }, index) => (
              <td
                key={index}
                data-heading={typeof heading === 'string' ? heading : ''}
                className={css.cell[kind]}
              >
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
