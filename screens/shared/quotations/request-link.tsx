import { FilePenLine } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import {
  quotationRequestPath,
  type RequestSource,
} from '../../../blocks/kit/commerce/quotation-request-path';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { useRoleAllows } from '../company/use-membership';

type Appearance = Pick<ComponentProps<typeof ButtonLink>, 'size' | 'fullWidth' | 'variant'>;

/** Whether the viewer may ask for quotations, comment on them and accept them. */
export function useMayRequestQuotation(): boolean {
  const isOffered = useCapability(Feature.quotations);
  const isApproved = useSeesPrices();
  return useRoleAllows('order') && isOffered && isApproved;
}

export function RequestQuotationLink({
  source = {},
  ...appearance
}: Appearance & { source?: RequestSource }) {
  const t = useText();
  if (!useMayRequestQuotation()) return null;
  return (
    <ButtonLink variant="secondary" icon={FilePenLine} href={quotationRequestPath(source)} {...appearance}>
      {t('quotes.request')}
    </ButtonLink>
  );
}
