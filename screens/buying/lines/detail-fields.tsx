import { useId, useRef } from 'react';
import { get, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { TextField } from '../../../blocks/kit/forms/field';
import { useText } from '../../../i18n';
import { useApi, useCapability } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { Feature } from '../../../services/contract/site/capabilities';
import { MAX_REFERENCE_LENGTH, MAX_TAG_LENGTH } from '../../../services/contract/trade/allocations';
import { getInstalledPumps } from '../../../services/contract/trade/installed-pumps';
import { useFieldRules } from '../../shared/forms/use-field-rules';

interface DetailFieldProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  name: Path<Values>;
  hint?: string;
}

function errorOf<Values extends FieldValues>({ form, name }: DetailFieldProps<Values>): string | undefined {
  const message: unknown = get(form.formState.errors, `${name}.message`);
  return typeof message === 'string' ? message : undefined;
}

/** Gives the id and the element of a `datalist` of the buyer's pumps, which any number of tag fields can share. */
export function usePumpSuggestions() {
  const id = useId();
  const { data: pumps = [] } = useApi(
    useCapability(Feature.installedPumps) ? request(getInstalledPumps) : undefined,
  );
  const element = (
    <datalist id={id}>
      {pumps.map(({ pumpId, tag, site, productName }) => (
        <option key={pumpId} value={tag}>
          {[site, productName].filter(Boolean).join(' · ')}
        </option>
      ))}
    </datalist>
  );
  return { id, element };
}

export function PumpTagField<Values extends FieldValues>(props: DetailFieldProps<Values> & { list: string }) {
  const rules = useFieldRules().optionalText(MAX_TAG_LENGTH);
  return (
    <TextField
      label={useText()('details.pumpTag')}
      list={props.list}
      autoComplete="off"
      error={errorOf(props)}
      {...props.form.register(props.name, rules)}
    />
  );
}

export function ReferenceField<Values extends FieldValues>(props: DetailFieldProps<Values>) {
  const rules = useFieldRules().optionalText(MAX_REFERENCE_LENGTH);
  return (
    <TextField
      label={useText()('details.reference')}
      autoComplete="off"
      error={errorOf(props)}
      {...props.form.register(props.name, rules)}
    />
  );
}

export function NeedByField<Values extends FieldValues>(props: DetailFieldProps<Values>) {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  // A half-typed date has an empty value, which must not pass for no date.
  const validate = () => input.current?.validity.valid !== false || t('details.needBy.incomplete');
  // oxlint-disable-next-line react/refs -- The form calls `validate` from its events, never while rendering.
  const { ref, ...bound } = props.form.register(props.name, { validate });
  return (
    <TextField
      type="date"
      min="2000-01-01"
      max="2099-12-31"
      label={t('details.needBy')}
      hint={props.hint}
      error={errorOf(props)}
      ref={(element) => {
        input.current = element;
        ref(element);
      }}
      {...bound}
    />
  );
}
