// What a request asks for, whether it comes from a buyer, an enquiry or a pasted purchase order.
import { Code } from '../../../contract/codes';
import { mergeAllocations } from '../../../contract/trade/allocations';
import { detailsOfVerdict, type Verdict } from '../../../contract/trade/quick-order';
import { QUOTATION_LIMITS, type RequestedLine } from '../../../contract/trade/quotations';
import { Refusal } from '../../platform/errors/refusal';
import type { Quotation, RequestedItem } from '../../schema/trade/quotations';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { snapshotOf } from '../lines/line-snapshot';
import { offerLines, type OfferedLine } from '../lines/offered-lines';
import { wantedLine, wantedLines } from '../lines/wanted-lines';

const NAMES_IN_LIST = 3;

export function catalogueItem(line: OfferedLine): RequestedItem {
  const { productId, skuId, name, optionValues, partNumber, image, quantity, unit, allocations } =
    snapshotOf(line);
  return { productId, skuId, name, optionValues, partNumber, image, quantity, unit, allocations };
}

/** A typed name has one language, which every reader falls back to. */
export const customItem = (name: string, partNumber: string) => ({
  productId: null,
  skuId: null,
  name: { en: name },
  optionValues: [],
  partNumber,
  image: '',
});

function describedItem(
  { partNumber = '', description = '', ...line }: RequestedLine,
  index: number,
): RequestedItem {
  if (!partNumber && !description) {
    throw new Refusal(Code.parameterMissing, 'quotation.line.unnamed', { line: index + 1 });
  }
  const { quantity, allocations = [] } = wantedLine({ ...line, skuId: 0 });
  return { ...customItem(description || partNumber, partNumber), quantity, unit: '', allocations };
}

/** Lines of one sku become one, as in an order, and keep the place of the first. */
export async function itemsOf(lines: RequestedLine[], buyer: SignedInViewer): Promise<RequestedItem[]> {
  if (lines.length > QUOTATION_LIMITS.lines) {
    throw new Refusal(Code.tooLarge, 'quotation.tooManyLines', { limit: QUOTATION_LIMITS.lines });
  }
  const wanted = wantedLines(lines.flatMap(({ skuId, ...line }) => (skuId ? { ...line, skuId } : [])));
  const offered = wanted.length > 0 ? await offerLines(wanted, buyer) : [];
  const unplaced = new Map(offered.map((line) => [line.skuId, catalogueItem(line)]));
  return lines.flatMap((line, index) => {
    if (!line.skuId) return describedItem(line, index);
    const item = unplaced.get(line.skuId);
    unplaced.delete(line.skuId);
    return item ?? [];
  });
}

/** Turns quick order's verdicts into lines. A row whose quantity or details cannot be read is refused, not guessed. */
export const linesOfVerdicts = (verdicts: (Partial<Verdict> & Pick<Verdict, 'row' | 'number'>)[]) =>
  verdicts.map((verdict): RequestedLine => {
    const { row, skuId, partNumber, description, number, message = '' } = verdict;
    const details = detailsOfVerdict(verdict);
    if (number === 0 || !details) {
      throw new Refusal(Code.parameterInvalid, 'quotation.line.unreadable', { row, message });
    }
    return {
      skuId,
      partNumber,
      description,
      number,
      allocations: mergeAllocations([{ number, ...details }]),
    };
  });

/** The columns by which lists show and find a quotation. */
export const listedAs = (
  items: RequestedItem[],
): Pick<Quotation, 'firstNames' | 'lineCount' | 'searchText'> => ({
  firstNames: items.slice(0, NAMES_IN_LIST).map(({ name }) => name),
  lineCount: items.length,
  searchText: [
    ...new Set(items.flatMap(({ partNumber, name }) => [partNumber, ...Object.values(name)])),
  ].join('\n'),
});
