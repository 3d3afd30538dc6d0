import { AuditStatus } from '../../../contract/states';
import { presentMarket } from './market';
import { unreadCount } from '../../people/inbox/inbox-queries';
import { findMarket } from '../../people/markets/markets';
import { membershipOf, priceGroupOf } from '../../catalogue/unit-prices/membership';
import { orderCounts } from '../../trade/orders/filters';
import { readableEmail } from '../../people/accounts/readable-email';
import type { Account } from '../../schema/people/accounts';
import { isApprovedBuyer, isStaff, type SignedInViewer, type Viewer } from '../../people/accounts/viewer';

/** Returns an approved buyer's fixed market, and undefined for anyone else. */
export const fixedMarket = async (account: Account, viewer: Viewer) =>
  isApprovedBuyer(account) ? presentMarket(await findMarket(account.marketId), viewer) : undefined;

export async function presentProfile(viewer: SignedInViewer) {
  const { account, translate } = viewer;
  const { level, next } = await membershipOf(account);
  return {
    buyerUserId: account.id,
    email: readableEmail(account.email),
    name: account.name,
    sex: account.sex,
    birthday: account.birthday,
    phone: account.phone,
    headImage: account.avatar,
    workUnit: account.workUnit,
    position: account.position,
    mineLocation: account.mineLocation,
    legalName: account.legalName,
    legalAddress: account.legalAddress,
    taxId: account.taxId,
    groupName: translate(
      (await priceGroupOf(account))?.name ?? (isApprovedBuyer(account) ? '' : account.requestedGroup),
    ),
    auditStatus: account.auditStatus,
    rejectReason: account.auditStatus === AuditStatus.rejected ? account.rejectReason : '',
    marketInfo: await fixedMarket(account, viewer),
    ifStaff: Number(isStaff(account)),
    staffRoles: account.staffRoles,
    memberLevelId: level?.id,
    memberLevelName: translate(level?.name ?? ''),
    growth: account.growth,
    nextLevelGrowth: next?.minGrowth,
    nextLevelName: translate(next?.name ?? ''),
    notRead: await unreadCount(account.id),
    ...(await orderCounts(account)),
  };
}
