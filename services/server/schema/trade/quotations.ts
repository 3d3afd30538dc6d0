import { boolean, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { Translations } from '../../../../i18n/languages';
import type { QuotationDraft } from '../../../contract/staff/quotations';
import type { StoredQuotationState } from '../../../contract/trade/quotation-states';
import type { DutyPoint, QuotationEvent } from '../../../contract/trade/quotations';
import {
  bytes,
  counter,
  id,
  instant,
  money,
  optionalText,
  requiredInstant,
} from '../../platform/database/columns';
import type { TaxTerms } from '../catalogue/tax';
import { owner, ownerColumns } from '../people/accounts';
import { markets } from '../people/markets';
import type { DocumentBase } from './document-content';
import { enquiries } from './enquiries';
import type { Order, OrderLine } from './orders';

/** Something that was asked for. It has no `skuId` if it is not in the catalogue. */
export type RequestedItem = Pick<
  OrderLine,
  | 'productId'
  | 'skuId'
  | 'name'
  | 'optionValues'
  | 'partNumber'
  | 'image'
  | 'quantity'
  | 'unit'
  | 'allocations'
>;

export interface QuotedLine
  extends RequestedItem, Pick<OrderLine, 'weightGrams' | 'hsCode' | 'origin' | 'leadTimeDays' | 'unitPrice'> {
  /** Staff may knowingly quote a part that is off sale. One that goes off sale afterwards stops the acceptance. */
  wasOnSale: boolean;
}

/** What one shop supplies. It becomes one order. */
export interface QuotedShop {
  shopId: number;
  shopName: Translations;
  exWorks: boolean;
  freight: number;
  lines: QuotedLine[];
}

/** All that decides the orders. Nothing in it is looked up again when it is accepted. */
export interface QuotationTerms {
  shops: QuotedShop[];
  address: Order['address'] | null;
  taxTerms: TaxTerms | null;
  note: string;
}

export const quotations = pgTable(
  'quotations',
  {
    id: id(),
    ...ownerColumns(),
    /** Its amounts are in this market's currency. */
    marketId: integer()
      .notNull()
      .references(() => markets.id),
    state: text().$type<StoredQuotationState>().notNull(),
    enquiryId: integer()
      .unique('one_quotation_per_enquiry')
      .references(() => enquiries.id),
    /** A hash of the call that made it, so that a repeat is recognised. */
    requestDigest: text().notNull(),
    requested: jsonb().$type<RequestedItem[]>().notNull(),
    duty: jsonb().$type<DutyPoint>(),
    /** The entry of the address book that the next revision starts with. It may have been deleted. */
    addressId: counter(),
    purchaseOrderNumber: optionalText(),

    /** These repeat the current revision, or else the request, so that a list reads no revision. */
    revision: counter(),
    validUntil: instant(),
    payable: money().notNull().default(0),
    firstNames: jsonb().$type<Translations[]>().notNull(),
    lineCount: counter(),
    /** The part numbers and the names, one to a line. */
    searchText: optionalText(),

    /** The next revision as staff left it, in major units. */
    draft: jsonb().$type<QuotationDraft>(),
    /** Grows whenever staff save, send or discard. */
    draftVersion: counter(),
    /** The latest comment is the buyer's, and staff have yet to answer it. */
    unanswered: boolean().notNull().default(false),
    createdAt: requiredInstant(),
    updatedAt: requiredInstant(),
  },
  (table) => [index().on(table.accountId), index().on(table.companyId), index().on(table.updatedAt)],
);

const ofQuotation = () =>
  integer()
    .notNull()
    .references(() => quotations.id);

/** A revision never changes once it is sent. */
export const quotationRevisions = pgTable(
  'quotation_revisions',
  {
    id: id(),
    quotationId: ofQuotation(),
    number: integer().notNull(),
    terms: jsonb().$type<QuotationTerms>().notNull(),
    /** As its printed sheet names them. */
    parties: jsonb().$type<Pick<DocumentBase, 'language' | 'currency' | 'seller' | 'buyer'>>().notNull(),
    validUntil: requiredInstant(),
    createdAt: requiredInstant(),
  },
  (table) => [unique('one_revision_per_number').on(table.quotationId, table.number)],
);

/** The conversation and the steps, which both sides read. */
export const quotationEvents = pgTable(
  'quotation_events',
  {
    id: id(),
    quotationId: ofQuotation(),
    accountId: owner(),
    byStaff: boolean().notNull(),
    kind: text().$type<QuotationEvent['kind']>().notNull(),
    revision: counter(),
    text: optionalText(),
    createdAt: requiredInstant(),
  },
  (table) => [index().on(table.quotationId)],
);

/** These are not in `files`, where anyone who has a file's address can read it. */
export const quotationAttachments = pgTable(
  'quotation_attachments',
  {
    id: id(),
    accountId: owner(),
    /** Null until a message carries it. */
    eventId: integer().references(() => quotationEvents.id),
    name: text().notNull(),
    size: integer().notNull(),
    content: bytes().notNull(),
    createdAt: requiredInstant(),
  },
  (table) => [index().on(table.eventId)],
);

export type Quotation = typeof quotations.$inferSelect;
export type QuotationRevision = typeof quotationRevisions.$inferSelect;
