// Every reply of the bundled server has a header that describes its viewer. Staff may have approved, rejected or moved
// the buyer since the page last asked, and the amounts in a reply mean nothing without knowing that.
import type * as z from 'zod/mini';
import { bool, int, object, text } from '../wire';

/** Holds a `replyViewer` as JSON. Other servers do not send it. */
export const VIEWER_HEADER = 'Volute-Viewer';

export const replyViewer = object({
  /** This is 0 for a visitor, an expired token or a disabled account. */
  buyerUserId: int,
  auditStatus: int,
  /** 0 for list prices. */
  priceGroupId: int,
  /** 0 for a buyer who is in no company. */
  companyId: int,
  market: object({ marketCode: text, currency: text, currencyDecimals: int }),
  /** The market is the account's own, whichever one the call asked for. */
  isMarketFixed: bool,
});
export type ReplyViewer = z.output<typeof replyViewer>;
