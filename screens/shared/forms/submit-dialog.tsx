import { useState, type ComponentProps, type ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { DialogBody } from '../../../blocks/kit/forms/dialog-body';
import { Button } from '../../../blocks/kit/ui/button';
import { useErrorText } from '../../../services/client';

interface SubmitDialogProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  title: string;
  submitLabel: string;
  danger?: boolean;
  /** Holds the submit back while something that it needs is loading. */
  busy?: boolean;
  size?: ComponentProps<typeof Dialog>['size'];
  /** The dialog closes when this has finished. If it throws, the form keeps its values and shows the error. */
  onSubmit: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function SubmitDialog<Values extends FieldValues>(props: SubmitDialogProps<Values>) {
  const { form, onSubmit, onClose } = props;
  const errorText = useErrorText();
  const [problem, setProblem] = useState('');

  const submit = form.handleSubmit(async (values) => {
    setProblem('');
    await onSubmit(values).then(onClose, (error: unknown) => setProblem(errorText(error)));
  });

  const action = (
    <Button
      type="submit"
      variant={props.danger ? 'danger' : 'primary'}
      busy={form.formState.isSubmitting || props.busy}
    >
      {props.submitLabel}
    </Button>
  );
  return (
    <Dialog title={props.title} size={props.size} onClose={onClose}>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <DialogBody action={action} problem={problem} onCancel={onClose}>
          {props.children}
        </DialogBody>
      </form>
    </Dialog>
  );
}
