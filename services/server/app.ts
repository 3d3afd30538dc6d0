import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import { areas } from './areas';
import type { Mall } from './context';
import { createApi, type AppEnv } from './http/api';
import { createStorefront, type Site } from './site/storefront';
import { systemRoutes } from './system/routes';

export const routes = [...systemRoutes(areas), ...areas.flatMap((area) => area.routes)];
export const jobs = areas.flatMap((area) => area.jobs ?? []);

export type App = Hono<AppEnv>;

export function createApp(mall: Mall, site: Site): App {
  return (
    new Hono<AppEnv>()
      // Whether the host is https-only is for the proxy that ends TLS to say.
      .use(secureHeaders({ strictTransportSecurity: false, crossOriginResourcePolicy: false }))
      .use(compress())
      .use(async (context, next) => {
        await next();
        // The storefront sets its countdowns by this.
        context.header('Date', mall.clock().toUTCString());
      })
      .route('/', createApi(mall, routes))
      .route('/', createStorefront(site))
  );
}
