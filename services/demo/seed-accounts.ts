import { AuditStatus } from '../contract/states';
import { accounts } from '../server/schema/people/accounts';
import { now } from '../server/platform/context';
import { DAY, later } from '../server/platform/durations';
import { findMarket } from '../server/people/markets/markets';
import { ACCOUNTS, LEGAL_DETAILS, type DemoAccount } from './accounts';
import { insertRows } from './insert-rows';
import { PRICE_GROUPS } from './offers/members';

const [listPriceGroup] = PRICE_GROUPS;

const FIELDS_BY_ROLE: Record<DemoAccount['role'], Partial<typeof accounts.$inferInsert>> = {
  approved: { auditStatus: AuditStatus.approved, growth: 8200, priceGroupId: listPriceGroup?.id ?? null },
  pending: { auditStatus: AuditStatus.unaudited },
  rejected: {
    auditStatus: AuditStatus.rejected,
    rejectReason:
      'We could not match the company to a mine or a contractor. Please send its registered name.',
  },
  staff: { auditStatus: AuditStatus.approved, role: 'staff', staffRoles: ['administrator'] },
};

/** The password is public, so one slow hash can serve them all. */
export async function seedAccounts(passwordHash: string): Promise<void> {
  const rows = [];
  for (const { id, email, role, market: code, name, company, position, phone } of Object.values(ACCOUNTS)) {
    const market = await findMarket(code);
    rows.push({
      id,
      email,
      passwordHash,
      marketId: market.id,
      language: code,
      name,
      phone,
      workUnit: company,
      ...(role === 'approved' && { ...LEGAL_DETAILS[code], taxId: `DEMO-${code.toUpperCase()}-000${id}` }),
      position,
      mineLocation: market.country[code] ?? '',
      requestedGroup: listPriceGroup?.name[code] ?? '',
      createdAt: later(now(), (role === 'pending' ? -1 : -120) * DAY),
      ...FIELDS_BY_ROLE[role],
    });
  }
  await insertRows(accounts, rows);
}
