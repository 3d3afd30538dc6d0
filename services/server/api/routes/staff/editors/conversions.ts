// Converts between the values in the staff desk's forms and the stored ones.
import { toWireDate } from '../../../../../contract/dates';
import { readWireDate } from '../../../../platform/calendar';
import { invalid } from '../../../../platform/errors/refusal';
import { allMarkets } from '../../../../people/markets/markets';
import type { Market } from '../../../../schema/people/markets';
import { exactMinor, FULL_RATE, toMajor, type MarketAmounts } from '../../../../platform/money';

export { exactMinor };

const RATE_PER_PERCENT = FULL_RATE / 100;
export const GRAMS_PER_KILOGRAM = 1000;

export const rateOf = (percentOff: number): number => FULL_RATE - Math.round(percentOff * RATE_PER_PERCENT);

export const percentOffOf = (rate: number | null): number =>
  rate === null ? 0 : (FULL_RATE - rate) / RATE_PER_PERCENT;

/** Returns functions that convert per-market amounts to major or minor units. Amounts of 0 are left out. */
export async function loadAmountConverters() {
  const markets = await allMarkets();
  const converting =
    (convert: (amount: number, market: Market) => number) =>
    (amounts: MarketAmounts): MarketAmounts =>
      Object.fromEntries(
        markets.flatMap((market) => {
          const amount = amounts[market.code];
          return amount ? [[market.code, convert(amount, market)]] : [];
        }),
      );
  return { markets, major: converting(toMajor), minor: converting(exactMinor) };
}

export const hasAmount = (amounts: MarketAmounts): boolean => Object.values(amounts).some(Boolean);

export function storedPeriod(period: { startsAt: string; endsAt: string }) {
  const [startsAt, endsAt] = [
    readWireDate(period.startsAt, 'startsAt'),
    readWireDate(period.endsAt, 'endsAt'),
  ];
  if (endsAt <= startsAt) throw invalid('desk.endsBeforeStart');
  return { startsAt, endsAt };
}

export const wirePeriod = ({ startsAt, endsAt }: { startsAt: Date; endsAt: Date }) => ({
  startsAt: toWireDate(startsAt),
  endsAt: toWireDate(endsAt),
});
