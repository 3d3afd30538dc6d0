import type { Account } from '../../schema/people/accounts';
import { db } from '../../platform/context';
import { snapshot } from '../../platform/queries/snapshot';
import { memberLevels, type MemberLevel } from '../../schema/catalogue/member-levels';
import { priceGroups } from '../../schema/people/price-groups';

interface Membership {
  level: MemberLevel | undefined;
  next: MemberLevel | undefined;
}

const allLevels = snapshot([memberLevels], () =>
  db().select().from(memberLevels).orderBy(memberLevels.minGrowth, memberLevels.id),
);
const allPriceGroups = snapshot([priceGroups], () => db().select().from(priceGroups));

/** A visitor has the same level as a new buyer. */
export async function membershipOf(account: Account | undefined): Promise<Membership> {
  const growth = account?.growth ?? 0;
  const levels = await allLevels();
  return {
    level: levels.findLast(({ minGrowth }) => minGrowth <= growth),
    next: levels.find(({ minGrowth }) => minGrowth > growth),
  };
}

export async function priceGroupOf(account: Pick<Account, 'priceGroupId'> | undefined) {
  if (!account?.priceGroupId) return undefined;
  return (await allPriceGroups()).find(({ id }) => id === account.priceGroupId);
}
