import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { fieldStack } from '../../../blocks/kit/forms/field.css';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { DiscardDialog } from './discard-dialog';
import { useReload } from './use-reload';
import * as css from './form.css';
import type { Slot } from './slot';
import { useForm, type FormSource } from './use-form';

export interface FormDialogProps<Params extends object, Values extends Params> extends FormSource<
  Params,
  Values
> {
  title: string;
  submitLabel: string;
  /** Pass true if the action cannot be undone. */
  danger?: boolean;
  size?: ComponentProps<typeof Dialog>['size'];
  onClose: () => void;
  children: (form: Slot<Values>) => ReactNode;
}

/** Draws a form for one call. After any failure it stays open with what was typed. */
export function FormDialog<Params extends object, Values extends Params>(
  props: FormDialogProps<Params, Values>,
) {
  const { onClose } = props;
  const t = useText();
  const toast = useToast();
  const { slot, failure, submit, busy, edited } = useForm(props);
  const [leaving, setLeaving] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const leave = () => (edited ? setLeaving(true) : onClose());

  // The desk reloads only when the dialog closes. An earlier reload could remove the row that owns the dialog, and
  // its error message too.
  const reload = useReload();
  useEffect(() => reload, [reload]);

  useEffect(() => {
    if (failure) element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [failure]);

  async function finish() {
    if (!(await submit())) return;
    toast.success(t('staff.form.saved'));
    onClose();
  }

  return (
    <Dialog title={props.title} size={props.size} onClose={leave}>
      <form
        ref={element}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void finish();
        }}
      >
        <div className={fieldStack}>{props.children(slot)}</div>
        <div className={css.footer}>
          {failure && (
            <Callout tone={failure.merged ? 'warning' : 'danger'} role="alert" className={css.failure}>
              {failure.message} {failure.merged && t('staff.form.merged')}
            </Callout>
          )}
          <Button variant="secondary" onClick={leave}>
            {t('kit.cancel')}
          </Button>
          <Button type="submit" variant={props.danger ? 'danger' : 'primary'} busy={busy}>
            {props.submitLabel}
          </Button>
        </div>
      </form>
      {leaving && <DiscardDialog onConfirm={onClose} onClose={() => setLeaving(false)} />}
    </Dialog>
  );
}
