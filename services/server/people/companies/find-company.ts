import { eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { companies, type Company } from '../../schema/people/companies';

const selectCompany = (companyId: number) => db().select().from(companies).where(eq(companies.id, companyId));

export const findCompany = async (companyId: number): Promise<Company> =>
  found((await selectCompany(companyId))[0], 'company.notFound');

/** Locks the company until the transaction ends, and reads it again. Take any account's lock before this one. */
export const lockCompany = async (companyId: number): Promise<Company> =>
  found((await selectCompany(companyId).for('no key update'))[0], 'company.notFound');
