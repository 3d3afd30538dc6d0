import type { ReactNode } from 'react';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { useText } from '../../../i18n';
import * as css from './table.css';

/** Maps the message key of each column's heading to a function that draws its cell. */
export type Columns<Row> = Record<string, (row: Row) => ReactNode>;

export interface TableProps<Row> {
  rows: readonly Row[];
  keyOf?: (row: Row, index: number) => number;
  columns: Columns<Row>;
  /** Draws the buttons at the end of a row. */
  actions?: (row: Row) => ReactNode;
}

/** On a phone, the table shows each row as a card. */
export function Table<Row>({ rows, keyOf = (_, index) => index, columns, actions }: TableProps<Row>) {
  const t = useText();
  return (
    <table className={css.table}>
      <thead className={css.head}>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} className={css.heading}>
              {t(heading)}
            </th>
          ))}
          {actions && (
            <th className={css.heading}>
              <VisuallyHidden>{t('table.actions')}</VisuallyHidden>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf(row, index)} className={css.row}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} data-heading={t(heading)} className={css.cell}>
                <div>{cell(row)}</div>
              </td>
            ))}
            {actions && (
              <td className={css.cell}>
                <div className={css.actions}>{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
