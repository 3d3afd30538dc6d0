import { Code } from '../../../contract/codes';
import type { OnProgress } from '../../../contract/endpoint';
import { setPasswordPath } from '../../../contract/people/set-password-path';
import { CUSTOMER_LIMITS, type CustomerReport } from '../../../contract/staff/customer-import';
import { AuditStatus } from '../../../contract/states';
import { lockAccount } from '../../people/accounts/lock-account';
import type { Viewer } from '../../people/accounts/viewer';
import { lockRoster } from '../../people/companies/roster';
import { notifyBuyer } from '../../people/inbox/notify-buyer';
import { allMarkets } from '../../people/markets/markets';
import { joinCompany } from '../../people/membership/members';
import { inBatches, inTurns } from '../../platform/collections';
import { db, now } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { formatMessage } from '../../platform/messages';
import { toMinor } from '../../platform/money';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import { insertRow } from '../../platform/queries/insert-row';
import { sendMail } from '../../platform/queue/mail-queue';
import { decimalMarkOf } from '../../platform/spreadsheets/numbers';
import { withThread } from '../../platform/spreadsheets/on-thread';
import { storefrontLink } from '../../platform/storefront-link';
import { accounts, type Account } from '../../schema/people/accounts';
import { companies, type Company } from '../../schema/people/companies';
import { priceGroups } from '../../schema/people/price-groups';
import { afterJoining } from '../routes/companies/after-joining';
import { changesAnything, companiesNamedIn, planCustomers, type PlannedRow } from './plan-customers';
import { readCustomer, type Customer } from './read-customer';
import { parseCustomerFile } from './read-customer-file';
import { url as worker } from './read-customer-file.worker?thread';

const BATCH_ROWS = 100;
const JOINED = { title: 'customers.joined.title', body: 'customers.joined.body', mail: true };

export interface CustomerList {
  customers: Customer[];
  notes: string[];
}

export async function readCustomerList(upload: Blob, viewer: Viewer): Promise<CustomerList> {
  const file = await withThread(parseCustomerFile, worker, CUSTOMER_LIMITS)(upload, undefined);
  const { rows, commaSeparated } = file.table;
  const limitColumn = file.columns.get('orderLimit')?.index ?? -1;
  const context = {
    file,
    markets: await allMarkets(),
    groups: await db().select().from(priceGroups).orderBy(priceGroups.id),
    decimalMark: decimalMarkOf(
      rows.map(({ cells }) => cells[limitColumn] ?? ''),
      commaSeparated,
    ),
    formatMessage: viewer.formatMessage,
  };
  // A filter hides the rows that staff do not mean, and a mail cannot be taken back.
  const shown = rows.filter(({ hidden }) => !hidden);
  const customers: Customer[] = [];
  for await (const batch of inTurns(shown, BATCH_ROWS))
    customers.push(...batch.map((row) => readCustomer(row, context)));
  const notes = file.notes.map(([key, values]) => viewer.formatMessage(key, values));
  const count = rows.length - shown.length;
  return {
    customers,
    notes: count > 0 ? [...notes, viewer.formatMessage('customers.hiddenRows', { count })] : notes,
  };
}

function newAccount(row: PlannedRow): typeof accounts.$inferInsert {
  const { email, name, company, position, mineLocation, phone, joins } = row;
  const market = found(row.market);
  return {
    email,
    name,
    position,
    mineLocation,
    phone,
    // No password matches a blank hash, so nobody can sign in until the owner of the address has chosen one.
    passwordHash: '',
    workUnit: joins?.name ?? company,
    marketId: market.id,
    language: row.language ?? market.code,
    createdAt: now(),
    // A member has the company's terms, and goes back to these on leaving it.
    ...(!joins && {
      auditStatus: AuditStatus.approved,
      priceGroupId: row.priceGroupId,
      legalName: company,
      legalAddress: row.legalAddress,
      taxId: row.taxId,
    }),
  };
}

async function addAccounts(rows: PlannedRow[]): Promise<Map<string, Account>> {
  if (rows.length === 0) return new Map();
  const added = await db().insert(accounts).values(rows.map(newAccount)).onConflictDoNothing().returning();
  if (added.length < rows.length) throw new Refusal(Code.staleVersion, 'customers.registeredMeanwhile');
  return new Map(added.map((account) => [account.email, account]));
}

const invite = ({ email, name, language }: Account) =>
  sendMail({
    to: email,
    subject: formatMessage(language, 'customers.invited.title'),
    text: formatMessage(language, 'customers.invited.body', {
      name,
      email,
      link: storefrontLink(setPasswordPath(email)),
    }),
  });

async function welcomeExisting(account: Account, company: Company): Promise<void> {
  await notifyBuyer(account.id, JOINED, { company: company.name });
  await afterJoining(account);
}

async function save(rows: PlannedRow[], stored: Company[], onProgress?: OnProgress): Promise<void> {
  const saved = new Map<PlannedRow['joins'], Company>(stored.map((company) => [company, company]));
  let done = 0;
  for (const batch of inBatches(rows, BATCH_ROWS)) {
    const added = await addAccounts(batch.filter(({ account }) => !account));
    for (const row of batch) {
      const account = row.account ? await lockAccount(row.account.id) : found(added.get(row.email));
      if (!row.account) await invite(account);
      if (!row.joins) continue;
      const { id: _id, ...details } = row.joins;
      const company = saved.get(row.joins) ?? (await insertRow(companies, { ...details, createdAt: now() }));
      saved.set(row.joins, company);
      await joinCompany(account, company, {
        roles: row.roles,
        orderLimit: toMinor(row.orderLimit, found(row.market)),
      });
      if (row.account) await welcomeExisting(account, company);
    }
    done += batch.length;
    onProgress?.({ done, total: rows.length });
  }
}

/** Two imports take turns, so that they cannot both found one company. The companies are read again once locked. */
async function lockCompanies(customers: Customer[]): Promise<Company[]> {
  await advisoryLock('customer import');
  const locked: Company[] = [];
  for (const { id } of await companiesNamedIn(customers)) locked.push((await lockRoster(id)).company);
  return locked;
}

interface ImportOptions {
  dryRun: boolean;
  /** The code of the market for rows that name none. */
  market: string | undefined;
  viewer: Viewer;
  onProgress?: OnProgress | undefined;
}

/** Unless it is a dry run, it needs an open transaction. */
export async function importCustomerList(
  { customers, notes }: CustomerList,
  { dryRun, market, viewer, onProgress }: ImportOptions,
): Promise<CustomerReport> {
  const markets = await allMarkets();
  const named = await (dryRun ? companiesNamedIn : lockCompanies)(customers);
  const rows = await planCustomers(customers, named, {
    markets,
    market: markets.find(({ code }) => code === market),
    formatMessage: viewer.formatMessage,
  });
  const changing = rows.filter(changesAnything);
  if (!dryRun) await save(changing, named, onProgress);
  return {
    saved: !dryRun,
    notes,
    newCompanies: new Set(changing.flatMap(({ joins }) => (joins?.id === 0 ? joins : []))).size,
    rows: rows.map(({ row, email, name, roles, company, joins, verdict, remarks }) => ({
      row,
      email,
      name,
      company: roles.length > 0 ? (joins?.name ?? company) : '',
      verdict,
      remarks,
    })),
  };
}
