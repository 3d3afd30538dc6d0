import { SelectField } from '../../../blocks/kit/forms/field';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { DateOrderField } from '../../shared/spreadsheets/date-order-field';
import * as css from './quick-order.css';
import type { ChosenColumns, FileReading } from './use-row-import';

type Role = Exclude<keyof ChosenColumns, 'dateOrder'>;

const ROLES: [Role, label: string][] = [
  ['partColumn', 'quick.columns.part'],
  ['quantityColumn', 'quick.columns.quantity'],
  ['pumpTagColumn', 'quick.columns.pumpTag'],
  ['referenceColumn', 'quick.columns.reference'],
  ['needByColumn', 'quick.columns.needBy'],
];

interface ColumnChoiceProps extends ChosenColumns, Pick<FileReading, 'columns' | 'dateExample'> {
  onChange: (columns: ChosenColumns) => void;
}

/**
 * Lets the buyer change which columns the last file was read from, and say how it writes its dates. Choosing
 * another select's column swaps the two.
 */
export function ColumnChoice({ columns, dateExample, onChange, ...reading }: ColumnChoiceProps) {
  const t = useText();
  const { partColumn, quantityColumn, referenceColumn, pumpTagColumn, needByColumn, dateOrder } = reading;
  const chosen = { partColumn, quantityColumn, referenceColumn, pumpTagColumn, needByColumn, dateOrder };

  function choose(role: Role, column: number) {
    const [holder] = ROLES.find(([other]) => column > 0 && chosen[other] === column) ?? [];
    const next = { ...chosen, ...(holder && { [holder]: chosen[role] }), [role]: column };
    // An order that was found for one column of dates says nothing of another.
    onChange(next.needByColumn === needByColumn ? next : { ...next, dateOrder: undefined });
  }

  const select = ([role, label]: (typeof ROLES)[number]) => (
    <SelectField
      key={role}
      label={t(label)}
      value={chosen[role]}
      onChange={({ target }) => choose(role, Number(target.value))}
    >
      {role !== 'partColumn' && (
        <option value={0}>
          {t(role === 'quantityColumn' ? 'quick.columns.none' : 'quick.columns.unused')}
        </option>
      )}
      {columns.map(({ column, label: heading, example }) => (
        <option key={column} value={column} disabled={column === partColumn && chosen[role] === 0}>
          {example ? `${heading} · ${example}` : heading}
        </option>
      ))}
    </SelectField>
  );

  return (
    <Panel title={t('quick.columns')}>
      <div className={css.columnChoice}>
        {ROLES.map(select)}
        {dateExample && (
          <DateOrderField
            example={dateExample}
            value={dateOrder}
            onChange={(order) => onChange({ ...chosen, dateOrder: order })}
          />
        )}
      </div>
    </Panel>
  );
}
