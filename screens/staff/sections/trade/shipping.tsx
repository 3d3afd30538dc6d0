// The desk's actions on the units of an order that have yet to ship.
import { useState, type ReactNode } from 'react';
import { Checkbox, ChoiceGroup } from '../../../../blocks/kit/forms/choice';
import { Button } from '../../../../blocks/kit/ui/button';
import { useAction } from '../../../../blocks/kit/ui/use-action';
import { useText } from '../../../../i18n';
import { useApi, useSend } from '../../../../services/client';
import { randomKey } from '../../../../services/client/random-key';
import { request } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/shipments';
import type { StaffOrder } from '../../../../services/contract/staff/trade';
import { getCarriers } from '../../../../services/contract/trade/after-sale';
import type { LineProgress } from '../../../../services/contract/trade/shipments';
import {
  isOutstanding,
  OutstandingLines,
  PartName,
  usePromisedText,
} from '../../../buying/shipments/outstanding';
import { row } from '../../../shared/layout/rows.css';
import { Allocations, useDayText } from '../../../shared/lines/allocations';
import { Table } from '../../../shared/lists/table';
import { FormDialog } from '../../form/form-dialog';
import { ChoiceInput, DayInput, NumberInput, TextInput } from '../../form/inputs';
import { ReasonInput } from '../../form/reason-input';
import type { Slot } from '../../form/slot';
import { useMay } from '../../form/use-may';
import { CellText } from '../../list/cells';
import { DeliveryFacts } from './delivery-facts';
import * as css from './shipping.css';

interface OrderProps {
  order: StaffOrder;
}

interface OutstandingButtonProps extends OrderProps {
  label: string;
  primary?: boolean;
  children: (
    lines: LineProgress[],
    dialog: { title: string; submitLabel: string; onClose: () => void },
  ) => ReactNode;
}

function useLoadOutstanding(orderId: number): () => Promise<LineProgress[]> {
  const send = useSend();
  return async () => (await send(request(api.getStaffFulfilment, { orderId }))).skus.filter(isOutstanding);
}

/** Loads the outstanding lines before it opens its dialog, so that staff never start from stale quantities. */
function OutstandingButton({
  order: { orderId, orderFormid },
  label,
  primary,
  children,
}: OutstandingButtonProps) {
  const load = useLoadOutstanding(orderId);
  const [lines, setLines] = useState<LineProgress[]>();
  const open = useAction(async () => setLines(await load()));
  if (!useMay()(api.createShipment.permission)) return null;
  const title = `${label}: ${orderFormid}`;
  return (
    <>
      <Button size="sm" variant={primary ? 'primary' : 'secondary'} aria-label={title} {...open}>
        {label}
      </Button>
      {lines && children(lines, { title, submitLabel: label, onClose: () => setLines(undefined) })}
    </>
  );
}

const unitsOf = (lines: LineProgress[], share: 0 | 1) =>
  lines.map(({ skuId, outstandingNumber }) => ({
    skuId,
    outstandingNumber,
    number: share * outstandingNumber,
  }));

function QuantitiesInput({ lines, slot }: { lines: LineProgress[]; slot: Slot<ReturnType<typeof unitsOf>> }) {
  const t = useText();
  const promisedText = usePromisedText();
  const rows = slot
    .items()
    .flatMap((item, index) => (lines[index] ? { line: lines[index], input: item.at('number') } : []));
  return (
    <div>
      <Table
        rows={rows}
        keyOf={({ line }) => line.skuId}
        columns={{
          'shipments.part': ({ line }) => (
            <>
              <PartName line={line} />
              <Allocations line={line} maxShown={3} />
            </>
          ),
          'shipments.outstanding': ({ line }) => (
            <CellText main={`${line.outstandingNumber} ${line.unit}`} notes={[promisedText(line)]} />
          ),
          'staff.shipments.now': ({ line, input }) => (
            <NumberInput
              required
              hideLabel
              label={t('staff.shipments.quantityOf', { name: line.SKU || line.productName })}
              className={css.quantity}
              slot={input}
            />
          ),
        }}
      />
      {lines.length > 1 && (
        <div className={row}>
          <Button size="sm" variant="secondary" onClick={() => slot.set(unitsOf(lines, 1))}>
            {t('staff.shipments.all')}
          </Button>
          <Button size="sm" variant="secondary" onClick={() => slot.set(unitsOf(lines, 0))}>
            {t('staff.shipments.none')}
          </Button>
        </div>
      )}
    </div>
  );
}

export function Ship({ order }: OrderProps) {
  const t = useText();
  const carriers = useApi(request(getCarriers)).data ?? [];
  const choices = [
    ...(order.exWorks ? [{ id: 0, name: t('staff.orders.collected') }] : []),
    ...carriers.map(({ dictId, dictName }) => ({ id: dictId, name: dictName })),
  ];
  const { orderId, exWorks } = order;
  return (
    <OutstandingButton primary order={order} label={t('staff.orders.ship')}>
      {(lines, dialog) => (
        // The form keeps its first key, so sending it again after a lost reply ships nothing twice.
        <FormDialog
          {...dialog}
          size="lg"
          endpoint={api.createShipment}
          repeatable
          initial={{ orderId, key: randomKey(), skus: unitsOf(lines, 1), express: 0, deliverFormid: '' }}
        >
          {(form) => (
            <>
              <DeliveryFacts order={order} />
              <QuantitiesInput lines={lines} slot={form.at('skus')} />
              <ChoiceInput
                required={!exWorks}
                label={t('staff.orders.carrier')}
                choices={choices}
                slot={form.at('express')}
              />
              <TextInput
                required={!exWorks}
                label={t('staff.orders.tracking')}
                slot={form.at('deliverFormid')}
              />
              <p>{t('staff.shipments.hint')}</p>
            </>
          )}
        </FormDialog>
      )}
    </OutstandingButton>
  );
}

function LinesInput({ lines, slot }: { lines: LineProgress[]; slot: Slot<number[]> }) {
  const t = useText();
  const promisedText = usePromisedText();
  const dayText = useDayText();
  const chosen = new Set(slot.value);
  function firstNeed({ allocations }: LineProgress) {
    const [day] = allocations.flatMap(({ needBy }) => needBy || []).toSorted();
    return day && t('lineDetails.neededBy', { day: dayText(day) });
  }
  return (
    <ChoiceGroup required label={t('staff.shipments.lines')} error={slot.error}>
      {lines.map((line) => (
        <Checkbox
          key={line.skuId}
          className={css.choice}
          label={`${`${line.outstandingNumber} ${line.unit}`.trim()} × ${line.productName}`}
          hint={[line.SKU, promisedText(line), firstNeed(line)].filter(Boolean).join(' · ')}
          checked={chosen.has(line.skuId)}
          onChange={({ target }) =>
            slot.update((ids) =>
              target.checked ? [...ids, line.skuId] : ids.filter((id) => id !== line.skuId),
            )
          }
        />
      ))}
    </ChoiceGroup>
  );
}

export function PromiseDate({ order }: OrderProps) {
  const t = useText();
  const load = useLoadOutstanding(order.orderId);
  const valuesOf = (lines: LineProgress[]) => ({
    orderId: order.orderId,
    promisedDate: '',
    skuIds: lines.map(({ skuId }) => skuId),
    seen: lines,
    reason: '',
  });
  return (
    <OutstandingButton order={order} label={t('staff.shipments.promise')}>
      {(lines, dialog) => (
        <FormDialog
          {...dialog}
          endpoint={api.promiseDate}
          initial={valuesOf(lines)}
          latest={async () => valuesOf(await load())}
        >
          {(form) => (
            <>
              <DayInput required label={t('shipments.promised')} slot={form.at('promisedDate')} />
              <LinesInput lines={form.value.seen} slot={form.at('skuIds')} />
              <TextInput
                rows={2}
                label={t('staff.reason')}
                hint={t('staff.reason.hint')}
                slot={form.at('reason')}
              />
            </>
          )}
        </FormDialog>
      )}
    </OutstandingButton>
  );
}

export function CloseRest({ order }: OrderProps) {
  const t = useText();
  return (
    <OutstandingButton order={order} label={t('staff.shipments.closeRest')}>
      {(lines, dialog) => (
        <FormDialog
          {...dialog}
          danger
          size="lg"
          endpoint={api.closeRest}
          initial={{ orderId: order.orderId, reason: '' }}
        >
          {(form) => (
            <>
              <p>
                {t(
                  order.termsDays ? 'staff.shipments.closeRest.onAccount' : 'staff.shipments.closeRest.paid',
                )}
              </p>
              <OutstandingLines lines={lines} />
              <ReasonInput slot={form.at('reason')} />
            </>
          )}
        </FormDialog>
      )}
    </OutstandingButton>
  );
}
