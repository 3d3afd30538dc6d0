// Reads one row of a customer list by itself, before it is compared with the mall's accounts.
import { LANGUAGE_NAMES, LANGUAGES, LOCALES, type Language } from '../../../../i18n/languages';
import { MAX_FIELD_LENGTH } from '../../../contract/people/account-rules';
import { COMPANY_ROLES, type CompanyRole } from '../../../contract/people/company-roles';
import { canonicalEmail } from '../../../contract/people/email-address';
import { LEGAL_LIMITS } from '../../../contract/people/legal-details';
import type { Viewer } from '../../people/accounts/viewer';
import { normaliseText } from '../../platform/normalise-text';
import { CellFault } from '../../platform/spreadsheets/cell-fault';
import { codeAt, codeFaultAt, formulaFaultAt } from '../../platform/spreadsheets/cells';
import { readNumber, type DecimalMark } from '../../platform/spreadsheets/numbers';
import type { Row } from '../../platform/spreadsheets/table';
import type { Market } from '../../schema/people/markets';
import type { priceGroups } from '../../schema/people/price-groups';
import type { CustomerColumn, CustomerFile } from './read-customer-file';

export interface Customer {
  row: number;
  email: string;
  name: string;
  company: string;
  position: string;
  mineLocation: string;
  /** As it was written. Which numbers are valid depends on the market. */
  phone: string;
  legalAddress: string;
  taxId: string;
  roles: CompanyRole[];
  /** In major units. */
  orderLimit: number;
  market: Market | undefined;
  priceGroupId: number | undefined;
  language: Language | undefined;
  /** Any of these refuses the row. */
  problems: string[];
}

export interface RowContext {
  file: CustomerFile;
  markets: Market[];
  groups: (typeof priceGroups.$inferSelect)[];
  decimalMark: DecimalMark | undefined;
  formatMessage: Viewer['formatMessage'];
}

const ROLE_NAMES: Record<CompanyRole, string[]> = {
  administrator: ['admin', '管理员', 'administrateur', 'administrador', 'администратор'],
  approver: ['审批人', 'approbateur', 'aprobador', 'согласующий', 'aprovador'],
  requester: ['申请人', 'demandeur', 'solicitante', 'заявитель'],
  accounts: ['财务', 'comptabilité', 'contabilidad', 'бухгалтерия', 'financeiro'],
};

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'language' });
const MAX_ORDER_LIMIT = 1e10;
const MAX_QUOTED_LENGTH = 100;

/** Finds the one choice that has this text among its names. The first of a choice's names is the one to suggest. */
function choose<Choice>(
  text: string,
  choices: readonly Choice[],
  namesOf: (choice: Choice) => string[],
): Choice {
  const named = (names: string[]) => names.some((name) => normaliseText(name) === normaliseText(text));
  const [choice, rival] = choices.filter((each) => named(namesOf(each)));
  if (choice && !rival) return choice;
  const suggested = choices.map((each) => namesOf(each)[0]).join(', ');
  throw new CellFault('customers.notAChoice', { text, choices: suggested || '—' });
}

function emailOf(text: string): string {
  // A mail program copies an address with its owner's name, and a spreadsheet may keep the link.
  const email = canonicalEmail(text.replace(/^[^<>@]*<([^<>]+)>$/, '$1').replace(/^mailto:/i, ''));
  if (!email) throw new CellFault('alert.notAddress', { text });
  return email;
}

function rolesOf(text: string): CompanyRole[] {
  const named = text
    .split(/[\s,;|/+，；、]+/)
    .filter(Boolean)
    .map((name) => choose(name, COMPANY_ROLES, (role) => [role, ...ROLE_NAMES[role]]));
  return COMPANY_ROLES.filter((role) => named.includes(role));
}

const languageOf = (text: string) =>
  choose(text, LANGUAGES, (key) => [
    LOCALES[key],
    key,
    LANGUAGE_NAMES[key],
    ENGLISH_NAMES.of(LOCALES[key]) ?? key,
  ]);

const marketOf = (text: string, markets: Market[]) =>
  choose(text, markets, ({ code, currency, name, country }) => [
    currency,
    code,
    LOCALES[code],
    ...Object.values(name),
    ...Object.values(country),
  ]);

export function readCustomer(row: Row, context: RowContext): Customer {
  const { file, markets, groups, decimalMark, formatMessage } = context;
  const problems = file.table.overlong.has(row.number) ? [formatMessage('import.beyondHeader')] : [];

  /** Returns undefined for a blank cell, and for one with a problem. */
  function read<Value>(
    column: CustomerColumn,
    parse: (text: string, index: number) => Value,
    maxLength = MAX_FIELD_LENGTH,
  ) {
    const place = file.columns.get(column);
    const text = place ? codeAt(row, place.index).replaceAll(/\s+/g, ' ') : '';
    if (!place || !text) return undefined;
    try {
      const fault = (column === 'taxId' ? codeFaultAt : formulaFaultAt)(row, place.index);
      if (fault) throw fault;
      if (text.length > maxLength) throw new CellFault('cell.tooLong', { limit: maxLength });
      return parse(text, place.index);
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      problems.push(`${place.label}: ${formatMessage(error.messageKey, error.values)}`);
      return undefined;
    }
  }
  const plain = (column: CustomerColumn, maxLength?: number) => read(column, String, maxLength) ?? '';
  const amountAt = (index: number) =>
    readNumber(row.cells[index] ?? '', { decimals: 2, min: 0, max: MAX_ORDER_LIMIT, units: [] }, decimalMark);

  const typedEmail = String(row.cells[file.columns.get('email')?.index ?? 0] ?? '');
  const customer = {
    row: row.number,
    email: read('email', emailOf) ?? typedEmail.slice(0, MAX_QUOTED_LENGTH),
    name: [plain('firstName'), plain('name'), plain('lastName')].filter(Boolean).join(' '),
    company: plain('company'),
    position: plain('position'),
    mineLocation: plain('mineLocation'),
    phone: plain('phone'),
    legalAddress: plain('legalAddress', LEGAL_LIMITS.legalAddress),
    taxId: plain('taxId', LEGAL_LIMITS.taxId),
    roles: read('roles', rolesOf) ?? [],
    orderLimit: read('orderLimit', (_, index) => amountAt(index)) ?? 0,
    market: read('market', (text) => marketOf(text, markets)),
    priceGroupId: read('priceGroup', (text) => choose(text, groups, ({ name }) => Object.values(name)).id),
    language: read('language', languageOf),
  };
  if (!typedEmail) problems.push(formatMessage('customers.noEmail'));
  if (problems.length === 0 && customer.roles.length > 0 && !normaliseText(customer.company))
    problems.push(formatMessage('customers.noCompany'));
  return { ...customer, problems };
}
