import { useState } from 'react';
import { LeadTime } from '../../../blocks/kit/commerce/lead-time';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { muted } from '../../../blocks/kit/theme/text.css';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { useText } from '../../../i18n';
import { useApi, useMoney, useQuery } from '../../../services/client';
import { request, type ReplyOf } from '../../../services/contract/endpoint';
import { getShutdownList } from '../../../services/contract/trade/installed-pumps';
import { checkRows, type Entry, type Verdict } from '../../../services/contract/trade/quick-order';
import { DetailPage } from '../../shared/layout/detail-page';
import { stack } from '../../shared/layout/layout.css';
import { DataTable } from '../../shared/lists/data-table';
import { MalformedLink } from '../../shared/loading/screen-states';
import { PUMP_ROUTES } from '../../shared/paths/pump-paths';
import { idsInQuery } from '../../shared/query/query-ids';
import { LineItem } from '../lines/line-item';
import { OrderRowsPanel } from '../part-lists/order-rows-panel';
import { SaveListButton } from '../../shared/part-lists/save-list-button';
import { STATUSES } from '../quick-order/statuses';

/** One row for each part, with the pumps' quantities added up. It has the number of the part's first row. */
function addUp(rows: Entry[]) {
  const parts = new Map<number | undefined, { total: Entry; own: Entry[] }>();
  for (const entry of rows) {
    const { total = { ...entry, quantity: '0', pumpTag: '' }, own = [] } = parts.get(entry.chosenSkuId) ?? {};
    const quantity = String(Number(total.quantity) + Number(entry.quantity));
    parts.set(entry.chosenSkuId, { total: { ...total, quantity }, own: [...own, entry] });
  }
  return new Map([...parts.values()].map((part) => [part.total.row, part]));
}

function Availability({ verdict: { status, leadTimeDays, message } }: { verdict: Verdict }) {
  const [label, tone] = STATUSES[status];
  return (
    <>
      <Badge tone={tone}>{useText()(label)}</Badge> <LeadTime days={leadTimeDays} />
      <p className={muted}>{message}</p>
    </>
  );
}

function ShutdownList({ tags, rows, notes }: ReplyOf<typeof getShutdownList>) {
  const t = useText();
  const money = useMoney();
  const seesPrices = useSeesPrices();
  const [leftOut, setLeftOut] = useState<readonly number[]>([]);
  const parts = addUp(rows);
  const totals = [...parts.values()].map(({ total }) => total);
  const checked = useApi(totals.length > 0 ? request(checkRows, { rows: totals }) : undefined);

  const isWanted = ({ row }: { row: number }) => !leftOut.includes(row);
  const rowsOf = ({ row }: { row: number }) => parts.get(row)?.own ?? [];
  const pumpsOf = (verdict: Verdict) =>
    rowsOf(verdict).map(({ pumpTag, quantity }) => (quantity === '1' ? pumpTag : `${pumpTag} × ${quantity}`));

  const table = (verdicts: Verdict[]) => (
    <DataTable
      label={t('myPumps.shutdown')}
      rows={verdicts.toSorted((a, b) => a.partNumber.localeCompare(b.partNumber))}
      keyOf={({ row }) => row}
      columns={[
        {
          heading: <VisuallyHidden>{t('myPumps.select')}</VisuallyHidden>,
          kind: 'control',
          cell: (verdict) => (
            <Checkbox
              hideLabel
              label={t('cart.select', { name: verdict.partNumber })}
              checked={isWanted(verdict)}
              onChange={({ target }) =>
                setLeftOut(
                  target.checked ? leftOut.filter((row) => row !== verdict.row) : [...leftOut, verdict.row],
                )
              }
            />
          ),
        },
        {
          heading: t('myPumps.part'),
          kind: 'main',
          cell: ({ number: _number, ...verdict }) => (
            <LineItem dense line={{ ...verdict, sku: '', value: '' }} />
          ),
        },
        { heading: t('myPumps.shutdown.for'), cell: (verdict) => pumpsOf(verdict).join(', ') },
        { heading: t('quick.status'), cell: (verdict) => <Availability verdict={verdict} /> },
        {
          heading: t('kit.quantity'),
          kind: 'number',
          cell: ({ number, roundedTo, unit }) => <strong>{`${roundedTo || number} ${unit}`}</strong>,
        },
        seesPrices && { heading: t('cart.unitPrice'), kind: 'number', cell: ({ price }) => money(price) },
      ]}
    />
  );

  const entries = totals.filter(isWanted).flatMap(rowsOf);
  return (
    <div className={stack}>
      {notes.map((note) => (
        <Callout key={note} tone="warning">
          {note}
        </Callout>
      ))}
      <OrderRowsPanel entries={entries} verdicts={checked.data?.rows.filter(isWanted) ?? []}>
        {(toSave) => <SaveListButton variant="secondary" disabled={entries.length === 0} rows={toSave} />}
      </OrderRowsPanel>
      {totals.length > 0 && (
        <Panel title={t('myPumps.shutdown.summary', { parts: totals.length, pumps: tags.length })}>
          <Loaded state={checked}>{({ rows: verdicts }) => table(verdicts)}</Loaded>
        </Panel>
      )}
    </div>
  );
}

/** The wear kits of the pumps that `pumpIds` names, added up. */
export default function ShutdownScreen() {
  const t = useText();
  const pumpIds = idsInQuery(useQuery(), 'pumpIds') ?? [];
  const state = useApi(pumpIds.length > 0 ? request(getShutdownList, { pumpIds }) : undefined);
  if (pumpIds.length === 0) return <MalformedLink />;
  return (
    <DetailPage
      title={t('myPumps.shutdown')}
      parent={{ label: t('shell.account.pumps'), href: PUMP_ROUTES.all }}
      state={state}
      exists={({ tags }) => tags.length > 0}
      notFound={t('myPumps.notFound')}
    >
      {(list) => <ShutdownList key={JSON.stringify(list.rows)} {...list} />}
    </DetailPage>
  );
}
