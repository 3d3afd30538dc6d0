import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Code } from '../../contract/codes';
import type { Method } from '../../contract/endpoint';
import { withMall, type Mall } from '../context';
import { FILE_PATH, fileResponse } from '../files/files';
import { failure, success } from './envelope';
import { loggablePath, type AppEnv } from './front';
import { identify } from './identify';
import { Refusal } from './refusal';
import type { Route } from './route';

const methodsOf = (method: Method): Method[] =>
  method === 'PUT' || method === 'DELETE' ? [method, 'POST'] : [method];

const capBody = (maxSize: number) =>
  bodyLimit({
    maxSize,
    onError() {
      throw new Refusal(Code.tooLarge, 'error.tooLarge', { kilobytes: Math.floor(maxSize / 1024) });
    },
  });

/** Everything under /api. */
export function createApi(mall: Mall, routes: Route[]): Hono<AppEnv> {
  const api = new Hono<AppEnv>();
  api.use('/api/*', (_, next) => withMall(mall, next));

  for (const { endpoint, maxBodyBytes, demoOnly, answer } of routes) {
    if (demoOnly && !mall.demo) continue;
    api.on(
      methodsOf(endpoint.method),
      `/api${endpoint.path}`,
      capBody(maxBodyBytes),
      async ({ req, var: { clientAddress } }) => {
        return success(await answer({ viewer: await identify(req.raw), request: req.raw, clientAddress }));
      },
    );
  }

  api.get(
    `${FILE_PATH}:name{.+}`,
    async ({ req }, next) => (await fileResponse(req.param('name'))) ?? next(),
  );
  api.all('/api/*', ({ req }) => failure(req.raw, new Refusal(Code.notFound, 'error.noSuchCall'), 404));

  api.onError((error, { req, set }) => {
    if (error instanceof Refusal) {
      set('refusalCode', error.code);
      return failure(req.raw, error);
    }
    mall.reportError(`${req.method} ${loggablePath(req.path)}`, error);
    return failure(req.raw, new Refusal(Code.unexpected, 'error.unexpected'), 500);
  });
  return api;
}
