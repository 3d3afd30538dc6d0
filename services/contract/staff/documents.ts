// PDFs that staff attach to an order, such as a fapiao or a certificate. Needs `Feature.documents`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { int, nothing, object } from '../wire';
import type { Needed } from './permissions';

const MAX_TITLE_LENGTH = 120;

/** Sales attach certificates, and finance attaches tax invoices. */
const SALES_OR_FINANCE: Needed = ['orders:write', 'payments:write'];

/**
 * Sent as multipart form data. Without a `title`, the file's name is shown. The buyer is told by mail. The same
 * file sent again gives the same `id` and no second mail, so the call is safe to retry.
 */
export const attachDocument = staffEndpoint(
  'POST',
  '/staff/document/attach',
  SALES_OR_FINANCE,
  { orderId: param.id, title: param.optional(param.text(MAX_TITLE_LENGTH)), file: z.file() },
  object({ id: int }),
);

export const removeAttachment = staffEndpoint(
  'POST',
  '/staff/document/remove',
  SALES_OR_FINANCE,
  { id: param.id },
  nothing,
);
