// An invitation is bound to an email address, which registration has proved, so its mail needs to hold no secret.
import { and, eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { INVITATION_DAYS, MAX_MEMBERS, type InvitationState } from '../../../contract/people/companies';
import { invitationPath } from '../../../contract/people/company-paths';
import { NoticeJump } from '../../../contract/people/notice-kinds';
import { db, now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import { insertRow } from '../../platform/queries/insert-row';
import { sendMail } from '../../platform/queue/mail-queue';
import { storefrontLink } from '../../platform/storefront-link';
import { accounts, type Account } from '../../schema/people/accounts';
import type { Company } from '../../schema/people/companies';
import { invitations, type Invitation } from '../../schema/people/invitations';
import { lockAccount } from '../accounts/lock-account';
import { countAttempt } from '../accounts/rate-limits';
import { validEmail } from '../accounts/validation';
import type { SignedInViewer } from '../accounts/viewer';
import { notifyBuyer } from '../inbox/notify-buyer';
import { joinCompany, type Appointment } from './members';
import { lockRoster, type Roster } from '../companies/roster';

/** An invitation is a mail to any address, so a company can send only this many. */
const INVITATIONS_PER_DAY = 100;

const INVITED = {
  title: 'news.invited.title',
  body: 'news.invited.body',
  mail: true,
  jump: NoticeJump.invitation,
  path: invitationPath,
};

const REFUSALS: Record<Exclude<InvitationState, 'open'>, string> = {
  accepted: 'invitation.used',
  declined: 'invitation.declined',
  withdrawn: 'invitation.withdrawn',
  expired: 'invitation.expired',
};

export const invitationState = ({ state, expiresAt }: Invitation): InvitationState =>
  state === 'open' && expiresAt <= now() ? 'expired' : state;

/** Those that are open, or that expired with no answer. */
export const unansweredInvitations = (companyId: number): Promise<Invitation[]> =>
  db()
    .select()
    .from(invitations)
    .where(and(eq(invitations.companyId, companyId), eq(invitations.state, 'open')))
    .orderBy(invitations.id);

const close = ({ id }: Invitation, state: Invitation['state']) =>
  db().update(invitations).set({ state }).where(eq(invitations.id, id));

async function sendInvitation({ id, email }: Invitation, company: Company, inviter: SignedInViewer) {
  const values = { company: company.name, inviter: inviter.account.name, days: INVITATION_DAYS };
  const [known] = await db().select({ id: accounts.id }).from(accounts).where(eq(accounts.email, email));
  if (known) return notifyBuyer(known.id, INVITED, values, id);
  const paragraphs = [
    inviter.formatMessage(INVITED.body, values),
    inviter.formatMessage('invitation.register'),
    storefrontLink(invitationPath(id)),
  ];
  return sendMail({
    to: email,
    subject: inviter.formatMessage(INVITED.title, values),
    text: paragraphs.join('\n\n'),
  });
}

export async function inviteToCompany(
  { company, members }: Roster,
  typedEmail: string,
  appointment: Appointment,
  inviter: SignedInViewer,
): Promise<Invitation> {
  const email = validEmail(typedEmail);
  if (members.some((member) => member.email === email)) {
    throw new Refusal(Code.alreadyRegistered, 'invitation.alreadyMember');
  }
  const unanswered = await unansweredInvitations(company.id);
  const earlier = unanswered.find((invitation) => invitation.email === email);
  if (!earlier && members.length + unanswered.length >= MAX_MEMBERS) {
    throw new Refusal(Code.tooLarge, 'company.full', { limit: MAX_MEMBERS });
  }
  await countAttempt([{ key: `invitations of ${company.id}`, max: INVITATIONS_PER_DAY, windowMs: DAY }]);

  const terms = {
    ...appointment,
    invitedBy: inviter.account.id,
    expiresAt: later(now(), INVITATION_DAYS * DAY),
  };
  // The earlier one is renewed in place, so that the link in either mail works.
  if (earlier) await db().update(invitations).set(terms).where(eq(invitations.id, earlier.id));
  const invitation =
    earlier ?? (await insertRow(invitations, { ...terms, companyId: company.id, email, state: 'open' }));
  await sendInvitation(invitation, company, inviter);
  return invitation;
}

async function findInvitation(
  id: number,
  isVisible: (invitation: Invitation) => boolean,
): Promise<Invitation> {
  const rows = await db().select().from(invitations).where(eq(invitations.id, id));
  return found(rows.find(isVisible), 'invitation.notFound');
}

export async function withdrawInvitation({ company }: Roster, invitationId: number): Promise<void> {
  const invitation = await findInvitation(invitationId, ({ companyId }) => companyId === company.id);
  if (invitation.state === 'accepted') throw new Refusal(Code.invitationClosed, REFUSALS.accepted);
  if (invitation.state === 'open') await close(invitation, 'withdrawn');
}

/** Locks the roster that an invitation to this account leads to, and refuses unless the invitation is open. */
async function lockOpenInvitation(account: Account, invitationId: number) {
  const find = () => findInvitation(invitationId, ({ email }) => email === account.email);
  const { company } = await lockRoster((await find()).companyId);
  const invitation = await find();
  const state = invitationState(invitation);
  if (state !== 'open') throw new Refusal(Code.invitationClosed, REFUSALS[state]);
  return { company, invitation };
}

export async function acceptInvitation(account: Account, invitationId: number): Promise<void> {
  const { company, invitation } = await lockOpenInvitation(account, invitationId);
  await joinCompany(await lockAccount(account.id), company, invitation);
  await close(invitation, 'accepted');
}

export async function declineInvitation(account: Account, invitationId: number): Promise<void> {
  await close((await lockOpenInvitation(account, invitationId)).invitation, 'declined');
}
