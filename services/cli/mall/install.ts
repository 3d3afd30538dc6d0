import { sql } from 'drizzle-orm';
import { migratePlugins, seedPlugins } from '../../server/api/plugins/install-plugins';
import { plugins } from '../../server/api/plugins/plugins';
import { currentMall, db, now, transaction } from '../../server/platform/context';
import { lockSetup, migrate } from '../../server/platform/database/migrate';
import { createMarkets } from '../../server/people/markets/markets';
import { indexProducts } from '../../server/catalogue/search/search-index';
import { SetupError } from '../../server/platform/errors/setup-error';
import { installation } from '../../server/schema/installation';

function assertSameKind(holdsDemo: boolean, demo: boolean): void {
  if (holdsDemo === demo) return;
  throw new SetupError(
    demo
      ? 'This database holds a real mall, so the demo will not use it. Start without --demo, or use another database.'
      : 'This database holds the demo mall. Start with --demo, or use an empty database.',
  );
}

/** Brings the database up to date and fills a new one, all or nothing. */
export async function install(): Promise<void> {
  const { database, demo } = currentMall();
  // The demo's code loads while the database is busy with its migrations.
  const [demoSeed] = await Promise.all([demo ? import('../../demo/seed') : undefined, migrate(database)]);
  await migratePlugins(database, plugins);
  await transaction(async () => {
    await lockSetup(db());
    // An exclusive lock still allows reads, so a running backup is not blocked.
    await db().execute(sql`lock table ${installation} in exclusive mode`);
    const [existing] = await db().select().from(installation);
    if (existing) {
      assertSameKind(existing.demo, demo);
    } else {
      await db().insert(installation).values({ demo, createdAt: now() });
      await createMarkets();
    }
    if (!demoSeed) return;
    await demoSeed.seedDemo();
    await seedPlugins(plugins);
    await indexProducts();
    await db().execute(sql`analyze`);
  });
}
