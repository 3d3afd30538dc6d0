// The signed-in account. It is apart from `accounts.ts` because every page reads it.
import type * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { USER_PATH } from '../first-call-paths';
import { market } from './markets';
import { int, list, object, optionalInt, text } from '../wire';

export const user = object({
  buyerUserId: int,
  email: text,
  name: text,
  /** A `Sex`, or empty. */
  sex: text,
  /** `yyyy-MM-dd`, or empty. */
  birthday: text,
  phone: text,
  headImage: text,
  workUnit: text,
  position: text,
  mineLocation: text,
  /** These three need `Feature.proforma`. */
  legalName: text,
  legalAddress: text,
  taxId: text,
  groupName: text,
  /** Other servers may leave it out. The session's `auditStatus` is always known. */
  auditStatus: optionalInt,
  rejectReason: text,
  /** As in the reply to `login`, so that a buyer approved since then moves to their market. */
  marketInfo: market,
  ifStaff: int,
  /** Needs `Feature.staffRoles`. */
  staffRoles: list(text),
  memberLevelId: int,
  memberLevelName: text,
  growth: int,
  nextLevelGrowth: int,
  nextLevelName: text,
  notRead: int,
  waitPayOrderCount: int,
  waitSendOrderCount: int,
  waitReceiveOrderCount: int,
  totalOrderCount: int,
});
export type User = z.output<typeof user>;

export const getUser = endpoint('GET', USER_PATH, 'signedIn', {}, user);
