// Compares a customer list with the mall, and decides what each row does. It writes nothing.
import { or } from 'drizzle-orm';
import { storedFormsOf } from '../../../../i18n/phones';
import { MAX_MEMBERS } from '../../../contract/people/companies';
import type { CustomerVerdict } from '../../../contract/staff/customer-import';
import { AuditStatus } from '../../../contract/states';
import { validPhone } from '../../people/accounts/validation';
import { isStaff, type Viewer } from '../../people/accounts/viewer';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import type { MessageValues } from '../../platform/messages';
import { normaliseText } from '../../platform/normalise-text';
import { inIds, inTexts } from '../../platform/queries/conditions';
import { accounts, type Account } from '../../schema/people/accounts';
import { companies, type Company } from '../../schema/people/companies';
import type { Market } from '../../schema/people/markets';
import type { Customer } from './read-customer';

export interface PlannedRow extends Customer {
  verdict: CustomerVerdict;
  remarks: string[];
  account: Account | undefined;
  /** The company that the buyer joins. The id of a new one is 0. */
  joins?: Pick<Company, 'id' | 'name' | 'legalAddress' | 'taxId' | 'marketId' | 'priceGroupId'>;
}

export interface PlanContext {
  markets: Market[];
  /** For rows that name none. */
  market: Market | undefined;
  formatMessage: Viewer['formatMessage'];
}

export const changesAnything = ({ verdict }: PlannedRow) => verdict === 'invited' || verdict === 'joined';

export const companiesNamedIn = async (customers: Customer[]): Promise<Company[]> => {
  const names = new Set(
    customers.flatMap(({ roles, company }) => (roles.length > 0 ? normaliseText(company) : [])),
  );
  const all = names.size > 0 ? await db().select().from(companies).orderBy(companies.id) : [];
  return all.filter(({ name }) => names.has(normaliseText(name)));
};

class Planner {
  private readonly companiesByName: Map<string, Company[]>;
  private readonly membersByCompany: Map<number | null, Account[]>;

  constructor(
    private readonly context: PlanContext,
    named: Company[],
    known: Account[],
  ) {
    this.companiesByName = groupBy(named, ({ name }) => normaliseText(name));
    this.membersByCompany = groupBy(known, ({ companyId }) => companyId);
  }

  private remark(row: PlannedRow, key: string, values?: MessageValues): void {
    row.remarks.push(this.context.formatMessage(key, values));
  }

  private refuse(row: PlannedRow, key: string, values?: MessageValues): void {
    row.verdict = 'refused';
    this.remark(row, key, values);
  }

  /** An existing account keeps all its details. A row can only put it in a company. */
  judgeAccount(row: PlannedRow, earlier: PlannedRow | undefined): void {
    const { account, roles } = row;
    if (earlier) return this.refuse(row, 'customers.repeated', { row: earlier.row });
    if (!account) return row.name ? undefined : this.refuse(row, 'customers.noName');
    row.verdict = 'unchanged';
    if (isStaff(account)) return this.refuse(row, 'customers.isStaff');
    const isBarred = account.disabled || account.auditStatus === AuditStatus.rejected;
    if (roles.length === 0) {
      const isWaiting = account.auditStatus === AuditStatus.unaudited;
      return isBarred || isWaiting ? this.remark(row, 'customers.cannotOrder') : undefined;
    }
    const named = this.companiesByName.get(normaliseText(row.company));
    if (named?.some(({ id }) => id === account.companyId)) return undefined;
    if (account.companyId) return this.refuse(row, 'customers.inAnother');
    if (isBarred) return this.refuse(row, 'customers.cannotOrder');
    row.verdict = 'joined';
  }

  /** A new company takes each of its details from the first row that has it. */
  private newCompany(rows: PlannedRow[]): PlannedRow['joins'] {
    const first = <Value>(valueOf: (row: PlannedRow) => Value) => rows.map(valueOf).find(Boolean);
    const existing = first(({ account }) => account);
    const marketId = first(({ market }) => market?.id) ?? existing?.marketId ?? this.context.market?.id;
    if (!marketId) return undefined;
    return {
      id: 0,
      name: first(({ company }) => company) ?? '',
      legalAddress: first(({ legalAddress }) => legalAddress) ?? '',
      taxId: first(({ taxId }) => taxId) ?? '',
      marketId,
      priceGroupId: first(({ priceGroupId }) => priceGroupId) ?? existing?.priceGroupId ?? null,
    };
  }

  /** Takes all the rows that would join the company of one name. */
  judgeCompany(nameKey: string, rows: PlannedRow[]): void {
    const refuseAll = (key: string) => rows.filter(changesAnything).forEach((row) => this.refuse(row, key));
    const [stored, twin] = this.companiesByName.get(nameKey) ?? [];
    if (twin) return refuseAll('customers.whichCompany');
    const company = stored ?? this.newCompany(rows);
    if (!company) return refuseAll('customers.noMarket');

    const members = this.membersByCompany.get(company.id) ?? [];
    // Any buyer can found a company under any name, so staff are told whose it is.
    const administrator =
      members.find(({ companyRoles }) => companyRoles.includes('administrator'))?.email ?? '—';
    let room = MAX_MEMBERS - members.length;
    for (const row of rows) {
      const { marketId, priceGroupId, taxId } = company;
      const differs =
        (row.market?.id ?? marketId) !== marketId ||
        (row.priceGroupId ?? priceGroupId) !== priceGroupId ||
        (row.taxId && taxId && normaliseText(row.taxId) !== normaliseText(taxId));
      if (differs) this.refuse(row, 'customers.otherTerms');
      else if (room-- <= 0) this.refuse(row, 'company.full', { limit: MAX_MEMBERS });
      else {
        row.joins = company;
        row.market = this.context.markets.find(({ id }) => id === marketId);
        if (stored) this.remark(row, 'customers.joinsExisting', { administrator });
        if (row.account && (row.account.marketId !== marketId || row.account.priceGroupId !== priceGroupId))
          this.remark(row, 'customers.takesTerms');
      }
    }
    const isManaged = rows.some((row) => changesAnything(row) && row.roles.includes('administrator'));
    if (!stored && !isManaged) refuseAll('customers.noAdministrator');
  }

  judgeMarket(row: PlannedRow): void {
    row.market ??= this.context.market;
    if (!row.market) this.refuse(row, 'customers.noMarket');
  }

  /** A number that an account cannot have is no reason to keep a customer out, so it is left out with a remark. */
  async judgePhones(rows: PlannedRow[]): Promise<void> {
    const leaveOut = (row: PlannedRow, causeKey: string) => {
      this.remark(row, 'customers.phoneLeftOut', {
        phone: row.phone,
        cause: this.context.formatMessage(causeKey),
      });
      row.phone = '';
    };
    for (const row of rows) {
      try {
        if (row.phone && row.market) row.phone = validPhone(row.phone, row.market);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        leaveOut(row, error.messageKey);
      }
    }
    const withPhone = rows.filter(({ phone }) => phone);
    const forms = withPhone.flatMap(({ phone }) => storedFormsOf(phone));
    const holders = await db()
      .select({ phone: accounts.phone })
      .from(accounts)
      .where(inTexts(accounts.phone, forms));
    const taken = new Set(holders.map(({ phone }) => phone));
    for (const row of withPhone) {
      if (storedFormsOf(row.phone).some((form) => taken.has(form))) leaveOut(row, 'account.phoneInUse');
      else taken.add(row.phone);
    }
  }
}

/** `named` are the stored companies that the rows name. */
export async function planCustomers(customers: Customer[], named: Company[], context: PlanContext) {
  const emails = customers.map(({ email }) => email);
  const companyIds = named.map(({ id }) => id);
  const known = await db()
    .select()
    .from(accounts)
    .where(or(inTexts(accounts.email, emails), inIds(accounts.companyId, companyIds)))
    .orderBy(accounts.id);
  const byEmail = new Map(known.map((account) => [account.email, account]));
  const rows = customers.map((customer): PlannedRow => ({
    ...customer,
    verdict: customer.problems.length > 0 ? 'refused' : 'invited',
    remarks: [...customer.problems],
    account: byEmail.get(customer.email),
  }));

  const planner = new Planner(context, named, known);
  for (const same of groupBy(rows, ({ email }) => email).values()) {
    for (const row of same.filter(changesAnything))
      planner.judgeAccount(row, row === same[0] ? undefined : same[0]);
  }
  const members = rows.filter((row) => changesAnything(row) && row.roles.length > 0);
  for (const [nameKey, own] of groupBy(members, ({ company }) => normaliseText(company)))
    planner.judgeCompany(nameKey, own);
  const invited = () => rows.filter(({ verdict }) => verdict === 'invited');
  for (const row of invited()) planner.judgeMarket(row);
  await planner.judgePhones(invited());
  return rows;
}
