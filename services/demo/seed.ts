import { hashPassword } from '../server/people/accounts/passwords';
import { db, transaction } from '../server/platform/context';
import { shops } from '../server/schema/catalogue/shops';
import { DEMO_PASSWORD } from './accounts';
import { seedCatalogue } from './catalogue/seed-catalogue';
import { seedEditorial } from './editorial/seed-editorial';
import { renewOffers, seedOffers } from './offers/seed-offers';
import { seedPages } from './pages/seed-pages';
import { seedParts } from './parts/seed-parts';
import { seedAccounts } from './seed-accounts';
import { seedFiles } from './seed-files';
import { keepGroupsOpen } from './trade/groups';
import { seedTrade } from './trade/seed-trade';

/**
 * Call on every start of a demo mall, once it has its markets. It fills an empty mall, and keeps the
 * offers and groups of one that was filled earlier alive.
 */
export function seedDemo(): Promise<void> {
  return transaction(async () => {
    if ((await db().$count(shops)) > 0) {
      await renewOffers();
      return keepGroupsOpen();
    }
    const [passwordHash] = await Promise.all([
      hashPassword(DEMO_PASSWORD),
      seedFiles(),
      seedCatalogue().then(seedParts).then(seedOffers),
    ]);
    await seedAccounts(passwordHash);
    await seedEditorial();
    await seedPages();
    await seedTrade();
  });
}
