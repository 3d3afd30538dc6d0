// This file checks whether each row of a list can be ordered, in a fixed number of queries.
import type { OnProgress } from '../../../contract/endpoint';
import { roundUpToOrderable } from '../../../contract/catalogue/sales-unit';
import { mergeAllocations } from '../../../contract/trade/allocations';
import { LineProblem } from '../../../contract/trade/lines';
import type { Entry, Verdict } from '../../../contract/trade/quick-order';
import { groupBy, inTurns } from '../../platform/collections';
import { db } from '../../platform/context';
import { formatMessage } from '../../platform/messages';
import { cartLines } from '../../schema/trade/cart';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { quantityRuleOf } from '../../catalogue/products/sales-unit';
import { sumOf } from '../../catalogue/totals/shares';
import { inCartOf } from '../cart/cart';
import { presentSnapshot, snapshotOf } from '../lines/line-snapshot';
import { offerLines, type OfferedLine } from '../lines/offered-lines';
import type { WantedLine } from '../lines/wanted-lines';
import { checkDetails } from './details';
import { loadPartMatches } from './find-parts';
import { identifyPart, type Finding, type LinesBySku } from './identify';
import { quantityOf } from './quantities';

type CheckedRow = Entry & Finding & { number: number; day: string; roundedTo?: number };

type RowVerdict = Partial<Verdict> & Pick<Verdict, 'row' | 'partNumber' | 'number' | 'status' | 'skuId'>;

const SHORTAGES: Partial<Record<LineProblem, string>> = {
  [LineProblem.notEnoughStock]: 'list.notEnoughStock',
  [LineProblem.campaignSoldOut]: 'line.campaignSoldOut',
  [LineProblem.purchaseLimit]: 'line.purchaseLimit',
};

/** A row with a fault in its quantity or its details counts towards no line. */
function checkRow(entry: Entry, finding: Finding): CheckedRow {
  const read = quantityOf(entry.quantity);
  const { day, faults, warnings } = checkDetails(entry);
  if (typeof read !== 'number') faults.unshift([read.messageKey, read.values]);
  return {
    ...entry,
    ...finding,
    day,
    number: typeof read === 'number' ? read : 0,
    status: faults.length > 0 ? 'invalid' : finding.status,
    remarks: [...faults, ...finding.remarks, ...warnings],
  };
}

type CountedRow = Pick<RowVerdict, 'number' | 'reference' | 'pumpTag' | 'day' | 'roundedTo'> & {
  skuId?: number;
};

/** Rows of the same sku become one line, and each keeps its details as an allocation. */
export const mergeRowsBySku = (rows: CountedRow[]): WantedLine[] =>
  [...groupBy(rows, ({ skuId }) => skuId ?? 0)].flatMap(([skuId, own]) => {
    const quantity = own[0]?.roundedTo || sumOf(own, ({ number }) => number);
    const allocations = mergeAllocations(own.map((row) => ({ ...row, needBy: row.day })));
    return skuId ? { skuId, quantity, allocations } : [];
  });

/** What to add so that the cart's line reaches the part's minimum and fills whole packs. */
const orderableAddition = ({ sku }: OfferedLine, asked: number, inCart: number) =>
  roundUpToOrderable(quantityRuleOf(sku), inCart + asked) - inCart;

/** `line` has what the whole list orders of the row's sku, so a shortage marks all rows of that sku. */
function withLine(
  row: CheckedRow,
  line: OfferedLine,
  { asked, inCart, name }: { asked: number; inCart: number; name: string },
): CheckedRow {
  const { quantity: total, sku } = line;
  const shortage = SHORTAGES[line.problem];
  const remarks = [...row.remarks];
  if (asked > row.number) remarks.push(['list.repeated', { total: asked }]);
  if (total > asked) {
    const reason = inCart + asked < sku.minQuantity ? 'list.raisedToMinimum' : 'list.roundedToPacks';
    remarks.push([reason, { total, minimum: sku.minQuantity, packSize: sku.packSize }]);
  }
  if (shortage) remarks.push([shortage, { name, max: line.maxQuantity }]);
  if (inCart) remarks.push(['list.inCart', { count: inCart }]);
  return { ...row, remarks, roundedTo: total > asked ? total : 0, status: shortage ? 'short' : row.status };
}

const presentPart = (line: OfferedLine, viewer: SignedInViewer) => ({
  ...presentSnapshot(snapshotOf(line), viewer),
  shopId: line.shop.id,
  shopName: viewer.translate(line.shop.name),
});

async function offerLinesBySku(wanted: WantedLine[], viewer: SignedInViewer): Promise<LinesBySku> {
  return new Map((await offerLines(wanted, viewer)).map((line) => [line.skuId, line]));
}

/** A shorter list is checked too quickly for progress to be of use. */
const LONG_LIST = 500;
const STEPS = 4;

/** Returns one verdict for each entry, in the same order. */
export async function checkEntries(
  entries: Entry[],
  viewer: SignedInViewer,
  onProgress?: OnProgress,
): Promise<RowVerdict[]> {
  const reached = (done: number) => entries.length > LONG_LIST && onProgress?.({ done, total: STEPS });
  reached(1);
  const find = await loadPartMatches(entries.map(({ partNumber }) => partNumber));
  const matched = entries.map((entry) => ({ entry, matches: find(entry.partNumber) }));
  const candidates = matched.flatMap(({ matches }) => [...matches.numbered, ...matches.successors]);
  const skuIds = new Set(candidates.map(({ skuId }) => skuId));
  const offered = await offerLinesBySku(
    [...skuIds].map((skuId) => ({ skuId, quantity: 1 })),
    viewer,
  );

  reached(2);
  const checked = matched.map(({ entry, matches }) => checkRow(entry, identifyPart(entry, matches, offered)));
  const cart = await db().select().from(cartLines).where(inCartOf(viewer.account.id));
  const inCart = new Map(cart.map(({ skuId, quantity }) => [skuId, quantity]));
  const counts = ({ status }: CheckedRow) => status !== 'invalid';
  const asked = new Map(
    mergeRowsBySku(checked.filter(counts)).map(({ skuId, quantity }) => [skuId, quantity]),
  );
  const rounded = [...offered].flatMap(([skuId, line]) => {
    const quantity = asked.get(skuId);
    return quantity ? { skuId, quantity: orderableAddition(line, quantity, inCart.get(skuId) ?? 0) } : [];
  });
  const wanted = await offerLinesBySku(rounded, viewer);

  reached(3);
  const verdictOf = (row: CheckedRow): RowVerdict => {
    const { skuId = 0 } = row;
    const line = counts(row) ? wanted.get(skuId) : undefined;
    const { remarks, choices, ...verdict } = line
      ? withLine(row, line, {
          asked: asked.get(skuId) ?? 0,
          inCart: inCart.get(skuId) ?? 0,
          name: viewer.translate(line.product.name),
        })
      : row;
    const part = line ?? offered.get(skuId);
    return {
      ...(part && presentPart(part, viewer)),
      ...verdict,
      skuId,
      message: remarks.map((remark) => formatMessage(viewer.language, ...remark)).join(' · '),
      choices: choices?.map((choice) => presentPart(choice, viewer)),
    };
  };
  const verdicts: RowVerdict[] = [];
  for await (const rows of inTurns(checked, LONG_LIST)) verdicts.push(...rows.map(verdictOf));
  return verdicts;
}
