import type { FailureProps } from '../engine';
import { useText } from '../i18n';

export function BlockFailure({ retry }: FailureProps) {
  const t = useText();
  return (
    <p role="alert">
      {t('canvas.blockFailed')} <button onClick={retry}>{t('canvas.retry')}</button>
    </p>
  );
}
