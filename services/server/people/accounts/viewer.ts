import { translate, type Language, type Translations } from '../../../../i18n/languages';
import { AuditStatus } from '../../../contract/states';
import {
  permissionsOf,
  permits,
  type Needed,
  type Permission,
  type Scope,
} from '../../../contract/staff/permissions';
import { findMarket } from '../markets/markets';
import type { Market } from '../../schema/people/markets';
import { formatMessage, type MessageValues } from '../../platform/messages';
import { toMajor } from '../../platform/money';
import type { Account } from '../../schema/people/accounts';
import type { Company } from '../../schema/people/companies';
import { findCompany } from '../companies/find-company';

/** The caller of a request: their account, market and language, and whether they may see prices. */
export interface Viewer {
  account: Account | undefined;
  /** The company that the account is a member of. Its roles there are `account.companyRoles`. */
  company: Company | undefined;
  /** Set for a caller with an API key, whose account has no roles. */
  scopes?: readonly Scope[] | undefined;
  market: Market;
  language: Language;
  seesPrices: boolean;
  /** Picks the viewer's language from a stored text. */
  translate: (text: string | Translations) => string;
  /** Formats a message of the `server` bundle. */
  formatMessage: (key: string, values?: MessageValues) => string;
  /** Converts minor units of the viewer's currency to the decimal amount that replies carry. */
  major: (minor: number) => number;
}

export interface SignedInViewer extends Viewer {
  account: Account;
}

export const isStaff = (account: Account | undefined): boolean => account?.role === 'staff';

export const staffPermissionsOf = (account: Account): Permission[] =>
  isStaff(account) ? permissionsOf(account.staffRoles) : [];

/** For calls that buyers make too. A staff call names its permission in the contract. */
export const staffMay = (account: Account, needed: Needed): boolean =>
  permits(staffPermissionsOf(account), needed);

export const isApprovedBuyer = (account: Account | undefined): boolean =>
  account?.role === 'buyer' && account.auditStatus === AuditStatus.approved;

interface ViewerOptions extends Pick<Viewer, 'scopes'> {
  /** An id or a code. An approved buyer's market is fixed, whatever they ask for. */
  market?: number | string | undefined;
  language: Language;
  /** Staff see prices unless they preview the mall as someone who does not. */
  previewAs?: string | undefined;
  /** The account's company, if the caller has read it already. */
  company?: Company | null | undefined;
}

export async function viewerFor<Who extends Account | undefined>(
  account: Who,
  { market: wanted, language, previewAs = 'approved', company: known, scopes }: ViewerOptions,
): Promise<Viewer & { account: Who }> {
  const company = known ?? (account?.companyId ? await findCompany(account.companyId) : undefined);
  const approved = isApprovedBuyer(account);
  const market = await findMarket(approved ? account?.marketId : (wanted ?? account?.marketId));
  return {
    // A member has the company's points, and so its member level.
    account: company ? { ...account, growth: company.growth } : account,
    company,
    scopes,
    market,
    language,
    seesPrices: approved || (isStaff(account) && previewAs === 'approved'),
    translate: (text) => translate(text, language),
    formatMessage: (key, values) => formatMessage(language, key, values),
    major: (minor) => toMajor(minor, market),
  };
}
