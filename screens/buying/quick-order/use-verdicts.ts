import { useApi } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { DETAIL_NAMES } from '../../../services/contract/trade/allocations';
import { checkRows, type Entry, type Verdict } from '../../../services/contract/trade/quick-order';

export interface ListRow {
  entry: Entry;
  /** The verdict is undefined until the server has checked the entry's current values. */
  verdict: Verdict | undefined;
  /** The latest verdict, even if the entry has been edited since. */
  lastVerdict: Verdict | undefined;
}

const WRITTEN = ['partNumber', 'quantity', ...DETAIL_NAMES] as const;

/** Pairs each entry with the server's verdict on it, at today's prices. */
export function useVerdicts(entries: Entry[]) {
  const check = useApi(entries.length > 0 ? request(checkRows, { rows: entries }) : undefined, {
    keepPreviousData: true,
  });
  const verdicts = new Map(check.data?.rows.map((verdict) => [verdict.row, verdict]));
  const rows = entries.map((entry): ListRow => {
    const lastVerdict = verdicts.get(entry.row);
    const isCurrent = WRITTEN.every((name) => lastVerdict?.[name] === (entry[name] ?? ''));
    return { entry, lastVerdict, verdict: isCurrent ? lastVerdict : undefined };
  });
  return { rows, error: check.error, retry: check.refresh };
}
