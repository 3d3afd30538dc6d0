import { toWireDate } from '../../../contract/dates';
import type { Checkout } from '../../schema/trade/orders';

/** The buyer writes this reference on a transfer, such as `V260314000042`. */
export const referenceOf = ({ id, createdAt }: Checkout): string =>
  `V${toWireDate(createdAt).slice(2, 10).replaceAll('-', '')}${String(id).padStart(6, '0')}`;

/** Order codes start with their checkout's reference, so searching for a transfer finds all that it pays. */
export const orderCode = (checkout: Checkout, index: number, orderCount: number): string =>
  orderCount === 1 ? referenceOf(checkout) : `${referenceOf(checkout)}-${index + 1}`;

/** The number by which both sides name a quotation, such as `Q00042`. */
export const quotationCode = (quotationId: number): string => `Q${String(quotationId).padStart(5, '0')}`;
