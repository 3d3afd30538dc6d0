import { Checkbox } from '../../../blocks/kit/forms/choice';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useAtom, useCapability } from '../../../services/client';
import { MAX_COMPARED } from '../../../services/contract/catalogue/comparison';
import { Feature } from '../../../services/contract/site/capabilities';
import * as css from './compare-tray.css';
import { comparedAtom } from './selection';

interface CompareToggleProps {
  product: { skuId: number; productName: string; SKU?: string };
  /** Shows only the checkbox, for a table cell. */
  compact?: boolean;
}

export function CompareToggle({ product: { skuId, productName, SKU }, compact }: CompareToggleProps) {
  const t = useText();
  const toast = useToast();
  const [compared, setCompared] = useAtom(comparedAtom);
  if (!useCapability(Feature.comparison)) return null;

  const isChosen = compared.includes(skuId);
  function toggle() {
    if (isChosen) setCompared(compared.filter((id) => id !== skuId));
    else if (compared.length < MAX_COMPARED) setCompared([...compared, skuId]);
    else toast.warning(t('compare.full', { max: MAX_COMPARED }));
  }
  return (
    <Checkbox
      label={t('compare.action')}
      hideLabel={compact}
      aria-label={t('compare.toggle', { product: [productName, SKU].filter(Boolean).join(', ') })}
      title={compact ? t('compare.action') : undefined}
      checked={isChosen}
      className={css.toggle}
      onChange={toggle}
    />
  );
}
