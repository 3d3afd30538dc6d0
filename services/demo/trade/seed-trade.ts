import { lt } from 'drizzle-orm';
import { db, now } from '../../server/platform/context';
import { DAY, later } from '../../server/platform/durations';
import { noticeReads, notices } from '../../server/schema/people/notices';
import { ACCOUNTS } from '../accounts';
import { product } from '../catalogue/products';
import { insertRows } from '../insert-rows';
import { CAMPAIGNS } from '../offers/campaigns';
import { seedApprovals } from './approvals';
import { daysAgo } from './backdating';
import { seedBrowsing } from './browsing';
import { seedContract } from './contract';
import { seedCustomerCompany } from './customer-company';
import { keepGroupsOpen, startGroup } from './groups';
import { seedInstalledPumps } from './installed-pumps';
import { seedReviewsAndQuestions } from './seed-feedback';
import { buyersOrders, seedHeldCoupons } from './orders';
import { seedQuotations } from './quotations';
import { companysOrders, seedCreditTerms } from './orders-on-account';
import { seedPeople } from './buyers';
import { seedTerms } from './terms';
import { playStories } from './timeline';

async function readOldMessages(): Promise<void> {
  const old = await db()
    .select({ noticeId: notices.id, accountId: notices.accountId })
    .from(notices)
    .where(lt(notices.createdAt, later(now(), -3 * DAY)));
  await insertRows(
    noticeReads,
    old.flatMap(({ noticeId, accountId }) => (accountId ? { noticeId, accountId } : [])),
  );
}

/** Runs last, because it buys from the catalogue and adds to the notices. */
export async function seedTrade(): Promise<void> {
  await seedTerms();
  await seedPeople();
  await seedCustomerCompany();
  await seedContract();
  // These orders are the oldest, and are prepaid, so they come before the company has terms.
  await seedInstalledPumps();
  await seedCreditTerms();
  await seedHeldCoupons();
  await playStories([...buyersOrders(), ...(await companysOrders())]);
  await daysAgo(0.5, () =>
    startGroup(ACCOUNTS.en.id, CAMPAIGNS.bearingGroupBuy, product('shaft', 'SH-100D')),
  );
  await keepGroupsOpen();
  await seedApprovals();
  await seedQuotations();
  await seedReviewsAndQuestions();
  await seedBrowsing();
  await readOldMessages();
}
