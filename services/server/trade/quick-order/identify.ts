// This file decides which part a row of a list means.
import { LineProblem } from '../../../contract/trade/lines';
import type { Entry, RowStatus } from '../../../contract/trade/quick-order';
import type { Remark } from '../../platform/messages';
import { normaliseText } from '../../platform/normalise-text';
import { isFormulaError, isRoundedOff } from '../../platform/spreadsheets/table';
import type { Part } from '../../catalogue/parts/supersession';
import { isOffSale } from '../cart/cart';
import type { OfferedLine } from '../lines/offered-lines';
import { isExactSpelling, type Matches } from './find-parts';
import { mayDifferInSize } from './near-match';

const MAX_CHOICES = 10;
/** A row that the client sends back may carry one of these faults from when its file was read. */
const CELL_FAULTS = ['cell.becameDate', 'cell.unsavedFormula', 'cell.roundedOff', 'cell.formulaError'];

export type LinesBySku = Map<number, OfferedLine>;

export interface Finding {
  status: RowStatus;
  remarks: Remark[];
  skuId?: number;
  choices?: OfferedLine[];
}

const refused = (status: RowStatus, ...remark: Remark): Finding => ({ status, remarks: [remark] });

const remarkAbout = (messageKey: string, line: OfferedLine | undefined): Remark[] =>
  line ? [[messageKey, { partNumber: line.sku.partNumber }]] : [];

const onSale = (parts: Part[], offered: LinesBySku) =>
  parts.flatMap(({ skuId }) => offered.get(skuId) ?? []).filter((line) => !isOffSale(line));

function explainMissingPart(text: string, { numbered, successors }: Matches, offered: LinesBySku): Finding {
  if (isFormulaError(text)) return refused('invalid', 'cell.formulaError', { text });
  if (isRoundedOff(text)) return refused('invalid', 'cell.roundedOff', { text });
  if (!normaliseText(text)) return refused('invalid', 'import.noPartNumber');
  const line = offered.get((successors.at(-1) ?? numbered[0])?.skuId ?? 0);
  if (!line) return refused('unknown', 'list.unknown');
  return refused('unknown', line.problem === LineProblem.delisted ? 'list.delisted' : 'list.notSoldInMarket');
}

/** A part that is still on sale wins over its successors, and its exact spelling over a similar one. */
function bestMatch({ partNumber: text, chosenSkuId }: Entry, matches: Matches, offered: LinesBySku): Finding {
  const spelled = matches.numbered.filter((part) => isExactSpelling(text, part));
  const lines = onSale(spelled.length > 0 ? spelled : matches.numbered, offered);
  const [replacement, nextReplacement] = onSale(matches.successors, offered);

  if (lines.length > 1) {
    const choices = lines.slice(0, MAX_CHOICES);
    if (lines.some(({ skuId }) => skuId === chosenSkuId))
      return { status: 'ok', remarks: [], skuId: chosenSkuId, choices };
    return { ...refused('ambiguous', 'list.ambiguous', { count: lines.length }), choices };
  }
  const [line] = lines;
  // A saved row names its sku. Another shop's part with the same number is not ordered in its place unasked.
  if (line && line.skuId !== chosenSkuId && spelled.some(({ skuId }) => skuId === chosenSkuId))
    return { ...refused('ambiguous', 'list.otherSeller'), choices: [line] };
  if (line) {
    const remarks = spelled.length > 0 ? [] : remarkAbout('list.readAs', line);
    return {
      status: 'ok',
      remarks: [...remarks, ...remarkAbout('list.hasSuccessor', replacement)],
      skuId: line.skuId,
    };
  }
  if (!replacement) return explainMissingPart(text, matches, offered);
  const remarks = [
    ...remarkAbout('list.superseded', replacement),
    ...remarkAbout('list.nextSuccessor', nextReplacement),
  ];
  return { status: 'superseded', remarks, skuId: replacement.skuId };
}

/** The row stays unknown, and can be asked about, until the buyer confirms one of the parts. */
function nearMatch({ chosenSkuId }: Entry, near: OfferedLine[]): Finding {
  const choices = near.slice(0, MAX_CHOICES);
  const chosen = choices.find(({ skuId }) => skuId === chosenSkuId);
  if (chosen)
    return { status: 'ok', remarks: remarkAbout('list.readAs', chosen), skuId: chosen.skuId, choices };
  const partNumbers = [...new Set(choices.map(({ sku }) => sku.partNumber))].join(', ');
  return { ...refused('unknown', 'list.nearMatch', { partNumbers }), choices };
}

export function identifyPart(entry: Entry, { numbered, successors }: Matches, offered: LinesBySku): Finding {
  const { partNumber: text, cellFault } = entry;
  if (cellFault?.partNumber === text && CELL_FAULTS.includes(cellFault.cause))
    return refused('invalid', cellFault.cause, { text });

  if (!normaliseText(text) && normaliseText(entry.description ?? ''))
    return refused('unknown', 'list.describedOnly');

  const isSure = (partNumber: string) => !mayDifferInSize(text, partNumber);
  const sure = {
    numbered: numbered.filter(({ partNumber }) => isSure(partNumber)),
    successors: successors[0] && isSure(successors[0].oldNumber) ? successors : [],
  };
  if (sure.numbered.length + sure.successors.length === 0 && !isRoundedOff(text)) {
    const near = onSale(numbered, offered);
    const offers = near.length > 0 ? near : onSale(successors, offered).slice(0, 1);
    if (offers.length > 0) return nearMatch(entry, offers);
  }
  return bestMatch(entry, sure, offered);
}
