import { eq } from 'drizzle-orm';
import { Code } from '../../../../contract/codes';
import type { ParamsOf } from '../../../../contract/endpoint';
import { BANK_FIELDS, getMarketTerms, saveMarketTerms } from '../../../../contract/staff/trade';
import { confirmPassword } from '../../../people/accounts/sign-in';
import { allMarkets, lockMarket } from '../../../people/markets/markets';
import { administrators } from '../../../people/staff/members';
import { db } from '../../../platform/context';
import { found, Refusal } from '../../../platform/errors/refusal';
import { formatMessage } from '../../../platform/messages';
import { sendMail } from '../../../platform/queue/mail-queue';
import type { Account } from '../../../schema/people/accounts';
import { markets, type Market } from '../../../schema/people/markets';
import { bankAccounts } from '../../../schema/trade/payment';
import { allBankAccounts } from '../../../trade/payment/bills';
import { route } from '../../routing/route';
import { withStaffLog } from '../../routing/staff-action';
import { assertUnchanged, revisionOf } from './revision';

type BankDetails = Partial<Record<(typeof BANK_FIELDS)[number], string>>;

async function allTerms() {
  const banks = await allBankAccounts();
  return (await allMarkets()).map(({ id, daysToPay, daysToPayOffers, daysToReceive }) => {
    const terms = {
      ...banks.find(({ marketId }) => marketId === id),
      marketId: id,
      daysToPay,
      daysToPayOffers,
      daysToReceive,
    };
    return { ...terms, revision: revisionOf(terms) };
  });
}

const describeBank = (bank: BankDetails) =>
  BANK_FIELDS.flatMap((field) => bank[field] || []).join(', ') || '—';

async function mailAdministrators(editor: Account, market: Market, before: BankDetails, after: BankDetails) {
  const values = {
    editor: `${editor.name} (${editor.email})`,
    market: `${market.code} (${market.currency})`,
    before: describeBank(before),
    after: describeBank(after),
  };
  for (const { email, language } of await administrators()) {
    await sendMail({
      to: email,
      subject: formatMessage(language, 'access.bankChanged.subject', values),
      text: formatMessage(language, 'access.bankChanged.text', values),
    });
  }
}

async function saveTerms(params: ParamsOf<typeof saveMarketTerms>, editor: Account): Promise<void> {
  const { daysToPay, daysToPayOffers, daysToReceive, revision, password, ...sent } = params;
  const market = await lockMarket(sent.marketId);
  const current = found((await allTerms()).find(({ marketId }) => marketId === market.id));
  if (revision) assertUnchanged(revision, current.revision);
  await db()
    .update(markets)
    .set({ daysToPay, daysToPayOffers, daysToReceive })
    .where(eq(markets.id, market.id));

  const bank = { ...sent, bankAddress: sent.bankAddress ?? '', swift: sent.swift ?? '' };
  if (BANK_FIELDS.every((field) => bank[field] === current[field])) return;
  if (!password) throw new Refusal(Code.parameterMissing, 'access.passwordNeeded');
  await db()
    .insert(bankAccounts)
    .values(bank)
    .onConflictDoUpdate({ target: bankAccounts.marketId, set: bank });
  await mailAdministrators(editor, market, current, bank);
}

export const termsRoutes = [
  route(getMarketTerms, allTerms),

  route(saveMarketTerms, async (call) => {
    const { params, viewer, clientAddress } = call;
    // Hashing is slow, so it comes before the transaction.
    if (params.password) await confirmPassword(viewer.account, params.password, clientAddress);
    await withStaffLog(saveMarketTerms, call, () => saveTerms(params, viewer.account));
  }),
];
