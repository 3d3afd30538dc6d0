import { TextField } from '../../../../blocks/kit/forms/field';

/** Shows a secret to copy. Focusing selects it all, which also works where the browser offers no clipboard. */
export const SecretField = (props: { label: string; hint: string; value: string }) => (
  <TextField {...props} readOnly spellCheck={false} onFocus={({ target }) => target.select()} />
);
