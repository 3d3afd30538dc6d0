// These inputs bind the kit's fields to a `Slot`.
import { useState, type ChangeEvent } from 'react';
import { useIntl } from 'react-intl';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { SelectField, TextAreaField, TextField, type FieldProps } from '../../../blocks/kit/forms/field';
import { readTypedNumber, writeTypedNumber } from '../../../i18n/typed-number';
import { fromWireDate, toWireDate } from '../../../services/contract/dates';
import type { Slot } from './slot';

export interface InputProps<Value> extends FieldProps {
  slot: Slot<Value>;
}

/** Keeps the text as typed, such as "1." on the way to "1.5", for as long as it parses to the slot's value. */
function useTyped<Value>(
  slot: Slot<Value>,
  format: (value: Value) => string,
  parse: (text: string) => Value,
) {
  const [typed, setTyped] = useState<{ text: string; value: Value }>();
  return {
    error: slot.error,
    value: typed && Object.is(typed.value, slot.value) ? typed.text : format(slot.value),
    onChange({ target: { value: text } }: ChangeEvent<HTMLInputElement>) {
      const value = parse(text);
      setTyped({ text, value });
      slot.set(value);
    },
  };
}

export function TextInput({ slot, rows, ...field }: InputProps<string> & { rows?: number; lang?: string }) {
  const bound = {
    ...field,
    error: slot.error ?? field.error,
    value: slot.value,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => slot.set(target.value),
  };
  return rows ? <TextAreaField rows={rows} {...bound} /> : <TextField {...bound} />;
}

/** An optional field shows 0 as blank. Text that is not a number gives NaN, which the form refuses. */
export function NumberInput({ slot, ...field }: InputProps<number> & { disabled?: boolean | undefined }) {
  const { locale } = useIntl();
  const format = (value: number) =>
    Number.isNaN(value) || (value === 0 && !field.required) ? '' : writeTypedNumber(value, locale);
  const parse = (text: string) =>
    text.trim() || field.required ? (readTypedNumber(text, locale) ?? Number.NaN) : 0;
  return <TextField inputMode="decimal" autoComplete="off" {...field} {...useTyped(slot, format, parse)} />;
}

function toLocalTime(wireDate: string): string {
  const time = fromWireDate(wireDate);
  if (time === undefined) return '';
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const fromLocalTime = (text: string) => (Number.isNaN(Date.parse(text)) ? '' : toWireDate(Date.parse(text)));

/** Edits a wire date in the viewer's time zone. */
export function TimeInput({ slot, ...field }: InputProps<string>) {
  return (
    <TextField
      type="datetime-local"
      max="9999-01-01T00:00"
      {...field}
      {...useTyped(slot, toLocalTime, fromLocalTime)}
    />
  );
}

/** Edits a calendar day, as `yyyy-MM-dd`. */
export function DayInput({ slot, ...field }: InputProps<string>) {
  return <TextField type="date" max="9999-01-01" {...field} {...useTyped(slot, String, String)} />;
}

export function FlagInput({ slot, ...field }: Omit<InputProps<boolean>, 'required'>) {
  return (
    <Checkbox
      {...field}
      error={slot.error}
      checked={slot.value}
      onChange={({ target }) => slot.set(target.checked)}
    />
  );
}

export interface Choice<Id> {
  id: Id;
  name: string;
}

interface ChoiceInputProps<Id> extends InputProps<Id> {
  choices: readonly Choice<NoInfer<Id>>[];
  disabled?: boolean;
}

export function ChoiceInput<Id extends string | number>({ slot, choices, ...field }: ChoiceInputProps<Id>) {
  function choose({ target }: ChangeEvent<HTMLSelectElement>) {
    const chosen = choices.find(({ id }) => String(id) === target.value);
    if (chosen) slot.set(chosen.id);
  }
  return (
    <SelectField {...field} error={slot.error} value={slot.value} onChange={choose}>
      {!choices.some(({ id }) => id === slot.value) && <option value={slot.value}>—</option>}
      {choices.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
