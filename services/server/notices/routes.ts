import { and, desc, eq, isNull, lte, or, type SQL } from 'drizzle-orm';
import { getNotices } from '../../contract/canvas';
import { NoticeType } from '../../contract/codes';
import { getAnnouncements, getNotice } from '../../contract/notices';
import type { Viewer } from '../accounts/viewer';
import { db, now } from '../context';
import { route } from '../http/route';
import { presentNotice } from './present';
import { noticeReads, notices } from './tables';

const MAX_ANNOUNCEMENTS = 20;

async function readableNotices(where: SQL, viewer: Viewer) {
  const accountId = viewer.account?.id ?? 0;
  const rows = await db()
    .select({ notice: notices, read: noticeReads })
    .from(notices)
    .leftJoin(noticeReads, and(eq(noticeReads.noticeId, notices.id), eq(noticeReads.accountId, accountId)))
    .where(
      and(
        where,
        or(isNull(notices.accountId), eq(notices.accountId, accountId)),
        lte(notices.createdAt, now()),
      ),
    )
    .orderBy(desc(notices.createdAt), desc(notices.id))
    .limit(MAX_ANNOUNCEMENTS);
  return rows.map(({ notice, read }) => presentNotice(notice, read !== null, viewer));
}

export const noticeRoutes = [
  ...[getAnnouncements, getNotices].map((endpoint) =>
    route(endpoint, ({ viewer }) => readableNotices(eq(notices.type, NoticeType.announcement), viewer)),
  ),
  route(
    getNotice,
    async ({ params, viewer }) => (await readableNotices(eq(notices.id, params.noticeId), viewer))[0] ?? null,
  ),
];
