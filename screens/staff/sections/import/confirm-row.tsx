import { Button } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import * as css from './import.css';

interface ConfirmRowProps {
  label: string;
  busy: boolean;
  onConfirm: () => void;
  onCancel: () => void;
}

/** The buttons below the report on a checked file. */
export function ConfirmRow({ label, busy, onConfirm, onCancel }: ConfirmRowProps) {
  const t = useText();
  return (
    <div className={css.buttons}>
      <Button busy={busy} onClick={onConfirm}>
        {label}
      </Button>
      <Button variant="secondary" disabled={busy} onClick={onCancel}>
        {t('kit.cancel')}
      </Button>
    </div>
  );
}
