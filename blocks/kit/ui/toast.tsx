import { atom, useSetAtom } from 'jotai';
import { useEffect, useMemo, useRef } from 'react';
import { useText, type Text } from '../../../i18n';
import { useAtomValue, useErrorText } from '../../../services/client';
import { Callout, type TONE_ICONS } from './callout';
import { Portal } from '../theme/theme-scope';
import * as css from './toast.css';

/** Pass a function if the language may change while the toast is shown. It can use only the core messages. */
type ToastText = string | ((t: Text) => string);

interface Toast {
  tone: keyof typeof TONE_ICONS;
  text: ToastText;
}

const MAX_TOASTS = 3;
const readingTimeMs = (text: ToastText) => 4000 + (typeof text === 'string' ? text.length * 40 : 0);

const toastsAtom = atom<readonly Toast[]>([]);

const showToastAtom = atom(null, (_get, set, toast: Toast) => {
  set(toastsAtom, (shown) => [...shown.filter(({ text }) => text !== toast.text), toast].slice(-MAX_TOASTS));
  const remove = () => set(toastsAtom, (shown) => shown.filter((other) => other !== toast));
  setTimeout(remove, readingTimeMs(toast.text));
});

/** Brief messages about what just happened. */
export function useToast() {
  const show = useSetAtom(showToastAtom);
  const errorText = useErrorText();
  return useMemo(
    () => ({
      success: (text: ToastText) => show({ tone: 'success', text }),
      info: (text: string) => show({ tone: 'accent', text }),
      warning: (text: string) => show({ tone: 'warning', text }),
      /** Takes a message, or the error that a call threw. */
      error: (cause: unknown) =>
        show({ tone: 'danger', text: typeof cause === 'string' ? cause : errorText(cause) }),
    }),
    [show, errorText],
  );
}

export function Toaster() {
  const t = useText();
  const toasts = useAtomValue(toastsAtom);
  const ref = useRef<HTMLDivElement>(null);

  // Entering the top layer afresh puts the toasts above a modal dialog that has opened since.
  useEffect(() => {
    const region = ref.current;
    if (toasts.length === 0 || !region?.togglePopover) return;
    region.togglePopover(false);
    region.togglePopover(true);
  }, [toasts]);

  return (
    <Portal>
      <div ref={ref} popover="manual" aria-live="polite" className={css.region}>
        {toasts.map(({ tone, text }) => (
          <Callout key={String(text)} tone={tone} className={css.toast}>
            {typeof text === 'string' ? text : text(t)}
          </Callout>
        ))}
      </div>
    </Portal>
  );
}
