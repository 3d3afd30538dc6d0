import { getCapabilities } from '../../contract/capabilities';
import { getHealth } from '../../contract/health';
import type { Area } from '../area';
import { currentMall } from '../context';
import { route, type Route } from '../http/route';

export const systemRoutes = (areas: Area[]): Route[] => [
  // Reaching any handler takes a query for the viewer's market, so the database has answered.
  route(getHealth, () => ({ status: 'ok' })),
  route(getCapabilities, () => ({
    features: areas.flatMap(({ capabilities = [], demoCapabilities = [] }) =>
      currentMall().demo ? [...capabilities, ...demoCapabilities] : capabilities,
    ),
  })),
];
