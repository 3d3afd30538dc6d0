import { Printer } from 'lucide-react';
import { Button } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { useEnvironment } from '../../../services/client';

export function PrintButton() {
  const t = useText();
  const { defaultView } = useEnvironment().portal.ownerDocument;
  return (
    <Button icon={Printer} onClick={() => defaultView?.print()}>
      {t('proforma.print')}
    </Button>
  );
}
