import { AuditStatus } from '../../../../contract/states';
import { releaseHeldPosts } from '../../../content/questions/moderation';
import { announce } from '../../../platform/events';
import type { Account } from '../../../schema/people/accounts';

/** Joining a company approves a buyer who was waiting. Pass the account as it was before it joined. */
export async function afterJoining({ id, auditStatus }: Account): Promise<void> {
  if (auditStatus === AuditStatus.approved) return;
  await releaseHeldPosts(id);
  await announce({ type: 'registration.approved', data: { buyerUserId: id } });
}
