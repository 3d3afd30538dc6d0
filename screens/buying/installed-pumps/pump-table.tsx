import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { ConfirmButton } from '../../../blocks/kit/forms/confirm-button';
import { muted } from '../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { useToast } from '../../../blocks/kit/ui/toast';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { useText } from '../../../i18n';
import { useDateText, useRefresh, useSend } from '../../../services/client';
import { request, type ReplyOf } from '../../../services/contract/endpoint';
import * as api from '../../../services/contract/trade/installed-pumps';
import { cx } from '../../../blocks/kit/theme/class-names';
import { stack } from '../../shared/layout/layout.css';
import { row, spread } from '../../shared/layout/rows.css';
import { DataTable } from '../../shared/lists/data-table';
import { useLongList } from '../../shared/lists/use-long-list';
import { installedPumpPath, shutdownPath } from '../../shared/paths/pump-paths';
import * as css from './installed-pumps.css';
import { materialOf } from './material-fields';

type Pump = ReplyOf<typeof api.getInstalledPumps>[number];

const materialsOf = ({ fitted }: Pump) => [...new Set(fitted.map(materialOf))];
const textsOf = (pump: Pump) => [
  pump.tag,
  pump.site,
  pump.productName,
  pump.serialNumber,
  ...materialsOf(pump),
];

function DeleteButton({ ids }: { ids: number[] }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  return (
    <ConfirmButton
      danger
      disabled={ids.length === 0}
      size="sm"
      variant="ghost"
      icon={Trash2}
      label={t('myPumps.delete')}
      question={t('myPumps.delete.confirm', { count: ids.length })}
      onConfirm={() =>
        send(request(api.deleteInstalledPumps, { ids })).then(() => refresh(api.getInstalledPumps))
      }
    >
      {t('myPumps.delete.detail')}
    </ConfirmButton>
  );
}

function SelectionBar({ ids }: { ids: number[] }) {
  const t = useText();
  const toast = useToast();
  const [, navigate] = useLocation();
  const count = ids.length;

  function makeShutdownList() {
    if (count >= 1 && count <= api.MAX_SHUTDOWN_PUMPS) navigate(shutdownPath(ids));
    else toast.warning(t('myPumps.shutdown.choose', { max: api.MAX_SHUTDOWN_PUMPS }));
  }

  return (
    <div className={cx(spread, css.selectionBar)}>
      <span role="status" className={muted}>
        {t('myPumps.selected', { count })}
      </span>
      <Button onClick={makeShutdownList}>{t('myPumps.shutdown.make')}</Button>
    </div>
  );
}

/** The selection outlasts a search, so pumps can be picked from one site and then another. */
export function PumpTable({ pumps, onEdit }: { pumps: Pump[]; onEdit: ((pump: Pump) => void) | undefined }) {
  const t = useText();
  const dateText = useDateText();
  const list = useLongList(pumps, { textsOf, searchLabel: t('myPumps.search') });
  const [selected, setSelected] = useState<ReadonlySet<number>>(new Set());
  const isSelected = ({ pumpId }: Pump) => selected.has(pumpId);
  const selectedIds = pumps.filter(isSelected).map(({ pumpId }) => pumpId);

  function checkbox(some: readonly Pump[], label: string, hideLabel: boolean) {
    const ids = new Set(some.map(({ pumpId }) => pumpId));
    const select = (checked: boolean) =>
      setSelected(new Set(checked ? [...selected, ...ids] : [...selected].filter((id) => !ids.has(id))));
    return (
      <Checkbox
        label={label}
        hideLabel={hideLabel}
        checked={some.length > 0 && some.every(isSelected)}
        onChange={({ target }) => select(target.checked)}
      />
    );
  }

  return (
    <div className={stack}>
      <div className={row}>
        {checkbox(list.found, t(list.isSearched ? 'longList.selectFound' : 'cart.selectAll'), false)}
        {onEdit && <DeleteButton ids={selectedIds} />}
        {list.searchField}
      </div>
      <DataTable
        label={t('shell.account.pumps')}
        rows={list.shown}
        keyOf={({ pumpId }) => pumpId}
        columns={[
          {
            heading: <VisuallyHidden>{t('myPumps.select')}</VisuallyHidden>,
            kind: 'control',
            cell: (pump) => checkbox([pump], t('cart.select', { name: pump.tag }), true),
          },
          {
            heading: t('details.pumpTag'),
            kind: 'main',
            cell: ({ pumpId, tag, site, isPrivate }) => (
              <>
                <Anchor href={installedPumpPath(pumpId)} className={css.tag}>
                  {tag}
                </Anchor>{' '}
                {isPrivate && <Badge>{t('myPumps.private')}</Badge>}
                <p className={muted}>{site}</p>
              </>
            ),
          },
          {
            heading: t('myPumps.model'),
            cell: ({ productName, serialNumber }) => (
              <>
                {productName}
                <p className={muted}>{serialNumber}</p>
              </>
            ),
          },
          {
            heading: t('myPumps.materials'),
            cell: (pump) => materialsOf(pump).join(', ') || t('myPumps.standard'),
          },
          {
            heading: t('myPumps.lastOrder'),
            kind: 'number',
            cell: ({ lastOrderTime }) => dateText(lastOrderTime),
          },
          onEdit !== undefined && {
            heading: <VisuallyHidden>{t('myPumps.editing')}</VisuallyHidden>,
            kind: 'control',
            cell: (pump) => (
              <IconButton
                icon={Pencil}
                size="sm"
                label={t('myPumps.edit', { tag: pump.tag })}
                onClick={() => onEdit(pump)}
              />
            ),
          },
        ]}
      />
      {list.pagination}
      <SelectionBar ids={selectedIds} />
    </div>
  );
}
