import type { ReplyViewer } from '../../../contract/people/viewer';
import { isApprovedBuyer, type Viewer } from '../../people/accounts/viewer';

/** The value of `VIEWER_HEADER`. */
export const describeViewer = ({ account, market }: Viewer): string =>
  JSON.stringify({
    buyerUserId: account?.id ?? 0,
    auditStatus: account?.auditStatus ?? 0,
    priceGroupId: account?.priceGroupId ?? 0,
    companyId: account?.companyId ?? 0,
    market: { marketCode: market.code, currency: market.currency, currencyDecimals: market.decimals },
    isMarketFixed: isApprovedBuyer(account),
  } satisfies ReplyViewer);
