import { useState, type ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { fieldStack } from '../../../blocks/kit/forms/field.css';
import { useErrorText } from '../../../services/client';
import { actionRow } from '../layout/rows.css';

interface SubmitFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  submitLabel: string;
  /** Blocks the submit button, for example while a picture uploads. */
  busy?: boolean;
  /** For a form that is not the page's main action. */
  minor?: boolean;
  /** If this throws, the form keeps its values and shows the error. */
  onSubmit: (values: Values) => Promise<unknown>;
  children: ReactNode;
}

export function SubmitForm<Values extends FieldValues>({
  form,
  submitLabel,
  busy,
  minor,
  onSubmit,
  children,
}: SubmitFormProps<Values>) {
  const errorText = useErrorText();
  const [problem, setProblem] = useState('');

  const submit = form.handleSubmit(async (values) => {
    setProblem('');
    await onSubmit(values).catch((error: unknown) => setProblem(errorText(error)));
  });

  const button = (
    <Button
      type="submit"
      size={minor ? 'md' : 'lg'}
      variant={minor ? 'secondary' : 'primary'}
      busy={busy || form.formState.isSubmitting}
    >
      {submitLabel}
    </Button>
  );
  return (
    <form noValidate className={fieldStack} onSubmit={(event) => void submit(event)}>
      {children}
      {problem && (
        <Callout tone="warning" role="alert">
          {problem}
        </Callout>
      )}
      {minor ? <div className={actionRow}>{button}</div> : button}
    </form>
  );
}
