import { useText } from '../../i18n';
import { useCapability } from '../../services/client';
import { Feature } from '../../services/contract/site/capabilities';
import { quotationRequestPath } from '../kit/commerce/quotation-request-path';
import { dutyQuery, type DutyChoice } from '../kit/pumps/use-duty';
import { ButtonLink } from '../kit/ui/button';
import type { SelectedPump } from './contract';

/** Asks for a quotation at the duty point: for one pump, or for whatever the engineers propose. */
export function QuotationLink({ pump, ...choice }: DutyChoice & { pump?: SelectedPump }) {
  const t = useText();
  if (!useCapability(Feature.quotations)) return null;
  const href = quotationRequestPath({
    ...dutyQuery(choice),
    ...(pump && { productId: pump.productId, skuId: pump.skuId }),
  });
  const label = t('selector.quote');
  return pump ? (
    <div>
      <ButtonLink href={href} size="sm" variant="soft" aria-label={`${label}: ${pump.productName}`}>
        {label}
      </ButtonLink>
    </div>
  ) : (
    <ButtonLink href={href}>{label}</ButtonLink>
  );
}
