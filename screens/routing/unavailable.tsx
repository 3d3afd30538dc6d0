import { useEffect, useEffectEvent } from 'react';
import { useToast } from '../../blocks/kit/toast';
import { useText } from '../../i18n';

/** Says that a dialog could not be fetched, and closes it so that the next press tries again. */
export function Unavailable({ onClose }: { onClose: () => void }) {
  const t = useText();
  const toast = useToast();
  const giveUp = useEffectEvent(() => {
    toast.error(t('error.network'));
    onClose();
  });
  useEffect(() => giveUp(), []);
  return null;
}
