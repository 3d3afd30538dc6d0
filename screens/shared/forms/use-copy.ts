import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';

/** Returns a function that copies a text to the clipboard, and shows one of the two messages in a toast. */
export function useCopy(copiedKey: string, failedKey: string): (text: string) => Promise<void> {
  const t = useText();
  const toast = useToast();
  return async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(t(copiedKey));
    } catch {
      // Browsers offer no clipboard on plain http, and may refuse it elsewhere.
      toast.warning(t(failedKey));
    }
  };
}
