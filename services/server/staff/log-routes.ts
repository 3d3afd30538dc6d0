import { desc, eq } from 'drizzle-orm';
import { toWireDate } from '../../contract/dates';
import { getStaffLog } from '../../contract/staff-trade';
import { accounts } from '../accounts/tables';
import { db } from '../context';
import { pageWindow } from '../database/queries';
import { route } from '../http/route';
import { staffLog } from './tables';

export const logRoutes = [
  route(getStaffLog, async ({ params }) => {
    const { limit, offset } = pageWindow(params);
    const rows = await db()
      .select({ entry: staffLog, email: accounts.email, name: accounts.name })
      .from(staffLog)
      .innerJoin(accounts, eq(accounts.id, staffLog.accountId))
      .orderBy(desc(staffLog.id))
      .limit(limit)
      .offset(offset);
    return {
      total: await db().$count(staffLog),
      list: rows.map(({ entry, ...who }) => ({
        ...entry,
        ...who,
        logId: entry.id,
        createTime: toWireDate(entry.createdAt),
      })),
    };
  }),
];
