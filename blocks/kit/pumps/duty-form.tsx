import { useId, useState, type SubmitEvent } from 'react';
import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import { readTypedNumber, writeTypedNumber } from '../../../i18n/typed-number';
import { MAX_DUTY_FIGURE } from '../../../services/contract/catalogue/pumps';
import { Button } from '../ui/button';
import { ChoiceGroup, Radio } from '../forms/choice';
import { TextField } from '../forms/field';
import * as css from './curve.css';
import { inMetric, inUnits, useCurveText, type Units } from './units';
import { dutyQuery, isDutyFigure, toHundredths, type DutyChoice } from './use-duty';

const UNIT_CHOICES: [Units, string][] = [
  ['metric', 'duty.units.metric'],
  ['us', 'duty.units.us'],
];

interface UnitsChoiceProps {
  units: Units;
  className?: string;
  onChange: (units: Units) => void;
}

export function UnitsChoice({ units: chosen, className, onChange }: UnitsChoiceProps) {
  const t = useText();
  const group = useId();
  return (
    <ChoiceGroup label={t('duty.units')} className={className}>
      {UNIT_CHOICES.map(([units, label]) => (
        <Radio
          key={units}
          name={group}
          label={t(label)}
          checked={units === chosen}
          onChange={() => onChange(units)}
        />
      ))}
    </ChoiceGroup>
  );
}

interface DutyFormProps {
  choice: DutyChoice;
  action: string;
  onChange: (choice: DutyChoice) => void;
}

/** Changing the units converts each figure that is filled in. */
export function DutyForm({ choice, action, onChange }: DutyFormProps) {
  const t = useText();
  const words = useCurveText(choice.units);
  const { locale } = useIntl();
  const written = (figure: number | undefined) =>
    figure === undefined ? '' : writeTypedNumber(figure, locale);
  const applied = dutyQuery(choice);
  const appliedKey = JSON.stringify(applied);
  const [edit, setEdit] = useState<{ of: string; flow: string; head: string; refused?: boolean }>();
  const draft =
    edit?.of === appliedKey
      ? edit
      : { of: appliedKey, flow: written(applied.flow), head: written(applied.head) };

  const figures = { flow: readTypedNumber(draft.flow, locale), head: readTypedNumber(draft.head, locale) };
  const { flow, head } = figures;
  const duty = isDutyFigure(flow) && isDutyFigure(head) ? inMetric({ flow, head }, choice.units) : undefined;

  function changeUnits(units: Units) {
    const next = { duty, units };
    const converted = inUnits(inMetric({ flow: flow ?? 0, head: head ?? 0 }, choice.units), units);
    const textOf = (name: 'flow' | 'head') =>
      figures[name] ? written(toHundredths(converted[name])) : draft[name];
    // The URL holds only a whole duty, so a single figure is kept only in the draft.
    setEdit({ of: JSON.stringify(dutyQuery(next)), flow: textOf('flow'), head: textOf('head') });
    onChange(next);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setEdit(duty ? undefined : { ...draft, refused: true });
    if (duty) onChange({ ...choice, duty });
  }

  const figureField = (name: 'flow' | 'head') => (
    <TextField
      label={words[name]}
      inputMode="decimal"
      autoComplete="off"
      value={draft[name]}
      error={
        draft.refused && !isDutyFigure(figures[name])
          ? t('duty.invalid', { max: MAX_DUTY_FIGURE })
          : undefined
      }
      onChange={({ target }) => setEdit({ ...draft, [name]: target.value })}
    />
  );

  return (
    <form noValidate className={css.form} onSubmit={submit}>
      {figureField('flow')}
      {figureField('head')}
      <UnitsChoice units={choice.units} className={css.units} onChange={changeUnits} />
      <Button type="submit" className={css.submit}>
        {action}
      </Button>
    </form>
  );
}
