import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useFieldArray, useForm, useWatch } from 'react-hook-form';
import { useIntl } from 'react-intl';
import { SalesUnitNote } from '../../../blocks/kit/commerce/sales-unit-note';
import { TextField } from '../../../blocks/kit/forms/field';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { readTypedNumber } from '../../../i18n/typed-number';
import { useRefresh, useSend } from '../../../services/client';
import { roundUpToOrderable } from '../../../services/contract/catalogue/sales-unit';
import { request } from '../../../services/contract/endpoint';
import {
  allocatedUnits,
  detailsOf,
  MAX_ALLOCATIONS,
  splitByAllocation,
  type LineDetails,
} from '../../../services/contract/trade/allocations';
import { getCart, setLineDetails } from '../../../services/contract/trade/cart';
import { MAX_QUANTITY, partNumberOf, type Line } from '../../../services/contract/trade/lines';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { row, spread } from '../../shared/layout/rows.css';
import { NeedByField, PumpTagField, ReferenceField, usePumpSuggestions } from '../lines/detail-fields';
import * as css from './details-dialog.css';

type Share = LineDetails & { number: string };

/** Edits what a line's units are for. The line's quantity becomes the sum of the rows, in whole packs. */
export default function DetailsDialog({ line: current, onClose }: { line: Line; onClose: () => void }) {
  const t = useText();
  const { locale } = useIntl();
  const send = useSend();
  const refresh = useRefresh();
  const suggestions = usePumpSuggestions();
  // The cart may reload behind the dialog, and the server must be told what this edit started from.
  const [line] = useState(current);
  const shares = splitByAllocation(line).map((share) => ({ ...share, number: String(share.number) }));
  const form = useForm<{ shares: Share[] }>({ defaultValues: { shares } });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'shares' });

  const numberIn = (text: string) => readTypedNumber(text, locale, { whole: true }) ?? 0;
  const counted = (rows: Share[]) => rows.map((share) => ({ ...share, number: numberIn(share.number) }));
  const quantityOf = (rows: Share[]) => roundUpToOrderable(line, allocatedUnits(counted(rows)));
  const validate = (text: string) =>
    (numberIn(text) >= 1 && numberIn(text) <= MAX_QUANTITY) || t('kit.quantity.whole');

  async function save({ shares: rows }: { shares: Share[] }) {
    const { skuId, allocations: seen } = line;
    const saving = send(
      request(setLineDetails, { skuId, number: quantityOf(rows), allocations: counted(rows), seen }),
    );
    await saving.finally(() => refresh(getCart));
  }

  return (
    <SubmitDialog
      form={form}
      size="lg"
      title={t('details.of', { name: `${line.productName} ${partNumberOf(line)}` })}
      submitLabel={t('details.save')}
      onSubmit={save}
      onClose={onClose}
    >
      {fields.map(({ id }, index) => (
        <div key={id} role="group" aria-label={t('details.share', { row: index + 1 })} className={css.share}>
          <PumpTagField form={form} name={`shares.${index}.pumpTag`} list={suggestions.id} />
          <ReferenceField form={form} name={`shares.${index}.reference`} />
          <NeedByField form={form} name={`shares.${index}.needBy`} />
          <TextField
            label={t('kit.quantity')}
            inputMode="numeric"
            autoComplete="off"
            error={form.formState.errors.shares?.[index]?.number?.message}
            {...form.register(`shares.${index}.number`, { validate })}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={t('quick.remove', { row: index + 1 })}
            disabled={fields.length === 1}
            className={css.remove}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      {suggestions.element}
      <div className={spread}>
        <Button
          size="sm"
          variant="secondary"
          icon={Plus}
          disabled={fields.length >= MAX_ALLOCATIONS}
          onClick={() => append({ ...detailsOf({}), number: '1' })}
        >
          {t('details.addShare')}
        </Button>
        <p role="status" className={row}>
          <SalesUnitNote rule={line} />
          <strong>
            {t('details.total', { count: quantityOf(useWatch({ control: form.control, name: 'shares' })) })}
          </strong>
        </p>
      </div>
    </SubmitDialog>
  );
}
