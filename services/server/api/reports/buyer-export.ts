import { and, eq } from 'drizzle-orm';
import { LOCALES } from '../../../../i18n/languages';
import type { ParamsOf } from '../../../contract/endpoint';
import type { exportBuyers } from '../../../contract/staff/reports';
import { AuditStatus } from '../../../contract/states';
import { db } from '../../platform/context';
import { toMajor } from '../../platform/money';
import { inIds } from '../../platform/queries/conditions';
import { accounts, type Account } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import { markets } from '../../schema/people/markets';
import { priceGroups } from '../../schema/people/price-groups';
import { buyersWhere } from '../routes/staff/buyers';
import type { Call } from '../routing/route';
import { exportTable, inPeriod, type ExportColumns } from './export-table';
import { zoneOf } from './time-zone';

function statusOf({ disabled, auditStatus, passwordHash }: Account): string {
  if (disabled) return 'disabled';
  if (auditStatus === AuditStatus.approved) return passwordHash ? 'approved' : 'invited';
  return auditStatus === AuditStatus.rejected ? 'rejected' : 'waiting';
}

const rowsOf = async (ids: number[]) =>
  db()
    .select({ buyer: accounts, company: companies, market: markets, group: priceGroups })
    .from(accounts)
    .innerJoin(markets, eq(markets.id, accounts.marketId))
    .leftJoin(companies, eq(companies.id, accounts.companyId))
    .leftJoin(priceGroups, eq(priceGroups.id, accounts.priceGroupId))
    .where(inIds(accounts.id, ids))
    .orderBy(accounts.id);

/** The headings are those that the import of customers reads. */
export function buyerExport({ params, viewer, onProgress }: Call<ParamsOf<typeof exportBuyers>, 'staff'>) {
  const zone = zoneOf(params.utcOffset);
  const wanted = and(buyersWhere(params), inPeriod(accounts.createdAt, params));
  const ids = db().select({ id: accounts.id }).from(accounts).where(wanted).orderBy(accounts.id);
  const columns: ExportColumns<Awaited<ReturnType<typeof rowsOf>>[number]> = {
    Email: ({ buyer }) => buyer.email,
    Name: ({ buyer }) => buyer.name,
    Company: ({ buyer, company }) => company?.name ?? (buyer.legalName || buyer.workUnit),
    Roles: ({ buyer }) => buyer.companyRoles.join(', '),
    'Order limit': ({ buyer, market }) =>
      buyer.companyRoles.includes('requester') ? toMajor(buyer.orderLimit, market) : '',
    Position: ({ buyer }) => buyer.position,
    'Mine location': ({ buyer }) => buyer.mineLocation,
    Phone: ({ buyer }) => buyer.phone,
    Market: ({ market }) => viewer.translate(market.name),
    'Price group': ({ group }) => (group ? viewer.translate(group.name) : ''),
    Language: ({ buyer }) => LOCALES[buyer.language],
    'Legal address': ({ buyer, company }) => (company ?? buyer).legalAddress,
    'Tax ID': ({ buyer, company }) => (company ?? buyer).taxId,
    'Buyer ID': ({ buyer }) => buyer.id,
    'Company ID': ({ company }) => company?.id ?? '',
    Status: ({ buyer }) => statusOf(buyer),
    [`Registered (${zone.name})`]: ({ buyer }) => zone.show(buyer.createdAt),
  };
  return exportTable({ ids, rowsOf, columns }, params, onProgress);
}
