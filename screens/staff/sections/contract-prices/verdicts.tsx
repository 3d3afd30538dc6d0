import { useState } from 'react';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { Button } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Tabs } from '../../../../blocks/kit/ui/tabs';
import { useText } from '../../../../i18n';
import { useMoney, type Currency } from '../../../../services/client';
import {
  VERDICTS,
  type ContractReport,
  type ContractVerdict,
} from '../../../../services/contract/staff/contract-prices';
import { useValidityText } from '../../../buying/contract-prices/contract-terms';
import { Table } from '../../../shared/lists/table';
import { CellText, StatusBadge, type Status } from '../../list/cells';
import { stack } from '../../list/list.css';
import * as css from '../import/import.css';

const ROWS_AT_ONCE = 200;

const STATUSES: Record<ContractVerdict['verdict'], Status> = {
  problem: ['staff.import.problem', 'danger'],
  removed: ['staff.contracts.removed', 'warning'],
  changed: ['staff.contracts.changed', 'accent'],
  added: ['staff.import.new', 'success'],
  same: ['staff.contracts.same', 'neutral'],
};

const withVerdict = ({ verdicts }: ContractReport, wanted: string) =>
  verdicts.filter(({ verdict }) => verdict === wanted);

export const isReadyToImport = (report: ContractReport): boolean =>
  !report.saved &&
  withVerdict(report, 'problem').length === 0 &&
  report.verdicts.some(({ verdict }) => verdict !== 'same');

function Outcome({ report }: { report: ContractReport }) {
  const t = useText();
  const rows = report.verdicts.filter(({ row }) => row > 0).length;
  const [count, removed] = [withVerdict(report, 'problem').length, withVerdict(report, 'removed').length];
  if (count > 0)
    return (
      <Callout tone="danger" role="alert">
        {t('staff.import.problems', { count })}
      </Callout>
    );
  if (report.saved)
    return (
      <Callout tone="success" role="status">
        {t('staff.import.done', { rows })}
      </Callout>
    );
  if (!isReadyToImport(report)) return <Callout role="status">{t('staff.import.noChange')}</Callout>;
  return (
    <Callout tone={removed > 0 ? 'warning' : undefined} role="status">
      {t('staff.import.ready', { rows })} {removed > 0 && t('staff.contracts.removes', { count: removed })}
    </Callout>
  );
}

function PriceRows({ rows, currency }: { rows: ContractVerdict[]; currency: Currency }) {
  const t = useText();
  const money = useMoney();
  const validityText = useValidityText();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const priceOf = ({ price, formerPrice }: ContractVerdict) =>
    [formerPrice, price]
      .filter(Boolean)
      .map((amount) => money(amount, { currency }))
      .join(' → ');
  return (
    <div className={stack}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must reach what scrolls. */}
      <section tabIndex={0} aria-label={t('staff.contracts.verdict')} className={css.listing}>
        <Table
          rows={rows.slice(0, shown)}
          columns={{
            'staff.import.row': ({ row }) => row || '—',
            'staff.import.partNumber': ({ partNumber }) => partNumber,
            'staff.contracts.price': (each) =>
              each.price > 0 && (
                <CellText
                  main={priceOf(each)}
                  notes={[
                    `${t('contract.fromQuantity', { number: each.minNumber })} · ${validityText(each)}`,
                  ]}
                />
              ),
            'staff.contracts.verdict': ({ verdict, message }) => (
              <CellText main={<StatusBadge status={STATUSES[verdict]} />} notes={[message]} />
            ),
          }}
        />
      </section>
      {rows.length > shown && (
        <div>
          <Button size="sm" variant="secondary" onClick={() => setShown(shown * 4)}>
            {t('staff.contracts.showMore', { count: rows.length - shown })}
          </Button>
        </div>
      )}
    </div>
  );
}

/** Lists what a file does, or would do, row by row. It opens at the rows that most need a look. */
export function Verdicts({ report, currency }: { report: ContractReport; currency: Currency }) {
  const t = useText();
  const remarked = report.verdicts.filter(({ verdict, message }) => message && verdict !== 'problem');
  const tabs = [
    { id: 'all', label: t('staff.contracts.allRows'), rows: report.verdicts },
    ...VERDICTS.map((id) => ({ id, label: t(STATUSES[id][0]), rows: withVerdict(report, id) })),
    { id: 'remarked', label: t('staff.contracts.remarked'), rows: remarked },
  ]
    .map((tab) => ({ ...tab, count: tab.rows.length }))
    .filter(({ count }) => count > 0);
  const [current, setCurrent] = useState(tabs.some(({ id }) => id === 'problem') ? 'problem' : 'all');
  return (
    <>
      <Outcome report={report} />
      {report.notes.map((note) => (
        <p key={note} className={muted}>
          {note}
        </p>
      ))}
      <Tabs label={t('staff.contracts.verdict')} tabs={tabs} current={current} onSelect={setCurrent}>
        <PriceRows
          key={current}
          rows={tabs.find(({ id }) => id === current)?.rows ?? []}
          currency={currency}
        />
      </Tabs>
    </>
  );
}
