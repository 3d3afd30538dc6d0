// What differs between two revisions. This file is pure.
import { isDeepStrictEqual } from 'node:util';
import type { Translations } from '../../../../i18n/languages';
import type { QuotationChange } from '../../../contract/trade/quotations';
import { groupBy } from '../../platform/collections';
import type { QuotationRevision, QuotedLine, QuotedShop } from '../../schema/trade/quotations';
import { linesIn, totalsOf } from './totals';

type Revision = Pick<QuotationRevision, 'terms' | 'validUntil'>;
type Pair<Value> = Record<'before' | 'after', Value>;

export interface Change {
  kind: QuotationChange['kind'];
  line?: QuotedLine;
  shopName?: Translations;
  counts?: Pair<number>;
  amounts?: Pair<number>;
  dates?: Pair<Date>;
}

/** Gives the change, or none if both values are the same. */
const ifDifferent = <Value>(before: Value, after: Value, change: (pair: Pair<Value>) => Change): Change[] =>
  isDeepStrictEqual(before, after) ? [] : [change({ before, after })];

/** A custom line is known by its shop and its words. Lines that share those are matched in their order. */
function linesByKey({ terms }: Revision): Map<string, QuotedLine> {
  const keyed = terms.shops.flatMap(({ shopId, lines }) =>
    lines.map((line) => ({
      line,
      key: JSON.stringify(line.skuId ?? [shopId, line.partNumber, line.name.en]),
    })),
  );
  const groups = [...groupBy(keyed, ({ key }) => key).values()];
  return new Map(groups.flatMap((same) => same.map(({ key, line }, index) => [`${key}:${index}`, line])));
}

/** Allocations follow the quantity, so they count as a change of their own only while that stays. */
const particularsOf = (line: QuotedLine, withAllocations: boolean) => [
  [line.partNumber, line.name, line.optionValues],
  [line.unit, line.weightGrams, line.hsCode, line.origin],
  withAllocations && line.allocations,
];

function lineChanges(was: QuotedLine | undefined, line: QuotedLine): Change[] {
  if (!was) return [{ kind: 'added', line, counts: { before: 0, after: line.quantity } }];
  const isSameQuantity = was.quantity === line.quantity;
  return [
    ...ifDifferent(was.quantity, line.quantity, (counts) => ({ kind: 'quantity', line, counts })),
    ...ifDifferent(was.unitPrice, line.unitPrice, (amounts) => ({ kind: 'price', line, amounts })),
    ...ifDifferent(was.leadTimeDays, line.leadTimeDays, (counts) => ({ kind: 'leadTime', line, counts })),
    ...ifDifferent(particularsOf(was, isSameQuantity), particularsOf(line, isSameQuantity), () => ({
      kind: 'details',
      line,
    })),
  ];
}

function deliveryChanges(was: QuotedShop | undefined, { shopName, exWorks, freight }: QuotedShop): Change[] {
  return [
    ...ifDifferent(was?.exWorks, exWorks, () => ({ kind: exWorks ? 'exWorks' : 'delivered', shopName })),
    ...ifDifferent(was?.freight ?? 0, freight, (amounts) => ({ kind: 'freight', shopName, amounts })),
  ];
}

const payableOf = ({ terms }: Revision) => totalsOf(terms).breakdown.payable;

export function changesBetween(earlier: Revision, later: Revision): Change[] {
  const [before, after] = [linesByKey(earlier), linesByKey(later)];
  const [was, is] = [earlier.terms, later.terms];
  const shopBefore = (id: number) => was.shops.find(({ shopId }) => shopId === id);
  return [
    ...[...after].flatMap(([key, line]) => lineChanges(before.get(key), line)),
    ...[...before].flatMap(([key, line]): Change[] => (after.has(key) ? [] : [{ kind: 'removed', line }])),
    ...is.shops.flatMap((shop) => deliveryChanges(shopBefore(shop.shopId), shop)),
    ...ifDifferent(was.address, is.address, () => ({ kind: 'address' })),
    ...ifDifferent(was.taxTerms, is.taxTerms, () => ({ kind: 'tax' })),
    ...ifDifferent(was.note, is.note, () => ({ kind: 'note' })),
    ...ifDifferent(earlier.validUntil, later.validUntil, (dates) => ({ kind: 'validity', dates })),
    ...ifDifferent(payableOf(earlier), payableOf(later), (amounts) => ({ kind: 'total', amounts })),
  ];
}

const offSaleCount = ({ terms }: Revision) => linesIn(terms).filter((line) => !line.wasOnSale).length;

/** The same terms are a new offer if a part has gone off sale since, because staff now quote it knowingly. */
export const isSameOffer = (earlier: Revision, later: Revision): boolean =>
  changesBetween(earlier, later).length === 0 && offSaleCount(earlier) === offSaleCount(later);
