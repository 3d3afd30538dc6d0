import { useEffect, useEffectEvent } from 'react';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useEnvironment } from '../../../services/client';

/** The limit of the field that is pasted into, if the pasted text does not fit. */
function exceededLimit({ target, clipboardData, defaultPrevented }: ClipboardEvent): number | undefined {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!isField || defaultPrevented || target.maxLength < 0) return undefined;
  const replaced = (target.selectionEnd ?? 0) - (target.selectionStart ?? 0);
  const pasted = (clipboardData?.getData('text') ?? '').trimEnd().replaceAll('\r\n', '\n');
  return target.value.length - replaced + pasted.length > target.maxLength ? target.maxLength : undefined;
}

/** Browsers cut pasted text to a field's `maxLength` in silence. This warns of that, for every field on the page. */
export function useCutPasteWarning(textOf: (max: number) => string): void {
  const toast = useToast();
  const { portal } = useEnvironment();
  const warn = useEffectEvent((event: ClipboardEvent) => {
    const max = exceededLimit(event);
    if (max !== undefined) toast.warning(textOf(max));
  });
  useEffect(() => {
    const page = portal.ownerDocument;
    page.addEventListener('paste', warn);
    return () => page.removeEventListener('paste', warn);
  }, [portal]);
}

export function CutPasteWarning() {
  const t = useText();
  useCutPasteWarning((max) => t('shell.pasteCut', { max }));
  return null;
}
