// A reply does not wait for its failed search to be written. They are collected, and saved together.
import { desc, inArray, lt, or, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { isStaff, type Viewer } from '../../people/accounts/viewer';
import { currentMall, db, now, type Mall } from '../../platform/context';
import { DAY, later, MINUTE } from '../../platform/durations';
import { isBusy } from '../../platform/errors/busy';
import type { Job } from '../../platform/jobs';
import { normaliseText } from '../../platform/normalise-text';
import { failedSearches } from '../../schema/catalogue/search';

export const MAX_FAILED_SEARCHES = 2000;
const KEPT_FOR_MS = 90 * DAY;
/** For this long, a person's repeats of one search count once. */
const VISIT_MS = 30 * MINUTE;
/** No one person or robot can fill the list. */
const MAX_PER_VISIT = 30;
const MAX_VISITS = 5000;
const MAX_KEY_LENGTH = 200;
const SAVE_EVERY_MS = 5000;

interface Backlog {
  /** What each account or address has been counted for. This stays in memory. */
  visits: LRUCache<string, { endsAt: Date; counted: Set<string> }>;
  unsaved: Omit<typeof failedSearches.$inferInsert, 'searches'>[];
}

const backlogs = new WeakMap<Mall, Backlog>();

function currentBacklog(): Backlog {
  const backlog = backlogs.get(currentMall()) ?? { visits: new LRUCache({ max: MAX_VISITS }), unsaved: [] };
  backlogs.set(currentMall(), backlog);
  return backlog;
}

/** Staff are not counted, so that they can try a search from the list. */
export function recordFailedSearch(
  { text, correction = '' }: { text: string; correction: string | undefined },
  { account, market }: Viewer,
  clientAddress: string,
): void {
  const key = Array.from(normaliseText(text)).slice(0, MAX_KEY_LENGTH).join('');
  const { visits, unsaved } = currentBacklog();
  if (!key || isStaff(account) || unsaved.length >= MAX_FAILED_SEARCHES) return;

  const searcher = account ? `account ${account.id}` : clientAddress;
  const last = visits.get(searcher);
  const visit =
    last && now() < last.endsAt ? last : { endsAt: later(now(), VISIT_MS), counted: new Set<string>() };
  visits.set(searcher, visit);
  const search = `${market.id} ${key}`;
  if (visit.counted.has(search) || visit.counted.size >= MAX_PER_VISIT) return;
  visit.counted.add(search);
  unsaved.push({ marketId: market.id, key, text, correction, lastSearchedAt: now() });
}

/** Each search makes a row count as a day newer, up to a month, so that repeated ones outlast a flood of single ones. */
async function trim(): Promise<void> {
  const { id, lastSearchedAt, searches } = failedSearches;
  const surplus = db()
    .select({ id })
    .from(failedSearches)
    .orderBy(desc(sql`${lastSearchedAt} + least(${searches}, 30) * interval '1 day'`), desc(id))
    .offset(MAX_FAILED_SEARCHES);
  await db()
    .delete(failedSearches)
    .where(or(lt(lastSearchedAt, later(now(), -KEPT_FOR_MS)), inArray(id, surplus)));
}

/** While long work such as an import keeps writes out, the searches wait for a later turn. */
export async function saveFailedSearches(): Promise<void> {
  const { unsaved } = currentBacklog();
  const batch = unsaved.splice(0);
  if (batch.length === 0) return;
  try {
    // The order keeps two processes from deadlocking.
    await db().execute(sql`
      insert into ${failedSearches} (market_id, key, text, correction, searches, last_searched_at)
      select distinct on ("marketId", key)
        "marketId", key, text, correction, count(*) over (partition by "marketId", key), "lastSearchedAt"
      from json_to_recordset(${JSON.stringify(batch)}::text::json)
        as search ("marketId" int, key text, text text, correction text, "lastSearchedAt" timestamptz)
      order by "marketId", key, "lastSearchedAt" desc
      on conflict (market_id, key) do update set
        text = excluded.text,
        correction = excluded.correction,
        searches = failed_searches.searches + excluded.searches,
        last_searched_at = excluded.last_searched_at`);
  } catch (error) {
    if (!isBusy(error)) throw error;
    unsaved.push(...batch);
    return;
  }
  await trim();
}

export const saveRecentFailedSearches: Job = {
  name: 'save failed searches',
  everyMs: SAVE_EVERY_MS,
  run: saveFailedSearches,
};

export const trimFailedSearches: Job = { name: 'remove old failed searches', everyMs: DAY, run: trim };
