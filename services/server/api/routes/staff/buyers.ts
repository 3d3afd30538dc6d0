import { and, desc, eq, or } from 'drizzle-orm';
import { Code } from '../../../../contract/codes';
import type { ParamsOf } from '../../../../contract/endpoint';
import { canonicalEmail } from '../../../../contract/people/email-address';
import { AuditStatus } from '../../../../contract/states';
import { toWireDate } from '../../../../contract/dates';
import { disableBuyer, enableBuyer } from '../../../../contract/staff/moderation';
import * as api from '../../../../contract/staff/trade';
import { accounts, type Account } from '../../../schema/people/accounts';
import { revokeTokensOf } from '../../../people/accounts/tokens';
import { db } from '../../../platform/context';
import { pageWindow } from '../../../platform/queries/paging';
import { containsText } from '../../../platform/queries/conditions';
import { found, Refusal } from '../../../platform/errors/refusal';
import { priceGroups } from '../../../schema/people/price-groups';
import { route } from '../../routing/route';
import { notifyBuyer } from '../../../people/inbox/notify-buyer';
import { existingMarket } from '../../../people/markets/markets';
import { releaseHeldPosts } from '../../../content/questions/moderation';
import { assertUnchanged, revisionOf } from './revision';
import { staffAction } from '../../routing/staff-action';
import { announce } from '../../../platform/events';

const APPROVED = { title: 'news.approved.title', body: 'news.approved.body', mail: true };
const REJECTED = { title: 'news.rejected.title', body: 'news.rejected.body', mail: true };

const isBuyer = eq(accounts.role, 'buyer');

export const matchesBuyer = (term: string) =>
  or(
    containsText(accounts.email, canonicalEmail(term) ?? term),
    ...[accounts.name, accounts.workUnit].map((column) => containsText(column, term)),
  );

/** The revision covers the audit result and the details that staff base it on. */
const auditRevision = (buyer: Account) =>
  revisionOf([
    buyer.auditStatus,
    buyer.rejectReason,
    buyer.marketId,
    buyer.priceGroupId,
    buyer.workUnit,
    buyer.position,
    buyer.mineLocation,
  ]);

/** A member is approved, in the company's market and price group, for as long as they are a member. */
function assertKeepsCompanyTerms(member: Account, changes: Partial<Account>): void {
  const changed = { ...member, ...changes };
  if ((['auditStatus', 'marketId', 'priceGroupId'] as const).some((term) => changed[term] !== member[term])) {
    throw new Refusal(Code.forbidden, 'company.termsAreShared');
  }
}

/** Updates a buyer's account, and returns it as it was before. */
async function updateBuyer(
  buyerId: number,
  revision: string | undefined,
  changes: Partial<Account>,
): Promise<Account> {
  const wanted = and(eq(accounts.id, buyerId), isBuyer);
  const [buyer] = await db().select().from(accounts).where(wanted).for('no key update');
  if (revision) assertUnchanged(revision, auditRevision(found(buyer)));
  if (buyer?.companyId) assertKeepsCompanyTerms(buyer, changes);
  await db().update(accounts).set(changes).where(wanted);
  return found(buyer);
}

/** The condition of the desk's list, which its export shares. */
export function buyersWhere({ buyerUserId, auditStatus, disabled, search }: ParamsOf<typeof api.getBuyers>) {
  const isLookUp = !disabled && (buyerUserId || search);
  return and(
    isBuyer,
    isLookUp ? undefined : eq(accounts.disabled, Boolean(disabled)),
    buyerUserId ? eq(accounts.id, buyerUserId) : undefined,
    auditStatus === undefined ? undefined : eq(accounts.auditStatus, auditStatus),
    search ? matchesBuyer(search) : undefined,
  );
}

export const buyerRoutes = [
  route(api.getBuyers, async ({ params, viewer }) => {
    const wanted = buyersWhere(params);
    const { limit, offset } = pageWindow(params);
    const rows = await db()
      .select({ buyer: accounts, group: priceGroups })
      .from(accounts)
      .leftJoin(priceGroups, eq(priceGroups.id, accounts.priceGroupId))
      .where(wanted)
      .orderBy(desc(accounts.createdAt), desc(accounts.id))
      .limit(limit)
      .offset(offset);
    return {
      total: await db().$count(accounts, wanted),
      list: rows.map(({ buyer, group }) => ({
        ...buyer,
        buyerUserId: buyer.id,
        groupName: group ? viewer.translate(group.name) : buyer.requestedGroup,
        revision: auditRevision(buyer),
        createTime: toWireDate(buyer.createdAt),
      })),
    };
  }),

  staffAction(api.approveBuyer, async ({ params: { buyerUserId, marketId, priceGroupId, revision } }) => {
    await existingMarket(marketId);
    if (priceGroupId)
      found((await db().select().from(priceGroups).where(eq(priceGroups.id, priceGroupId)))[0]);
    const before = await updateBuyer(buyerUserId, revision, {
      auditStatus: AuditStatus.approved,
      rejectReason: '',
      marketId,
      priceGroupId: priceGroupId || null,
    });
    await releaseHeldPosts(buyerUserId);
    if (before.auditStatus === AuditStatus.approved) return;
    await notifyBuyer(buyerUserId, APPROVED, {});
    await announce({ type: 'registration.approved', data: { buyerUserId } });
  }),

  staffAction(api.rejectBuyer, async ({ params: { buyerUserId, reason, revision } }) => {
    await updateBuyer(buyerUserId, revision, { auditStatus: AuditStatus.rejected, rejectReason: reason });
    await notifyBuyer(buyerUserId, REJECTED, { note: reason });
    await announce({ type: 'registration.rejected', data: { buyerUserId } });
  }),

  staffAction(disableBuyer, async ({ params: { buyerUserId } }) => {
    await updateBuyer(buyerUserId, undefined, { disabled: true });
    // Otherwise enabling the account would bring its old sessions back.
    await revokeTokensOf(buyerUserId);
  }),

  staffAction(enableBuyer, async ({ params: { buyerUserId } }) => {
    await updateBuyer(buyerUserId, undefined, { disabled: false });
  }),
];
