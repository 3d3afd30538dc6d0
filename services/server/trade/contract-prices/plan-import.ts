// Compares a file's entries with the stored contract. These functions are pure: `import.ts` fetches their input.
import type { ContractVerdict } from '../../../contract/staff/contract-prices';
import { groupBy } from '../../platform/collections';
import type { Remark } from '../../platform/messages';
import type { Market } from '../../schema/people/markets';
import { phaseOfContractPrice } from '../../catalogue/unit-prices/contract-days';
import { formatAmount } from '../orders/amounts';
import type { MatchedEntry } from './match-parts';
import type { Terms } from './read-file';

type StoredPrice = Terms & { id: number; skuId: number; partNumber: string };

export interface PlannedRow extends MatchedEntry {
  verdict: ContractVerdict['verdict'];
  /** The price that the row keeps, changes or removes. */
  stored?: StoredPrice | undefined;
}

interface PlanContext {
  stored: StoredPrice[];
  keepOthers: boolean;
  market: Market;
  now: Date;
}

type ValidEntry = MatchedEntry & Required<Pick<MatchedEntry, 'terms' | 'part'>>;

/** A part has at most this many prices, since each of them is read whenever the part is priced. */
const MAX_PRICES_PER_PART = 100;

const isValid = (entry: MatchedEntry): entry is ValidEntry =>
  !entry.problem && Boolean(entry.terms && entry.part);

const firstDay = ({ validFrom }: Terms) => validFrom ?? '0000';
const lastDay = ({ validUntil }: Terms) => validUntil ?? '9999-99';
const overlap = (a: Terms, b: Terms) => firstDay(a) <= lastDay(b) && firstDay(b) <= lastDay(a);
const hasSameDays = (a: Terms, b: Terms) => a.validFrom === b.validFrom && a.validUntil === b.validUntil;

/** `siblings` are the file's rows for the same part, this one among them. */
function conflictOf({ row, terms }: ValidEntry, siblings: ValidEntry[]): Remark | undefined {
  if (siblings.length > MAX_PRICES_PER_PART)
    return ['contract.tooManyPrices', { limit: MAX_PRICES_PER_PART }];
  const rival = siblings.find(
    (other) =>
      other.row < row && other.terms.minQuantity === terms.minQuantity && overlap(other.terms, terms),
  );
  return rival && ['contract.overlap', { row: rival.row }];
}

/** Why a valid row may not do what was meant. */
function warningsOn(
  { terms, part }: ValidEntry,
  siblings: ValidEntry[],
  { market, now }: PlanContext,
): Remark[] {
  const { listPrice } = part;
  const list = formatAmount(listPrice ?? 0, market);
  const cheaper = siblings.find(
    ({ terms: other }) =>
      other.minQuantity < terms.minQuantity && other.price < terms.price && overlap(other, terms),
  );
  const warnings: (Remark | false | undefined)[] = [
    phaseOfContractPrice(terms, now) === 'ended' && ['contract.ended'],
    listPrice === null && ['contract.notSold'],
    listPrice !== null && terms.price > listPrice && ['contract.aboveList', { list }],
    listPrice !== null && terms.price * 2 < listPrice && ['contract.farBelowList', { list }],
    cheaper && ['contract.dearerBreak', { row: cheaper.row }],
  ];
  return warnings.filter((warning) => Array.isArray(warning));
}

/** Gives a verdict for each entry in turn, and then one for each stored price that the import would remove. */
export function planImport(entries: MatchedEntry[], context: PlanContext): PlannedRow[] {
  const inFile = groupBy(entries.filter(isValid), ({ part }) => part.skuId);
  const storedBySku = groupBy(context.stored, ({ skuId }) => skuId);
  const taken = new Set<StoredPrice>();

  const planned = entries.map((entry): PlannedRow => {
    if (!isValid(entry)) return { ...entry, verdict: 'problem' };
    const { terms, part } = entry;
    const siblings = inFile.get(part.skuId) ?? [];
    const remark = conflictOf(entry, siblings);
    if (remark) return { ...entry, verdict: 'problem', problem: { remark } };

    const stored = storedBySku
      .get(part.skuId)
      ?.find((each) => each.minQuantity === terms.minQuantity && hasSameDays(each, terms));
    if (stored) taken.add(stored);
    const known = stored?.price === terms.price ? 'same' : 'changed';
    const remarks = [...entry.remarks, ...warningsOn(entry, siblings, context)];
    return { ...entry, remarks, stored, verdict: stored ? known : 'added' };
  });

  // A row with a problem may well stand for a stored price, so removals are known only once there is none.
  if (planned.some(({ problem }) => problem)) return planned;
  const removed = context.stored
    .filter((stored) => !taken.has(stored) && (!context.keepOthers || inFile.has(stored.skuId)))
    .map((stored): PlannedRow => ({
      row: 0,
      partNumber: stored.partNumber,
      shop: '',
      remarks: [],
      terms: stored,
      stored,
      verdict: 'removed',
    }));
  return [...planned, ...removed];
}
