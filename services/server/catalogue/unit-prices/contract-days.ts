// A contract names days and no time zone, and its buyers are on every continent. So a price holds for as long as it
// is one of its days anywhere on Earth, and nobody is charged more on a day that their contract covers.
import { sql, type SQL } from 'drizzle-orm';
import { daysAt } from '../../platform/calendar';
import { contractPrices, type ContractPrice } from '../../schema/catalogue/contract-prices';

/** A condition on `contractPrices`. It takes the values of `daysAt`, or placeholders for them. */
export const isInForce = ({ earliestDay, latestDay }: Record<'earliestDay' | 'latestDay', unknown>): SQL =>
  sql`(coalesce(${contractPrices.validFrom} <= ${latestDay}::date, true)
    and coalesce(${contractPrices.validUntil} >= ${earliestDay}::date, true))`;

export function phaseOfContractPrice(
  { validFrom, validUntil }: Pick<ContractPrice, 'validFrom' | 'validUntil'>,
  time: Date,
): 'upcoming' | 'current' | 'ended' {
  const { earliestDay, latestDay } = daysAt(time);
  if (validFrom !== null && validFrom > latestDay) return 'upcoming';
  return validUntil !== null && validUntil < earliestDay ? 'ended' : 'current';
}
