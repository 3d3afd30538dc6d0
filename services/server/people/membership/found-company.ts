import { Code } from '../../../contract/codes';
import { db, now } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { insertRow } from '../../platform/queries/insert-row';
import { addresses } from '../../schema/people/addresses';
import { companies, type Company } from '../../schema/people/companies';
import { lockAccount } from '../accounts/lock-account';
import { isApprovedBuyer } from '../accounts/viewer';
import { addressesOf } from '../addresses/addresses';
import { joinCompany } from './members';

export type CompanyDetails = Pick<Company, 'name' | 'legalAddress' | 'taxId'>;

/** The company takes over the founder's market, price group and member level, and a copy of their addresses. */
export async function foundCompany(founderId: number, details: CompanyDetails): Promise<Company> {
  const founder = await lockAccount(founderId);
  if (!isApprovedBuyer(founder)) throw new Refusal(Code.notApproved, 'company.notApproved');
  const { marketId, priceGroupId, growth } = founder;
  const company = await insertRow(companies, {
    ...details,
    marketId,
    priceGroupId,
    growth,
    createdAt: now(),
  });
  await joinCompany(founder, company, { roles: ['administrator', 'approver'], orderLimit: 0 });

  const copies = (await addressesOf(founder)).map(({ id: _id, ...address }) => ({
    ...address,
    companyId: company.id,
  }));
  if (copies.length > 0) await db().insert(addresses).values(copies.toReversed());
  return company;
}
