import { areas } from './areas';
import type { Mall } from './context';
import { createApi } from './http/api';
import { createFront, type App, type FrontOptions } from './http/front';
import { createStorefront, type Site } from './site/storefront';
import { systemRoutes } from './system/routes';

export const routes = [...systemRoutes(areas), ...areas.flatMap((area) => area.routes)];
export const jobs = areas.flatMap((area) => area.jobs ?? []);

export const createApp = (mall: Mall, site: Site, front: FrontOptions = {}): App =>
  createFront(front)
    .use(async (context, next) => {
      await next();
      // The storefront sets its countdowns by this.
      context.header('Date', mall.clock().toUTCString());
    })
    .route('/', createApi(mall, routes))
    .route('/', createStorefront(site));
