import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { Translations } from '../../../../i18n/languages';
import type { ParamsOf } from '../../../contract/endpoint';
import type { Allocation } from '../../../contract/trade/allocations';
import type { ApprovalState, LapseCause } from '../../../contract/trade/approval-states';
import type { CheckoutChoices } from '../../../contract/trade/checkout';
import type { acceptQuotation } from '../../../contract/trade/quotations';
import { id, instant, optionalText, requiredInstant } from '../../platform/database/columns';
import type { TaxTerms } from '../catalogue/tax';
import { accounts, owner } from '../people/accounts';
import { companies } from '../people/companies';
import { markets } from '../people/markets';
import { checkouts, type Order, type OrderLine } from './orders';

export interface CheckoutRequest {
  kind: 'checkout';
  choices: CheckoutChoices;
  lines: { skuId: number; quantity: number; atListPrice?: boolean; allocations?: Allocation[] | undefined }[];
  cartDigest?: string | undefined;
}

export interface QuotationRequest {
  kind: 'quotation';
  acceptance: ParamsOf<typeof acceptQuotation>;
}

/** All that it takes to make the purchase later. */
export type PurchaseRequest = CheckoutRequest | QuotationRequest;

export interface TermsLine extends Pick<
  OrderLine,
  | 'productId'
  | 'name'
  | 'optionValues'
  | 'partNumber'
  | 'image'
  | 'quantity'
  | 'unit'
  | 'allocations'
  | 'unitPrice'
  | 'leadTimeDays'
> {
  /** The sku's id, or a negative number for a line that is not in the catalogue. */
  key: number;
}

/** What a purchase comes to at one moment. Amounts are minor units. */
export interface PurchaseTerms {
  lines: TermsLine[];
  /** The keys of the requested lines that cannot be bought. */
  leftOut: { key: number; reason: Translations }[];
  address: Order['address'];
  exWorks: boolean;
  purchaseOrderNumber: string;
  remarks: string[];
  goods: number;
  savings: number;
  freight: number;
  tax: number;
  taxTerms: TaxTerms | null;
  payable: number;
  /** The days to pay an invoice, for a purchase on account. Otherwise it is paid in advance. */
  termsDays?: number | undefined;
  /** When a quotation expires, in milliseconds since 1970. */
  validUntil?: number | undefined;
}

/** A purchase that waits for approval is no order yet, so it holds no stock and has no deadline. */
export const approvals = pgTable(
  'approvals',
  {
    id: id(),
    /** The requester. */
    accountId: owner(),
    companyId: integer()
      .notNull()
      .references(() => companies.id),
    marketId: integer()
      .notNull()
      .references(() => markets.id),
    state: text().$type<ApprovalState>().notNull(),
    request: jsonb().$type<PurchaseRequest>().notNull(),
    /** Repeats the request's own, so that a quotation finds the requests for it. */
    quotationId: integer(),
    idempotencyKey: text(),
    note: optionalText(),
    /** The terms that the requester saw, and those that the approver agreed to. */
    requestedTerms: jsonb().$type<PurchaseTerms>().notNull(),
    approvedTerms: jsonb().$type<PurchaseTerms>(),
    checkoutId: integer().references(() => checkouts.id),
    decidedBy: integer().references(() => accounts.id),
    reason: optionalText(),
    lapseCause: text().$type<LapseCause>(),
    createdAt: requiredInstant(),
    decidedAt: instant(),
  },
  (table) => [
    unique('one_approval_per_key').on(table.accountId, table.idempotencyKey),
    index().on(table.companyId, table.state),
    index().on(table.quotationId),
  ],
);

export type Approval = typeof approvals.$inferSelect;
