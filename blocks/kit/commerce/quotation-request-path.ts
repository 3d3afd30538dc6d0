import { withQuery } from '../../../engine/links/paths';
import { QUOTATION_ROUTES } from '../../../services/contract/trade/quotation-paths';

/** What the request form opens with: a list that the buyer has, one variant, a duty point, or nothing. */
export interface RequestSource {
  from?: 'cart' | 'quickOrder';
  productId?: number;
  skuId?: number;
  number?: number;
  /** As `dutyQuery` writes them. */
  flow?: number | string | undefined;
  head?: number | string | undefined;
  units?: string | undefined;
}

export const quotationRequestPath = (source: RequestSource): string =>
  withQuery(QUOTATION_ROUTES.request, { ...source });
