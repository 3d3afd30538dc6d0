import { and, eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { toMajor } from '../../platform/money';
import type { Market } from '../../schema/people/markets';
import { creditTerms, type CreditTerms } from '../../schema/trade/invoices';
import { presentCurrency } from '../orders/amounts';
import { creditUsedBy } from './credit-used';

export interface Credit extends Pick<CreditTerms, 'days' | 'creditLimit'> {
  used: number;
}

const inForce = (companyId: number, marketId: number) =>
  and(eq(creditTerms.companyId, companyId), eq(creditTerms.marketId, marketId), creditTerms.active);

/** Returns undefined if the company may not order on account in this market. */
export async function creditOf(companyId: number, marketId: number): Promise<Credit | undefined> {
  const { days, creditLimit } = creditTerms;
  const [credit] = await db()
    .select({ days, creditLimit, used: creditUsedBy(creditTerms) })
    .from(creditTerms)
    .where(inForce(companyId, marketId));
  return credit;
}

/**
 * Like `creditOf`, but other orders of the company wait until the transaction ends. The sum needs a statement of its
 * own, because one that waited for the lock would not see the order that it waited for.
 */
export async function lockCredit(companyId: number, marketId: number): Promise<Credit | undefined> {
  const [terms] = await db()
    .select()
    .from(creditTerms)
    .where(inForce(companyId, marketId))
    .for('no key update');
  return terms && creditOf(companyId, marketId);
}

/** A limit that was lowered may be below what is used already. */
export const creditLeft = ({ creditLimit, used }: Credit): number => Math.max(0, creditLimit - used);

export const presentCredit = (credit: Credit, market: Market) => ({
  termsDays: credit.days,
  creditLimit: toMajor(credit.creditLimit, market),
  creditUsed: toMajor(credit.used, market),
  creditLeft: toMajor(creditLeft(credit), market),
  ...presentCurrency(market),
});
