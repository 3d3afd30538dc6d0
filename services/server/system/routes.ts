import { sql } from 'drizzle-orm';
import { getCapabilities } from '../../contract/capabilities';
import { getHealth } from '../../contract/health';
import type { Area } from '../area';
import { currentMall, db } from '../context';
import { route, type Route } from '../http/route';

export const systemRoutes = (areas: Area[]): Route[] => [
  route(getHealth, async () => {
    await db().execute(sql`select 1`);
    return { status: 'ok' };
  }),
  route(getCapabilities, () => ({
    features: areas.flatMap(({ capabilities = [], demoCapabilities = [] }) =>
      currentMall().demo ? [...capabilities, ...demoCapabilities] : capabilities,
    ),
  })),
];
