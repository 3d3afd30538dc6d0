import type { ReactNode } from 'react';
import { Loaded } from '../../../blocks/kit/loaded';
import { Pagination, usePage } from '../../../blocks/kit/pagination';
import { Panel } from '../../../blocks/kit/panel';
import { SkeletonLines } from '../../../blocks/kit/skeleton';
import { StateMessage } from '../../../blocks/kit/state-message';
import { VisuallyHidden } from '../../../blocks/kit/visually-hidden';
import { useText } from '../../../i18n';
import { useApi, useQuery } from '../../../services/client';
import type { ApiRequest } from '../../../services/contract/endpoint';
import * as css from './list.css';

const PAGE_SIZE = 20;

interface ListParams {
  page: number;
  pageSize: number;
  search: string | undefined;
}

/** Each column's cell, by the message key of its heading. */
export type Columns<Row> = Record<string, (row: Row) => ReactNode>;

interface RecordListProps<Row> {
  /** The call for the page and the search words in the URL. A short list may come whole. */
  load: (params: ListParams) => ApiRequest<{ total: number; list: Row[] } | Row[]>;
  keyOf: (row: Row) => number;
  columns: Columns<Row>;
  /** The buttons that end a row. */
  actions?: (row: Row) => ReactNode;
  /** A message key: what to say when there are no rows. */
  empty?: string;
}

/** One page of a table, with its loading, empty and failed states. On a phone each row is a card. */
export function RecordList<Row>({
  load,
  keyOf,
  columns,
  actions,
  empty = 'staff.nothing',
}: RecordListProps<Row>) {
  const t = useText();
  const search = useQuery().text('search');
  const state = useApi(load({ page: usePage(), pageSize: PAGE_SIZE, search }), { revalidateOnFocus: true });

  const table = (rows: Row[]) => (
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
              <VisuallyHidden>{t('staff.actions')}</VisuallyHidden>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)} className={css.row}>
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

  const nothing = search ? (
    <StateMessage compact kind="notFound" title={t('staff.noMatch', { search })} />
  ) : (
    <StateMessage compact title={t(empty)} />
  );
  return (
    <Loaded state={state} skeleton={<SkeletonLines count={6} height={52} />}>
      {(reply) => {
        const { total, list } = Array.isArray(reply) ? { total: 0, list: reply } : reply;
        return (
          <div>
            <Panel flush className={css.scroller}>
              {list.length > 0 ? table(list) : nothing}
            </Panel>
            <Pagination total={total} pageSize={PAGE_SIZE} />
          </div>
        );
      }}
    </Loaded>
  );
}
