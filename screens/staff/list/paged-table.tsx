import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Pagination, usePage } from '../../../blocks/kit/ui/pagination';
import { Panel } from '../../../blocks/kit/ui/panel';
import { SkeletonLines } from '../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { useApi, useQuery } from '../../../services/client';
import type { ApiRequest } from '../../../services/contract/endpoint';
import { Table, type TableProps } from '../../shared/lists/table';
import * as css from './list.css';

const PAGE_SIZE = 20;

interface ListParams {
  page: number;
  pageSize: number;
  search: string | undefined;
}

interface PagedTableProps<Row> extends Omit<TableProps<Row>, 'rows'> {
  /** Builds the request for the page and keyword in the URL. A short list may come back unpaginated. */
  load: (params: ListParams) => ApiRequest<{ total: number; list: Row[] } | Row[]>;
  /** The key of the message to show when there are no rows. */
  empty?: string;
}

/** Draws one page of a table, or its loading, empty or error state. */
export function PagedTable<Row>({ load, empty = 'staff.nothing', ...table }: PagedTableProps<Row>) {
  const t = useText();
  const search = useQuery().text('search');
  const state = useApi(load({ page: usePage(), pageSize: PAGE_SIZE, search }), { revalidateOnFocus: true });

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
              {list.length > 0 ? <Table rows={list} {...table} /> : nothing}
            </Panel>
            <Pagination total={total} pageSize={PAGE_SIZE} />
          </div>
        );
      }}
    </Loaded>
  );
}
