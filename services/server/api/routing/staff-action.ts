import type { Endpoint } from '../../../contract/endpoint';
import { db, now, transaction } from '../../platform/context';
import { claimFormKey } from './form-key';
import { route, type Call, type Route, type RouteOptions } from './route';
import type { Draft } from '../../platform/http/draft';
import { staffLog } from '../../schema/people/staff-log';

const MAX_LOGGED_TEXT = 2000;

/** Truncates long texts and replaces a file by its name, so that log entries stay small. A password is left out. */
function truncateForLog(name: string, value: unknown): unknown {
  if (name === 'password') return undefined;
  const sent = value instanceof File ? value.name : value;
  return typeof sent === 'string' && sent.length > MAX_LOGGED_TEXT
    ? `${sent.slice(0, MAX_LOGGED_TEXT)}…`
    : sent;
}

interface ActionOptions<Result> extends RouteOptions {
  /** What the log keeps beside the parameters. */
  logDetailOf?: (result: Result) => object;
}

/** Runs `act` in a transaction, with which its entry in the action log commits. */
export const withStaffLog = <Params, Result>(
  { path }: Pick<Endpoint, 'path'>,
  { params, viewer, request }: Call<Params, 'staff'>,
  act: () => Promise<Result>,
  logDetailOf?: (result: Result) => object,
): Promise<Result> =>
  transaction(async () => {
    await claimFormKey(request, viewer.account.id);
    const reply = await act();
    await db()
      .insert(staffLog)
      .values({
        accountId: viewer.account.id,
        action: path,
        detail: JSON.stringify({ ...params, ...logDetailOf?.(reply) }, truncateForLog),
        createdAt: now(),
      });
    return reply;
  });

/** Defines a staff route that changes data. The change and its entry in the action log commit together. */
export const staffAction = <Params, Reply, Result extends Draft<Reply>>(
  endpoint: Endpoint<Params, Reply, 'staff'>,
  act: (call: Call<Params, 'staff'>) => Promise<Result>,
  { logDetailOf, ...options }: ActionOptions<Result> = {},
): Route => route(endpoint, (call) => withStaffLog(endpoint, call, () => act(call), logDetailOf), options);
