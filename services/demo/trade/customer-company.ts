import { eq } from 'drizzle-orm';
import { INVITATION_DAYS } from '../../contract/people/companies';
import type { CompanyRole } from '../../contract/people/company-roles';
import { AuditStatus } from '../../contract/states';
import { db, now } from '../../server/platform/context';
import { DAY, later } from '../../server/platform/durations';
import { insertRow } from '../../server/platform/queries/insert-row';
import { onlyRow } from '../../server/platform/queries/only-row';
import { accounts } from '../../server/schema/people/accounts';
import { addresses } from '../../server/schema/people/addresses';
import { companies } from '../../server/schema/people/companies';
import { invitations } from '../../server/schema/people/invitations';
import { placeOf } from '../../server/people/addresses/place';
import { viewerFor, type SignedInViewer } from '../../server/people/accounts/viewer';
import { ACCOUNTS, COMPANY_MEMBERS } from '../accounts';
import { viewerOf } from './backdating';

const COMPANY = {
  name: 'Demo Zinc Mining Ltd',
  legalAddress: '200 Demo Avenue, Elko, Nevada, United States',
  taxId: 'DEMO-EN-0100',
};

/** In cents. */
const PLANNER_LIMIT = 200_000;

const INVITED = { email: 'fitter@example.com', roles: ['requester' as const], orderLimit: 50_000 };

const SITES = [
  { label: 'Concentrator store', street: '7 Demo Mill Road, Dock 1', isDefault: true },
  { label: 'Underground workshop', street: 'Demo Portal Road, Shaft 2', isDefault: false },
];
const LOCATION = 'United States-Nevada-Elko';

/** One of the demo company's members, as a viewer whose `company` is set. */
export async function companyMember(who: keyof typeof COMPANY_MEMBERS): Promise<SignedInViewer> {
  const { email } = COMPANY_MEMBERS[who];
  const account = onlyRow(await db().select().from(accounts).where(eq(accounts.email, email)));
  return viewerFor(account, { language: account.language });
}

export async function seedCustomerCompany(): Promise<void> {
  const { passwordHash, marketId, priceGroupId, growth } = (await viewerOf(ACCOUNTS.en.id)).account;
  const shared = { marketId, priceGroupId, createdAt: later(now(), -200 * DAY) };
  const { id: companyId } = await insertRow(companies, { ...COMPANY, ...shared, growth });
  for (const { email, name, position, phone, companyRoles } of Object.values(COMPANY_MEMBERS)) {
    const roles: CompanyRole[] = [...companyRoles];
    await insertRow(accounts, {
      ...shared,
      email,
      name,
      position,
      phone,
      passwordHash,
      language: 'en',
      auditStatus: AuditStatus.approved,
      workUnit: COMPANY.name,
      mineLocation: 'United States',
      companyId,
      companyRoles: roles,
      orderLimit: roles.includes('requester') ? PLANNER_LIMIT : 0,
    });
  }
  const { account: manager } = await companyMember('manager');
  await insertRow(invitations, {
    ...INVITED,
    companyId,
    invitedBy: manager.id,
    state: 'open',
    expiresAt: later(now(), INVITATION_DAYS * DAY),
  });
  const contact = { accountId: manager.id, companyId, consignee: 'Demo stores', phone: '+12025550134' };
  await db()
    .insert(addresses)
    .values(SITES.map((site) => ({ ...site, ...contact, location: LOCATION, ...placeOf(LOCATION) })));
}
