import { useId, useState, type SubmitEvent } from 'react';
import { useText } from '../../../i18n';
import { MAX_DUTY_FIGURE } from '../../../services/contract/pumps';
import { Button } from '../button';
import { ChoiceGroup, Radio } from '../choice';
import { TextField } from '../field';
import * as css from './curve.css';
import { inMetric, useCurveText, type Units } from './units';
import { dutyQuery, isDutyFigure, type DutyChoice } from './use-duty';

const UNIT_CHOICES: [Units, string][] = [
  ['metric', 'duty.units.metric'],
  ['us', 'duty.units.us'],
];

interface DutyFormProps {
  choice: DutyChoice;
  action: string;
  onChange: (choice: DutyChoice) => void;
}

/** Changing the units converts a duty that is filled in. */
export function DutyForm({ choice, action, onChange }: DutyFormProps) {
  const t = useText();
  const words = useCurveText(choice.units);
  const unitsName = useId();
  const applied = dutyQuery(choice);
  const appliedKey = JSON.stringify(applied);
  const [edit, setEdit] = useState<{ of: string; flow: string; head: string; refused?: boolean }>();
  const draft =
    edit?.of === appliedKey
      ? edit
      : { of: appliedKey, flow: String(applied.flow ?? ''), head: String(applied.head ?? '') };

  const [flow, head] = [Number(draft.flow), Number(draft.head)];
  const duty = isDutyFigure(flow) && isDutyFigure(head) ? inMetric({ flow, head }, choice.units) : undefined;

  function apply(next: DutyChoice) {
    setEdit(undefined);
    onChange(next);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (duty) apply({ ...choice, duty });
    else setEdit({ ...draft, refused: true });
  }

  const figureField = (name: 'flow' | 'head') => (
    <TextField
      label={words[name]}
      type="number"
      inputMode="decimal"
      step="any"
      min={0}
      value={draft[name]}
      error={
        draft.refused && !isDutyFigure(Number(draft[name]))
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
      <ChoiceGroup label={t('duty.units')} className={css.units}>
        {UNIT_CHOICES.map(([units, label]) => (
          <Radio
            key={units}
            name={unitsName}
            label={t(label)}
            checked={units === choice.units}
            onChange={() => apply({ duty, units })}
          />
        ))}
      </ChoiceGroup>
      <Button type="submit" className={css.submit}>
        {action}
      </Button>
    </form>
  );
}
