import { X } from 'lucide-react';
import { useEffectEvent, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useText } from '../../../i18n';
import { showLoginAtom, useAtomValue, usePaused } from '../../../services/client';
import { IconButton } from '../ui/button';
import { cx } from '../theme/class-names';
import * as css from './dialog.css';
import { Portal } from '../theme/theme-scope';

interface DialogProps {
  title: string;
  /** The close button and Escape call this. A click outside never closes, so no input is lost. */
  onClose: () => void;
  /** When false there is no backdrop, and the page stays usable. */
  modal?: boolean;
  size?: keyof typeof css.size;
  className?: string;
  children: ReactNode;
}

/** A dialog that is open for as long as it is mounted. The focus starts on the first field, and returns when it closes. */
export function Dialog({ title, onClose, modal = true, size = 'md', className, children }: DialogProps) {
  const t = useText();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // A modal dialog would lock the login dialog out, so it closes meanwhile and keeps its input.
  const showLogin = useAtomValue(showLoginAtom);
  const isAside = usePaused() || (modal && showLogin);

  const closeOnEscape = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    onClose();
  });

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog || isAside) return undefined;
    if (modal) dialog.showModal();
    else dialog.show();
    dialog
      .querySelector<HTMLElement>('input:not([disabled]), select:not([disabled]), textarea:not([disabled])')
      ?.focus();
    dialog.addEventListener('keydown', closeOnEscape);
    return () => {
      dialog.removeEventListener('keydown', closeOnEscape);
      dialog.close();
    };
  }, [modal, isAside]);

  return (
    <Portal>
      <dialog
        ref={ref}
        aria-labelledby={titleId}
        className={cx(css.dialog, css.size[size], className)}
        onCancel={(event) => {
          // A file input fires `cancel` too, when its picker is dismissed.
          if (event.target === event.currentTarget) onClose();
        }}
      >
        <div className={css.header}>
          <h2 id={titleId} className={css.title}>
            {title}
          </h2>
          <IconButton icon={X} label={t('kit.close')} className={css.close} onClick={() => onClose()} />
        </div>
        <div className={css.body}>{children}</div>
      </dialog>
    </Portal>
  );
}

/** The row of buttons that ends a dialog or its form. */
export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={css.actions}>{children}</div>;
}
