import { SelectField } from '../../../blocks/kit/forms/field';
import { useText } from '../../../i18n';
import { DATE_ORDERS, type DateOrder } from '../../../services/contract/trade/allocations';

const ORDER_LABELS = { dayFirst: 'quick.dates.dayFirst', monthFirst: 'quick.dates.monthFirst' };

interface DateOrderFieldProps {
  /** One of the file's dates. */
  example: string;
  value: DateOrder | undefined;
  disabled?: boolean;
  onChange: (order: DateOrder | undefined) => void;
}

/** Asks whether a file's dates have the day or the month first. */
export function DateOrderField({ example, value, disabled, onChange }: DateOrderFieldProps) {
  const t = useText();
  return (
    <SelectField
      label={t('quick.dates', { example })}
      value={value ?? ''}
      disabled={disabled}
      onChange={({ target }) => onChange(DATE_ORDERS.find((order) => order === target.value))}
    >
      {!value && <option value="">—</option>}
      {DATE_ORDERS.map((order) => (
        <option key={order} value={order}>
          {t(ORDER_LABELS[order])}
        </option>
      ))}
    </SelectField>
  );
}
