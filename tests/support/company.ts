import { eq } from 'drizzle-orm';
import type { CompanyRole } from '../../services/contract/people/company-roles';
import { placeOf } from '../../services/server/people/addresses/place';
import { findMarket } from '../../services/server/people/markets/markets';
import { db, now } from '../../services/server/platform/context';
import { toMinor } from '../../services/server/platform/money';
import { insertRow } from '../../services/server/platform/queries/insert-row';
import { addresses } from '../../services/server/schema/people/addresses';
import { companies } from '../../services/server/schema/people/companies';
import type { TestMall } from './mall';

const LOCATION = 'United States-Arizona-Tucson';

interface CompanyOptions extends Partial<typeof companies.$inferInsert> {
  market?: string;
  /** The requester's limit, in major units. */
  limit?: number;
}

export type TestCompany = Awaited<ReturnType<typeof newCompany>>;

/** A company with a default address, a manager (administrator and approver), a requester and an accounts clerk. */
export async function newCompany(
  mall: TestMall,
  { market = 'en', limit = 1000, ...fields }: CompanyOptions = {},
) {
  const inMarket = await mall.run(() => findMarket(market));
  const company = await mall.run(() =>
    insertRow(companies, { name: 'Test Mining', marketId: inMarket.id, createdAt: now(), ...fields }),
  );
  const { id: companyId, priceGroupId } = company;
  const newMember = (name: string, ...companyRoles: CompanyRole[]) =>
    mall.newBuyer({
      market,
      name,
      companyId,
      companyRoles,
      priceGroupId,
      orderLimit: toMinor(limit, inMarket),
    });

  const manager = await newMember('Test manager', 'administrator', 'approver');
  const address = await mall.run(() =>
    insertRow(addresses, {
      accountId: manager.account.id,
      companyId,
      consignee: 'Test stores',
      phone: '+12025550140',
      location: LOCATION,
      ...placeOf(LOCATION),
      street: '1 Test Road',
      isDefault: true,
    }),
  );
  return {
    companyId,
    receiveId: address.id,
    manager,
    requester: await newMember('Test requester', 'requester'),
    payables: await newMember('Test payables', 'accounts'),
    newMember,
    /** Sets columns of the company, such as its terms. */
    update: (changes: Partial<typeof company>) =>
      mall.run(() => db().update(companies).set(changes).where(eq(companies.id, companyId))),
  };
}
