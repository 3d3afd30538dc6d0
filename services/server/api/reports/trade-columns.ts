// The columns that the exports of orders and of invoices share.
import { translate, type Language } from '../../../../i18n/languages';
import { TaxMode } from '../../../contract/trade/tax';
import { unitName } from '../../catalogue/products/sales-unit';
import type { PaidUnits } from '../../catalogue/totals/refunds';
import { sumOf } from '../../catalogue/totals/shares';
import { PERCENT } from '../../catalogue/totals/tax';
import { toMajor } from '../../platform/money';
import type { Market } from '../../schema/people/markets';
import type { Order, OrderLine } from '../../schema/trade/orders';
import type { ExportColumns } from './export-table';

export interface WithAmounts {
  market: Market;
  order: Pick<Order, 'taxTerms'>;
  /** What the row stands for. */
  units: PaidUnits[];
  /** −1 on a credit note. */
  sign?: number;
}

/** Tax that was taken off for an exempt buyer is stored as a negative amount, and none was charged. */
const charged = (tax: number) => Math.max(0, tax);

const sumColumn =
  (amountOf: (units: PaidUnits) => number) =>
  ({ market, units, sign = 1 }: WithAmounts): number =>
    toMajor(sign * sumOf(units, amountOf), market) || 0;

/** Each row has only its own share of a record's amounts, so a column of amounts can be summed. */
export const AMOUNT_COLUMNS: ExportColumns<WithAmounts> = {
  Currency: ({ market }) => market.currency,
  'Goods before tax': sumColumn(({ paid, tax }) => paid - charged(tax)),
  'Freight before tax': sumColumn(({ freightShare, freightTax }) => freightShare - charged(freightTax)),
  'Tax rate (%)': ({ order: { taxTerms } }) =>
    taxTerms && !taxTerms.exemption ? taxTerms.rate / PERCENT : 0,
  'Tax exemption': ({ order }) => order.taxTerms?.exemption ?? '',
  Tax: sumColumn(({ tax, freightTax }) => charged(tax) + charged(freightTax)),
  Total: sumColumn(({ paid, freightShare }) => paid + freightShare),
};

export interface WithDetails {
  details: OrderLine['allocations'];
}

const detailColumn = (name: 'reference' | 'pumpTag' | 'needBy') => (row: WithDetails) =>
  [...new Set(row.details.map((each) => each[name]).filter(Boolean))].join(' | ');

export const DETAIL_COLUMNS: ExportColumns<WithDetails> = {
  Reference: detailColumn('reference'),
  'Pump tag': detailColumn('pumpTag'),
  'Need by': detailColumn('needBy'),
};

export type WithLine = WithAmounts & WithDetails & { line: OrderLine };

export const lineColumns = (language: Language): ExportColumns<WithLine> => ({
  'Line ID': ({ line }) => line.id,
  'Part number': ({ line }) => line.partNumber,
  Product: ({ line }) => translate(line.name, language),
  Options: ({ line }) => line.optionValues.map((value) => translate(value, language)).join(' | '),
  ...DETAIL_COLUMNS,
  Quantity: ({ units, sign = 1 }) => sign * sumOf(units, ({ quantity }) => quantity),
  Unit: ({ line }) => translate(unitName(line.unit), language),
  'Unit price': ({ line, market }) => toMajor(line.unitPrice, market),
  'Unit price includes tax': ({ order: { taxTerms } }) =>
    taxTerms?.mode === TaxMode.included || taxTerms?.mode === TaxMode.deducted ? 'yes' : 'no',
});
