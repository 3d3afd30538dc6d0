import { eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { onlyRow } from '../../platform/queries/only-row';
import { accounts, type Account } from '../../schema/people/accounts';
import { companies, type Company } from '../../schema/people/companies';
import type { BuyerParty } from '../../schema/trade/document-content';
import type { Owner } from '../../people/companies/ownership';

/** A company is named by its own details, with the member who ordered as its contact. */
export function buyerParty(account: Account, company: Company | null | undefined): BuyerParty {
  const { legalAddress, taxId } = company ?? account;
  const legalName = company?.name ?? (account.legalName || account.workUnit);
  return { legalName, legalAddress, taxId, name: account.name, email: account.email };
}

/** The company is the record's, which the member may have left since. */
export async function loadBuyer({ accountId, companyId }: Owner) {
  const { account, company } = onlyRow(
    await db()
      .select({ account: accounts, company: companies })
      .from(accounts)
      .leftJoin(companies, eq(companies.id, companyId ?? 0))
      .where(eq(accounts.id, accountId)),
  );
  return { buyer: buyerParty(account, company), language: account.language };
}
