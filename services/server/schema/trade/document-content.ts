// What a printed document says. It is plain JSON, so a document that must never change is stored as this.
// Amounts are minor units, times are milliseconds since the epoch, and names keep all their languages.
import type { Language, Translations } from '../../../../i18n/languages';
import type { DocumentKind } from '../../../contract/trade/documents';
import type { TaxTerms } from '../catalogue/tax';
import type { Market } from '../people/markets';
import type { Order, OrderLine } from './orders';
import type { BankAccount } from './payment';
import type { Terms } from './proforma';

export interface DocumentLine extends Pick<
  OrderLine,
  | 'name'
  | 'optionValues'
  | 'partNumber'
  | 'hsCode'
  | 'origin'
  | 'weightGrams'
  | 'leadTimeDays'
  | 'quantity'
  | 'unitPrice'
> {
  unit?: OrderLine['unit'];
  allocations?: OrderLine['allocations'];
  note?: string | Translations;
  /** On a packing list: the units that were ordered, and those still to follow after this shipment. */
  ordered?: number;
  outstanding?: number;
}

/** The lines at their unit prices − `discount` + `freight` + `addedTax(tax)` = `payable`. */
export interface DocumentTotals {
  discount: number;
  /** The part of `discount` that bundles gave, where it is known. */
  bundleSaving?: number;
  freight: number;
  tax: number;
  payable: number;
}

/** `name` and `email` are those of the contact. */
export type BuyerParty = Record<'legalName' | 'legalAddress' | 'taxId' | 'name' | 'email', string>;

/** The parties and the terms, which every kind of document has. */
export interface DocumentBase {
  /** The buyer's language. */
  language: Language;
  currency: Pick<Market, 'currency' | 'currencySymbol' | 'decimals'>;
  seller: Terms;
  buyer: BuyerParty;
  address: Order['address'] | undefined;
  /** The buyer collects the goods. */
  exWorks: boolean;
  shopName?: Translations;
  bank: BankAccount | undefined;
  taxTerms: TaxTerms | null;
  orderCode?: string;
  quotationNumber?: string | undefined;
  purchaseOrderNumber?: string;
}

export interface DocumentContent extends DocumentBase {
  kind: DocumentKind;
  number: string;
  issuedAt: number;
  lines: DocumentLine[];
  /** For the lines of several shops: each takes the next `lineCount` lines. They replace `shopName` and `exWorks`. */
  consignments?: { shopName: Translations; exWorks: boolean; lineCount: number }[];
  /** A packing list has none, and shows no prices. */
  totals?: DocumentTotals;
  validUntil?: number | undefined;
  dueAt?: number | undefined;
  paidAt?: number | undefined;
  paymentDays?: number | undefined;
  /** What the buyer writes on a transfer. Left out, the sheet shows no bank details. */
  paymentReference?: string | undefined;
  shipmentNumber?: string | undefined;
  invoiceNumber?: string | undefined;
  carrierId?: number | null | undefined;
  trackingNumber?: string | undefined;
  notes?: (string | Translations)[];
}
