import { Checkbox, ChoiceGroup } from '../../../blocks/kit/forms/choice';
import type { Choice, InputProps } from './inputs';
import * as css from './form.css';

interface ChoicesInputProps<Id> extends InputProps<Id[]> {
  choices: readonly (Choice<NoInfer<Id>> & { hint?: string })[];
}

/** Draws a checkbox for each choice. The value lists the ticked ones in the choices' order. */
export function ChoicesInput<Id extends string>({ slot, choices, ...field }: ChoicesInputProps<Id>) {
  const tick = (changed: Id, isTicked: boolean) =>
    slot.update((ticked) =>
      choices.map(({ id }) => id).filter((id) => (id === changed ? isTicked : ticked.includes(id))),
    );
  return (
    <ChoiceGroup {...field} error={slot.error}>
      <div className={css.checkboxes}>
        {choices.map(({ id, name, hint }) => (
          <Checkbox
            key={id}
            label={name}
            hint={hint}
            checked={slot.value.includes(id)}
            onChange={({ target }) => tick(id, target.checked)}
          />
        ))}
      </div>
    </ChoiceGroup>
  );
}
