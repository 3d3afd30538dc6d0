import { eq } from 'drizzle-orm';
import { getMarketTerms, saveMarketTerms } from '../../contract/staff-trade';
import { db } from '../context';
import { found } from '../http/refusal';
import { route } from '../http/route';
import { allMarkets } from '../markets/markets';
import { markets } from '../markets/tables';
import { allBankAccounts } from '../payment/bills';
import { bankAccounts } from '../payment/tables';
import { staffAction } from './staff-action';

export const termsRoutes = [
  route(getMarketTerms, async () => {
    const banks = await allBankAccounts();
    return (await allMarkets()).map(({ id, daysToPay, daysToReceive }) => ({
      ...banks.find(({ marketId }) => marketId === id),
      marketId: id,
      daysToPay,
      daysToReceive,
    }));
  }),

  staffAction(saveMarketTerms, async ({ params: { daysToPay, daysToReceive, ...sent } }) => {
    const [market] = await db()
      .update(markets)
      .set({ daysToPay, daysToReceive })
      .where(eq(markets.id, sent.marketId))
      .returning();
    const bank = {
      ...sent,
      marketId: found(market).id,
      bankAddress: sent.bankAddress ?? '',
      swift: sent.swift ?? '',
    };
    await db()
      .insert(bankAccounts)
      .values(bank)
      .onConflictDoUpdate({ target: bankAccounts.marketId, set: bank });
  }),
];
