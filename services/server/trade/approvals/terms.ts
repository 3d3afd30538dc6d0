// Pure functions that reduce a purchase to the terms that an approver judges, and compare two sets of them.
import { AMOUNT_PARTS } from '../../../contract/trade/approvals';
import { digest } from '../../platform/digest';
import type { PurchaseTerms, TermsLine } from '../../schema/trade/approvals';
import type { Breakdown } from '../../catalogue/totals/checkout-totals';
import type { LineSnapshot } from '../lines/line-snapshot';

export const termsLines = (snapshots: readonly LineSnapshot[]): TermsLine[] =>
  snapshots.map((line, index) => ({
    key: line.skuId ?? -(index + 1),
    productId: line.productId,
    name: line.name,
    optionValues: line.optionValues,
    partNumber: line.partNumber,
    image: line.image,
    quantity: line.quantity,
    unit: line.unit,
    allocations: line.allocations,
    unitPrice: line.unitPrice,
    leadTimeDays: line.leadTimeDays,
  }));

export const termsAmounts = ({
  goods,
  promotion,
  shopCoupon,
  platformCoupon,
  freight,
  tax,
  payable,
}: Breakdown) => ({
  goods,
  savings: promotion + shopCoupon + platformCoupon,
  freight,
  tax,
  payable,
});

/** The address's label is left out, because renaming it does not change where the goods go. */
const destinationOf = ({ address }: PurchaseTerms): string => {
  const { consignee, phone, country, region, city, district, postcode, street, location } = address;
  return JSON.stringify([
    consignee,
    phone,
    country ? [country, region, city, district] : location,
    postcode,
    street,
  ]);
};

/** Equal for any two sets of terms between which `changesBetween` finds nothing. */
export function revisionOfTerms(terms: PurchaseTerms): string {
  const lines = terms.lines.map(({ key, quantity, unitPrice, leadTimeDays }) => [
    key,
    quantity,
    unitPrice,
    leadTimeDays,
  ]);
  const amounts = AMOUNT_PARTS.map((part) => terms[part]);
  const content = JSON.stringify([lines, amounts, terms.termsDays, destinationOf(terms)]);
  return digest(content).slice(0, 16);
}

export function changesBetween(requested: PurchaseTerms, current: PurchaseTerms) {
  const lineNow = new Map(current.lines.map((line) => [line.key, line]));
  const reasons = new Map(current.leftOut.map(({ key, reason }) => [key, reason]));
  const changed = (field: 'unitPrice' | 'leadTimeDays') =>
    requested.lines.flatMap((line) => {
      const [before, after = before] = [line[field], lineNow.get(line.key)?.[field]];
      return before === after ? [] : [{ line, before, after }];
    });
  return {
    leftOut: requested.lines
      .filter(({ key }) => !lineNow.has(key))
      .map((line) => ({ line, reason: reasons.get(line.key) ?? {} })),
    prices: changed('unitPrice'),
    leadTimes: changed('leadTimeDays'),
    amounts: AMOUNT_PARTS.map((part) => ({ part, before: requested[part], after: current[part] })).filter(
      ({ before, after }) => before !== after,
    ),
    termsDays: { before: requested.termsDays ?? 0, after: current.termsDays ?? 0 },
    formerAddress: destinationOf(requested) === destinationOf(current) ? undefined : requested.address,
  };
}
