// What happens in the mall, as webhooks and staff alerts hear of it. An event names its records and holds little
// else, so a receiver reads the current state instead of trusting the order in which events arrive.
import * as z from 'zod/mini';

const id = z.int();
const ofOrder = { orderId: id, orderCode: z.string() };
const ofQuotation = z.object({
  quotationId: id,
  quotationCode: z.string(),
  revision: z.int(),
  byStaff: z.boolean(),
});
const ofBuyer = z.object({ buyerUserId: id });

export const EVENT_DATA = {
  'order.placed': z.object(ofOrder),
  'order.paid': z.object(ofOrder),
  /** It is paid or on account, and its group, if any, has formed. */
  'order.readyToShip': z.object(ofOrder),
  'order.shipped': z.object(ofOrder),
  'order.completed': z.object(ofOrder),
  'order.closed': z.object(ofOrder),
  'payment.receiptUploaded': z.object(ofOrder),
  /** An order that is paid in advance has no invoice yet, so both ids are null. */
  'payment.received': z.object({ ...ofOrder, invoiceId: z.nullable(id), paymentId: z.nullable(id) }),
  'payment.reversed': z.object({ ...ofOrder, invoiceId: id, paymentId: id }),
  'shipment.created': z.object({ ...ofOrder, shipmentId: id }),
  'invoice.issued': z.object({ ...ofOrder, invoiceId: id, number: z.string() }),
  'creditNote.issued': z.object({ ...ofOrder, invoiceId: id, number: z.string() }),
  /** An order closed unshipped, and staff must send its money back. */
  'refund.due': z.object(ofOrder),
  'claim.opened': z.object({ ...ofOrder, afterId: id }),
  'enquiry.created': z.object({ enquiryId: id }),
  'quotation.requested': ofQuotation,
  'quotation.commented': ofQuotation,
  'quotation.sent': ofQuotation,
  'quotation.accepted': ofQuotation,
  'quotation.declined': ofQuotation,
  'quotation.withdrawn': ofQuotation,
  'question.asked': z.object({ problemId: id }),
  'registration.created': ofBuyer,
  'registration.approved': ofBuyer,
  'registration.rejected': ofBuyer,
};

export type EventType = keyof typeof EVENT_DATA;
export type EventData<Type extends EventType> = z.output<(typeof EVENT_DATA)[Type]>;
export type MallEvent = { [Type in EventType]: { type: Type; data: EventData<Type> } }[EventType];
