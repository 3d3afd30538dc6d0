// A schedule holds its own copy of the page, which no call for buyers reads, until a job publishes it.
import { and, eq, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { includesEdits, type DraftRevision } from '../../../contract/content/draft-edits';
import { saveCanvas } from '../../../contract/content/publishing';
import type * as contract from '../../../contract/content/schedules';
import type { ParamsOf } from '../../../contract/endpoint';
import type { Viewer } from '../../people/accounts/viewer';
import { readWireDate } from '../../platform/calendar';
import { db, now } from '../../platform/context';
import { SECOND } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import { runJobItem, type Job } from '../../platform/jobs';
import { formatInAllLanguages, formatMessage } from '../../platform/messages';
import { onlyRow } from '../../platform/queries/only-row';
import { sendMail } from '../../platform/queue/mail-queue';
import type { Canvas } from '../../schema/content/canvases';
import { pageSchedules, type PageSchedule } from '../../schema/content/drafts';
import { accounts } from '../../schema/people/accounts';
import { assertLatestRevision, closeDraft, lockDraft } from './drafts';
import { unpublish } from './publish';
import { savePage, type SavedPage } from './save';
import { accountName, canvasById, summaryOf, wireDate } from './versions';

export async function schedulesWhere({ translate }: Viewer, where?: SQL) {
  const rows = await db()
    .select({
      scheduleId: pageSchedules.id,
      name: pageSchedules.name,
      type: pageSchedules.type,
      shopId: pageSchedules.shopId,
      customId: pageSchedules.customId,
      marketCode: pageSchedules.marketCode,
      draftId: pageSchedules.draftId,
      edits: pageSchedules.edits,
      failure: pageSchedules.failure,
      time: wireDate(pageSchedules.runAt),
      endTime: wireDate(pageSchedules.endAt),
      scheduledBy: accountName,
    })
    .from(pageSchedules)
    .leftJoin(accounts, eq(accounts.id, pageSchedules.scheduledBy))
    .where(where)
    .orderBy(pageSchedules.runAt, pageSchedules.id);
  return rows.map((row) => ({ ...row, publishes: row.draftId !== null, failure: translate(row.failure) }));
}

function timeAfter(earliest: Date, written: string, name: string, messageKey: string): Date {
  const time = readWireDate(written, name);
  if (time <= earliest) throw new Refusal(Code.parameterInvalid, messageKey);
  return time;
}

const futureTime = (written: string) => timeAfter(now(), written, 'time', 'schedules.past');

/** Publishes the page and takes that back, so that a schedule is refused for any reason that publishing would be. */
async function rehearse(page: SavedPage, accountId: number) {
  await db().execute(sql`savepoint rehearsal`);
  const { name, type, shopId, customId, marketCode } = await summaryOf(await savePage(page, accountId));
  await db().execute(sql`rollback to savepoint rehearsal`);
  const isNewPage = !page.canvasId && !page.customId;
  return {
    name,
    type,
    shopId: shopId ?? 0,
    customId: isNewPage ? 0 : (customId ?? 0),
    marketCode: marketCode ?? '',
  };
}

const WAITING = { failedAt: null, failure: {} };

/** Gives the schedule's id. Call it in a transaction. */
export async function schedulePublishing(
  { time, endTime, draft, ...page }: ParamsOf<typeof contract.schedulePublishing>,
  accountId: number,
): Promise<number> {
  const runAt = futureTime(time);
  const endAt = endTime ? timeAfter(runAt, endTime, 'endTime', 'schedules.endsTooSoon') : null;
  await assertLatestRevision(draft);
  const place = await rehearse(page, accountId);

  // The base version has been checked now. By the set time an earlier schedule may well have replaced it.
  const copy = JSON.stringify({ ...page, baseVersion: undefined, basePublished: undefined });
  const row = { ...place, ...draft, ...WAITING, runAt, endAt, page: copy, scheduledBy: accountId };
  const saved = await db()
    .insert(pageSchedules)
    .values(row)
    .onConflictDoUpdate({ target: pageSchedules.draftId, set: row })
    .returning({ id: pageSchedules.id });
  return onlyRow(saved).id;
}

async function scheduleEnd(canvas: Canvas, runAt: Date, scheduledBy: number): Promise<number> {
  const { name, type, shopId, customId, marketCode } = await summaryOf(canvas);
  const place = { name, type, shopId: shopId ?? 0, customId: customId ?? 0, marketCode: marketCode ?? '' };
  const row = { ...place, ...WAITING, canvasId: canvas.id, runAt, scheduledBy };
  const saved = await db()
    .insert(pageSchedules)
    .values(row)
    .onConflictDoUpdate({ target: pageSchedules.canvasId, set: row })
    .returning({ id: pageSchedules.id });
  return onlyRow(saved).id;
}

/** Gives the schedule's id. */
export const scheduleUnpublishing = async (canvasId: number, time: string, accountId: number) =>
  scheduleEnd(await canvasById(canvasId), futureTime(time), accountId);

/** Removes a schedule and gives it. Of two callers at once, the second waits for the first and then gets nothing. */
const takeSchedule = async (where: SQL | undefined): Promise<PageSchedule | undefined> =>
  (await db().delete(pageSchedules).where(where).returning())[0];

export async function cancelSchedule(id: number): Promise<void> {
  found(await takeSchedule(eq(pageSchedules.id, id)), 'schedules.gone');
}

/** Publishes a draft now and closes it. If it was scheduled, only the time to unpublish stays. Call it in a transaction. */
export async function publishDraft(
  page: SavedPage,
  draft: DraftRevision,
  accountId: number,
): Promise<Canvas> {
  await assertLatestRevision(draft);
  const overtaken = await takeSchedule(eq(pageSchedules.draftId, draft.draftId));
  const canvas = await savePage(page, accountId);
  if (overtaken?.endAt && overtaken.endAt > now()) await scheduleEnd(canvas, overtaken.endAt, accountId);
  await closeDraft(draft, accountId);
  return canvas;
}

/** Deletes a draft, unless it waits to be published. Call it in a transaction. */
export async function deleteDraft(draft: DraftRevision, accountId: number): Promise<void> {
  await assertLatestRevision(draft);
  const schedule = await takeSchedule(eq(pageSchedules.draftId, draft.draftId));
  if (schedule && !schedule.failedAt) throw new Refusal(Code.parameterInvalid, 'drafts.scheduled');
  await closeDraft(draft, accountId);
}

const isDue = () => and(lte(pageSchedules.runAt, now()), isNull(pageSchedules.failedAt));

type DueSchedule = Pick<PageSchedule, 'id' | 'draftId'>;

/** The schedule is removed and the page changed in one transaction, so this happens once, whoever else tries. */
async function carryOut(due: DueSchedule): Promise<void> {
  // The draft's lock comes before the schedule's, as in every other transaction that takes both.
  const latest = due.draftId === null ? undefined : await lockDraft(due.draftId);
  const schedule = await takeSchedule(and(eq(pageSchedules.id, due.id), isDue()));
  if (!schedule) return;

  const { page, draftId, edits, endAt, canvasId, scheduledBy } = schedule;
  if (canvasId !== null) await unpublish(await canvasById(canvasId));
  if (page === null || draftId === null || edits === null) return;

  const canvas = await savePage(saveCanvas.params.parse(JSON.parse(page)), scheduledBy);
  if (endAt && endAt <= now()) await unpublish(canvas);
  else if (endAt) await scheduleEnd(canvas, endAt, scheduledBy);
  // A draft that has been edited since it was scheduled still holds unpublished work.
  if (!latest || includesEdits(edits, latest.edits)) await closeDraft({ draftId, edits }, scheduledBy);
}

async function recordFailure({ id }: DueSchedule, { messageKey, values }: Refusal): Promise<void> {
  const [failed] = await db()
    .update(pageSchedules)
    .set({ failedAt: now(), failure: formatInAllLanguages(messageKey, values) })
    .where(and(eq(pageSchedules.id, id), isDue()))
    .returning({ name: pageSchedules.name, scheduledBy: pageSchedules.scheduledBy });
  if (!failed) return;

  const { email, language } = onlyRow(
    await db().select().from(accounts).where(eq(accounts.id, failed.scheduledBy)),
  );
  const facts = { name: failed.name, reason: formatMessage(language, messageKey, values) };
  await sendMail({
    to: email,
    subject: formatMessage(language, 'schedules.failed.subject', facts),
    text: formatMessage(language, 'schedules.failed.text', facts),
  });
}

/** A schedule that is refused is kept with the reason. After any other error, the next run tries it again. */
export const runSchedules: Job = {
  name: 'publish and unpublish scheduled pages',
  everyMs: 5 * SECOND,
  async run() {
    const due = await db()
      .select({ id: pageSchedules.id, draftId: pageSchedules.draftId })
      .from(pageSchedules)
      .where(isDue())
      // At the same instant, one campaign's end comes before the next one's start.
      .orderBy(pageSchedules.runAt, sql`${pageSchedules.canvasId} nulls last`, pageSchedules.id);
    for (const schedule of due) {
      await runJobItem(
        `schedule ${schedule.id}`,
        () => carryOut(schedule),
        (refusal) => recordFailure(schedule, refusal),
      );
    }
  },
};
