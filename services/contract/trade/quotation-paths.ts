// The storefront's routes for quotations, which the server's mails link to as well.

export const QUOTATION_ROUTES = { list: '/quotes', detail: '/quoteDetail', request: '/quoteRequest' };

export const quotationPath = (quotationId: number): string =>
  `${QUOTATION_ROUTES.detail}?quotationId=${quotationId}`;

export const staffQuotationPath = (quotationId: number): string =>
  `/staff/quotations?quotationId=${quotationId}`;
