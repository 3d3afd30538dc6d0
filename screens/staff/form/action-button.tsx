import { useState } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { FormDialog, type FormDialogProps } from './form-dialog';
import { useMay } from './use-may';
import type { Needed } from '../../../services/contract/staff/permissions';

interface ActionButtonProps<Params extends object, Values extends Params> extends Omit<
  FormDialogProps<Params, Values>,
  'title' | 'submitLabel' | 'onClose'
> {
  label: string;
  /** The name of what the action applies to, for the dialog's title. */
  subject: string;
  submitLabel?: string;
  /** Pass true for the action that the row is waiting for. */
  primary?: boolean;
  /** Pass it if this use of the endpoint needs more than the endpoint itself. */
  permission?: Needed;
}

/** Draws a button that opens a form for one call, unless the member may not make that call. */
export function ActionButton<Params extends object, Values extends Params>(
  props: ActionButtonProps<Params, Values>,
) {
  const {
    label,
    subject,
    primary,
    permission = props.endpoint.permission,
    submitLabel = label,
    ...form
  } = props;
  const [open, setOpen] = useState(false);
  const may = useMay();
  if (!may(permission)) return null;
  const title = `${label}: ${subject}`;
  return (
    <>
      <Button
        size="sm"
        variant={primary ? 'primary' : 'secondary'}
        aria-label={title}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && (
        <FormDialog {...form} title={title} submitLabel={submitLabel} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
