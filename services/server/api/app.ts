import { areas as builtInAreas } from './areas';
import { assertOwnPaths } from './plugins/load-plugins';
import { plugins } from './plugins/plugins';
import type { Mall } from '../platform/context';
import { createApi } from './routing/create-api';
import { createBaseApp, type App, type BaseAppOptions } from '../platform/http/middleware';
import { createStorefront, type Site } from '../platform/storefront/serve-storefront';
import { publicPages } from './public-pages/public-pages';
import { systemRoutes } from './routes/system';

const areas = [...builtInAreas, ...plugins.map(({ module }) => module)];
assertOwnPaths(plugins, [...systemRoutes(areas), ...builtInAreas.flatMap((area) => area.routes)]);

export const routes = [...systemRoutes(areas), ...areas.flatMap((area) => area.routes)];
export const jobs = areas.flatMap((area) => area.jobs ?? []);
export const queues = areas.flatMap((area) => area.queues ?? []);

export const createApp = (mall: Mall, site: Site, appOptions: BaseAppOptions = {}): App => {
  mall.listeners = areas.flatMap((area) => area.listeners ?? []);
  const api = createApi(mall, routes);
  return createBaseApp(appOptions)
    .use(async (context, next) => {
      await next();
      // The storefront synchronises its countdowns with this header.
      context.res.headers.set('Date', mall.clock().toUTCString());
    })
    .route('/', api)
    .route('/', createStorefront(site))
    .use(publicPages(mall, site, api.request));
};
