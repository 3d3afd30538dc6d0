import { and, desc, eq, isNull, lt } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { includesEdits, type DraftRevision } from '../../../contract/content/draft-edits';
import type * as contract from '../../../contract/content/drafts';
import type { ParamsOf } from '../../../contract/endpoint';
import { db, now } from '../../platform/context';
import { digest } from '../../platform/digest';
import { DAY, HOUR, later } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import type { Job } from '../../platform/jobs';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import { pageDrafts, previewLinks } from '../../schema/content/drafts';
import { accounts } from '../../schema/people/accounts';
import { accountName, wireDate } from './versions';

/** How long a closed draft is remembered. After that, a browser that still holds a copy sends it as a new draft. */
const CLOSED_DRAFT_LIFETIME = 90 * DAY;

type SavedDraft = ParamsOf<typeof contract.saveDraft>;

/** Takes the draft's lock, which also works before it has a row, and gives its state. */
export async function lockDraft(draftId: string) {
  await advisoryLock(`draft ${draftId}`);
  const [draft] = await db()
    .select({ edits: pageDrafts.edits, closedAt: pageDrafts.closedAt })
    .from(pageDrafts)
    .where(eq(pageDrafts.id, draftId));
  return draft;
}

async function writeDraft(id: string, values: Omit<typeof pageDrafts.$inferInsert, 'id' | 'updatedAt'>) {
  const row = { ...values, updatedAt: now() };
  await db()
    .insert(pageDrafts)
    .values({ id, ...row })
    .onConflictDoUpdate({ target: pageDrafts.id, set: row });
}

/** Call it in a transaction. */
export async function saveDraft(
  draft: SavedDraft,
  accountId: number,
): Promise<{ draftId: string; isClosed: boolean }> {
  const { draftId, edits, shopId = 0, customId = 0, marketCode = '', ...content } = draft;
  const stored = await lockDraft(draftId);
  if (stored && includesEdits(stored.edits, edits)) return { draftId, isClosed: stored.closedAt !== null };

  if (stored && !includesEdits(edits, stored.edits)) {
    // The id follows from where the two copies parted, so that a save after a lost reply finds the same new draft.
    const parting = edits.find((_, index) => !includesEdits(stored.edits, edits.slice(0, index + 1)));
    return saveDraft({ ...draft, draftId: digest(`${draftId} ${parting?.sitting}`) }, accountId);
  }

  const place = { shopId, customId, marketCode };
  await writeDraft(draftId, { ...content, ...place, edits, updatedBy: accountId, closedAt: null });
  return { draftId, isClosed: false };
}

/** Refuses if a colleague has made edits that the caller has not seen. It holds the draft's lock from then on. */
export async function assertLatestRevision({ draftId, edits }: DraftRevision): Promise<void> {
  const stored = await lockDraft(draftId);
  if (stored && !includesEdits(edits, stored.edits)) throw new Refusal(Code.staleVersion, 'drafts.stale');
}

/** Ends a draft that was published or deleted, and its preview links. Call it with the draft's lock. */
export async function closeDraft({ draftId, edits }: DraftRevision, accountId: number): Promise<void> {
  await writeDraft(draftId, { edits, json: '', settings: '', updatedBy: accountId, closedAt: now() });
  await db().delete(previewLinks).where(eq(previewLinks.draftId, draftId));
}

const summaryColumns = {
  draftId: pageDrafts.id,
  edits: pageDrafts.edits,
  name: pageDrafts.name,
  type: pageDrafts.type,
  shopId: pageDrafts.shopId,
  customId: pageDrafts.customId,
  marketCode: pageDrafts.marketCode,
  updateTime: wireDate(pageDrafts.updatedAt),
  updatedBy: accountName,
};

export const isOpenDraft = isNull(pageDrafts.closedAt);

export const listDrafts = () =>
  db()
    .select(summaryColumns)
    .from(pageDrafts)
    .leftJoin(accounts, eq(accounts.id, pageDrafts.updatedBy))
    .where(isOpenDraft)
    .orderBy(desc(pageDrafts.updatedAt));

export async function draftById(draftId: string) {
  const [draft] = await db()
    .select({ ...summaryColumns, json: pageDrafts.json, settings: pageDrafts.settings })
    .from(pageDrafts)
    .leftJoin(accounts, eq(accounts.id, pageDrafts.updatedBy))
    .where(and(eq(pageDrafts.id, draftId), isOpenDraft));
  return found(draft, 'drafts.gone');
}

export const removeClosedDrafts: Job = {
  name: 'remove closed drafts and expired preview links',
  everyMs: 12 * HOUR,
  async run() {
    await db()
      .delete(pageDrafts)
      .where(lt(pageDrafts.closedAt, later(now(), -CLOSED_DRAFT_LIFETIME)));
    await db().delete(previewLinks).where(lt(previewLinks.expiresAt, now()));
  },
};
