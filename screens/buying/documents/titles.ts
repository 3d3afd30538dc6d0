import type { PrintedDocument } from '../../../services/contract/trade/documents';

export const DOCUMENT_TITLES: Record<PrintedDocument['kind'], string> = {
  proforma: 'proforma.title',
  quotation: 'document.quotation',
  confirmation: 'document.confirmation',
  packingList: 'document.packingList',
  invoice: 'document.invoice',
  creditNote: 'document.creditNote',
};
