import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../../../../i18n/languages';
import { CloseReason, RefundState, type OrderState } from '../../../contract/trade/orders';
import { ownerColumns } from '../people/accounts';
import type { Address } from '../people/addresses';
import { campaigns } from '../catalogue/campaigns';
import { heldCoupons } from '../catalogue/coupons';
import type { TaxTerms } from '../catalogue/tax';
import {
  counter,
  id,
  instant,
  money,
  optionalText,
  requiredInstant,
  translations,
} from '../../platform/database/columns';
import { allocations } from './cart';
import { groups } from './groups';
import { markets } from '../people/markets';
import { products, salesUnit, skus, type Label } from '../catalogue/products';
import { shops } from '../catalogue/shops';

const PAYMENT_METHOD_NAMES = ['bankTransfer', 'demo', 'account'] as const;
export type PaymentMethodName = (typeof PAYMENT_METHOD_NAMES)[number];

/** One submitted checkout, which has one order per shop. */
export const checkouts = pgTable(
  'checkouts',
  {
    id: id(),
    ...ownerColumns(),
    idempotencyKey: text(),
    /** A digest of the lines that it took out of the cart. */
    cartDigest: text(),
    /** Null again once the coupon has gone back to the buyer. */
    platformCouponId: integer().references(() => heldCoupons.id),
    /** That coupon's threshold when it was spent. Staff may edit the coupon later. */
    platformThreshold: money().notNull().default(0),
    createdAt: requiredInstant(),
  },
  (table) => [unique('one_checkout_per_key').on(table.accountId, table.idempotencyKey)],
);

/** An order's code and purchase-order number as one text, to search in. A query must spell it as the index does. */
export const numbersOf = (order: Record<'code' | 'purchaseOrderNumber', SQLWrapper>): SQL =>
  sql`lower(${order.code} || chr(10) || ${order.purchaseOrderNumber})`;

export const orders = pgTable(
  'orders',
  {
    id: id(),
    code: text().notNull().unique(),
    checkoutId: integer()
      .notNull()
      .references(() => checkouts.id),
    ...ownerColumns(),
    shopId: integer()
      .notNull()
      .references(() => shops.id),
    /** Its amounts are in this market's currency, wherever the buyer moves later. */
    marketId: integer()
      .notNull()
      .references(() => markets.id),
    groupId: integer().references(() => groups.id),
    /** The quotation whose terms it has. It is no foreign key, because quotations take their shapes from this module. */
    quotationId: integer(),
    state: integer().$type<OrderState>().notNull(),
    /** When it closes unpaid, or counts as received. Null when neither can happen. */
    deadline: instant(),
    minutesToPay: integer().notNull(),

    /** After promotions. The buyer pays `goods` + `freight` − `discount`, and `tax` unless prices included it. */
    goods: money().notNull(),
    freight: money().notNull(),
    discount: money().notNull(),
    /** Negative where it was taken out of the prices for an exempt buyer. */
    tax: money().notNull().default(0),
    /** Null if the market had no rate. */
    taxTerms: jsonb().$type<TaxTerms>(),
    shopCouponId: integer().references(() => heldCoupons.id),
    /** What it counts towards `platformThreshold`. 0 when it has no part in the platform coupon. */
    platformEligible: money().notNull().default(0),

    address: jsonb().$type<Omit<Address, 'id' | 'accountId' | 'companyId' | 'isDefault'>>().notNull(),
    exWorks: boolean().notNull(),
    remark: optionalText(),
    purchaseOrderNumber: optionalText(),

    receipt: optionalText(),
    receiptRejection: optionalText(),
    paymentMethod: text({ enum: PAYMENT_METHOD_NAMES }),
    /** Set only on an order on account: the days to pay each invoice, as they were when it was placed. */
    termsDays: integer(),
    transactionId: optionalText(),
    /** These two and `shippedAt` are those of its latest shipment. */
    carrierId: integer(),
    trackingNumber: optionalText(),
    closeReason: integer().$type<CloseReason>().notNull().default(CloseReason.none),
    refundState: integer().$type<RefundState>().notNull().default(RefundState.none),
    /** Deleted by its buyer. Staff still see it. */
    hidden: boolean().notNull().default(false),

    createdAt: requiredInstant(),
    /** An order on account has it only while nothing is left to ship and its invoices are paid. */
    paidAt: instant(),
    shippedAt: instant(),
    receivedAt: instant(),
    closedAt: instant(),
  },
  (table) => [
    index().on(table.accountId, table.createdAt),
    index().on(table.companyId, table.createdAt),
    index().on(table.state, table.createdAt),
    index().on(table.createdAt, table.id),
    index('orders_numbers_index').using('gin', sql`${numbersOf(table)} gin_trgm_ops`),
    index().on(table.checkoutId),
    index().on(table.groupId),
    uniqueIndex('one_order_per_quoted_shop')
      .on(table.quotationId, table.shopId)
      .where(sql`${table.quotationId} is not null`),
    index()
      .on(table.deadline)
      .where(sql`${table.deadline} is not null`),
  ],
);

const SEARCHED_IN_LINE = [
  'part_number',
  ...LANGUAGES.map((language) => `coalesce(name ->> '${language}', '')`),
];

/** A snapshot of what was bought, taken when the order was placed. */
export const orderLines = pgTable(
  'order_lines',
  {
    id: id(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    /** Both are null for a custom line: something quoted that is not in the catalogue. */
    productId: integer().references(() => products.id),
    skuId: integer().references(() => skus.id),
    name: translations(),
    optionValues: jsonb().$type<Label[]>().notNull(),
    partNumber: text().notNull(),
    image: optionalText(),
    weightGrams: counter(),
    hsCode: optionalText(),
    origin: optionalText(),
    /** Above 0, the line is made to order, and took no stock. */
    leadTimeDays: counter(),
    activityType: counter(),
    campaignId: integer().references(() => campaigns.id),
    quantity: integer().notNull(),
    unit: salesUnit(),
    allocations: allocations(),
    unitPrice: money().notNull(),
    originalPrice: money().notNull(),
    /** The whole line after bundles, coupons and tax, and its share of the freight: the most it can refund. */
    paid: money().notNull(),
    freightShare: money().notNull(),
    /** The tax inside `paid`, and inside `freightShare`. */
    tax: money().notNull().default(0),
    freightTax: money().notNull().default(0),
    /** The part of the platform coupon that is already taken off `paid`. */
    platformShare: money().notNull().default(0),
    /** The part number and the names, in lower case and one to a line. */
    searchText: text().generatedAlwaysAs(sql.raw(`lower(${SEARCHED_IN_LINE.join(' || chr(10) || ')})`)),
  },
  (table) => [
    unique('one_order_line_per_sku').on(table.orderId, table.skuId),
    index().on(table.productId),
    index('order_lines_search_text_index').using('gin', table.searchText.op('gin_trgm_ops')),
  ],
);

export type Checkout = typeof checkouts.$inferSelect;
export type Order = typeof orders.$inferSelect;
export type OrderLine = Omit<typeof orderLines.$inferSelect, 'searchText'>;
