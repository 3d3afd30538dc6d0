import { FileUp } from 'lucide-react';
import { useId, type ComponentProps } from 'react';
import { busyProps } from '../../../blocks/kit/ui/busy-props';
import { spinner } from '../../../blocks/kit/ui/button.css';
import { cx } from '../../../blocks/kit/theme/class-names';
import { muted } from '../../../blocks/kit/theme/text.css';
import { input, picker } from './picture-upload.css';
import * as css from './file-drop.css';

interface FileDropProps extends Pick<ComponentProps<'input'>, 'accept' | 'multiple' | 'onDrop'> {
  label: string;
  hint: string;
  busy: boolean;
  /** For a form in which the files are a side matter. */
  compact?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

/** An area on which the user drops files, or clicks to choose them. */
export function FileDrop({ label, hint, busy, compact, onPick, ...field }: FileDropProps) {
  const id = useId();
  return (
    <div className={cx(picker, css.area, compact && css.compact)} aria-busy={busy}>
      {busy ? <span className={spinner} /> : <FileUp size={compact ? 18 : 26} strokeWidth={1.6} />}
      <label htmlFor={id} className={css.label}>
        {label}
      </label>
      <span id={`${id}-hint`} className={muted}>
        {hint}
      </span>
      <input
        {...field}
        id={id}
        type="file"
        aria-describedby={`${id}-hint`}
        className={input}
        {...busyProps(busy)}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          // Clearing the input lets the user choose the same file again after correcting it.
          target.value = '';
          if (first && !busy) onPick([first, ...others]);
        }}
      />
    </div>
  );
}
