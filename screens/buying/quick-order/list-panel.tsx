import { ListChecks } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Pagination, usePage } from '../../../blocks/kit/ui/pagination';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { ErrorMessage, StateMessage } from '../../../blocks/kit/ui/state-message';
import { Tabs, useTab } from '../../../blocks/kit/ui/tabs';
import { useText } from '../../../i18n';
import { isOrderable } from '../../../services/contract/trade/quick-order';
import { Row } from './list-row';
import * as css from './quick-order.css';
import type { List } from './use-list';
import type { ListRow } from './use-verdicts';

const PAGE_SIZE = 50;

interface ListPanelProps {
  list: Pick<List, 'rows' | 'error' | 'retry' | 'correct' | 'remove'>;
  /** These appear beside the title. */
  actions: ReactNode;
  readOnly?: boolean;
}

const needsAttention = ({ lastVerdict }: ListRow) =>
  lastVerdict && (!isOrderable(lastVerdict) || lastVerdict.roundedTo > 0);

function Headings() {
  const t = useText();
  return (
    <div aria-hidden className={css.headings}>
      <span className={css.area.number}>{t('quick.row')}</span>
      <span className={css.area.partNumber}>{t('quick.partNumber')}</span>
      <span className={css.area.quantity}>{t('quick.quantity')}</span>
      <span className={css.area.part}>{t('quick.name')}</span>
      <span className={css.area.status}>{t('quick.status')}</span>
      {useSeesPrices() && <span className={css.area.price}>{t('cart.unitPrice')}</span>}
    </div>
  );
}

function Rows({ rows, list, readOnly = false }: Omit<ListPanelProps, 'actions'> & { rows: ListRow[] }) {
  const element = useRef<HTMLUListElement>(null);
  const page = Math.min(usePage(), Math.ceil(rows.length / PAGE_SIZE));

  function remove(row: number) {
    list.remove([row]);
    // The focused button is removed with its row, so the focus moves to the list.
    element.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <Headings />
      <ul ref={element} tabIndex={-1} className={css.rows}>
        {rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
          <Row
            key={row.entry.row}
            {...row}
            readOnly={readOnly}
            onCorrect={list.correct}
            onRemove={() => remove(row.entry.row)}
          />
        ))}
      </ul>
      {rows.length > PAGE_SIZE && <Pagination total={rows.length} pageSize={PAGE_SIZE} />}
    </>
  );
}

export function ListPanel({ list, actions, readOnly }: ListPanelProps) {
  const t = useText();
  const [tab, selectTab] = useTab(['all', 'attention']);
  if (list.rows.length === 0) {
    return (
      <Panel>
        <StateMessage compact icon={ListChecks} title={t('quick.empty')}>
          {t('quick.empty.detail')}
        </StateMessage>
      </Panel>
    );
  }

  const flagged = list.rows.filter(needsAttention);
  const shown = tab === 'all' ? list.rows : flagged;
  const tabs = [
    { id: 'all', label: t('quick.all'), count: list.rows.length },
    { id: 'attention', label: t('quick.attention'), count: flagged.length },
  ] as const;
  return (
    <Panel title={t('quick.list')} actions={actions}>
      <Tabs label={t('quick.list')} tabs={tabs} current={tab} onSelect={selectTab}>
        {Boolean(list.error) && <ErrorMessage compact error={list.error} onRetry={list.retry} />}
        {shown.length > 0 && <Rows rows={shown} list={list} readOnly={readOnly} />}
        {shown.length === 0 && list.rows.every(({ verdict }) => verdict) && (
          <StateMessage compact icon={ListChecks} title={t('quick.allGood')} />
        )}
      </Tabs>
    </Panel>
  );
}
