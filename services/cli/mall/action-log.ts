// What a command changes goes into the staff's action log too.
import { db, now, transaction } from '../../server/platform/context';
import { staffLog } from '../../server/schema/people/staff-log';
import { systemAccountId } from '../../server/people/staff/system-accounts';

/** Runs `work` and writes its log entry in one transaction. `action` looks like an endpoint's path. */
export const withActionLog = <Result>(
  action: string,
  detail: object,
  work: () => Promise<Result>,
  detailOf?: (result: Result) => object,
): Promise<Result> =>
  transaction(async () => {
    const result = await work();
    await db()
      .insert(staffLog)
      .values({
        accountId: await systemAccountId('volute', 'Command line'),
        action,
        detail: JSON.stringify({ ...detail, ...detailOf?.(result) }),
        createdAt: now(),
      });
    return result;
  });
