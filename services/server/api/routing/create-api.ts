import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Code } from '../../../contract/codes';
import { WITH_PROGRESS, type Method, type OnProgress } from '../../../contract/endpoint';
import { VIEWER_HEADER } from '../../../contract/people/viewer';
import { withMall, type Mall } from '../../platform/context';
import { FILE_PATH, fileResponse } from '../../people/uploads/files';
import { failure, success } from '../../platform/http/envelope';
import { loggablePath, type AppEnv } from '../../platform/http/middleware';
import { apiKeyOf, withViewer } from './identify';
import { withProgress } from '../../platform/http/progress';
import { Refusal, refusalIn } from '../../platform/errors/refusal';
import type { Route } from './route';
import { describeViewer } from './viewer-header';
import { failureForKey } from './key-status';

const methodsOf = (method: Method): Method[] =>
  method === 'PUT' || method === 'DELETE' ? [method, 'POST'] : [method];

function limitBody(maxSize: number): MiddlewareHandler<AppEnv> {
  const measure = bodyLimit({
    maxSize,
    onError() {
      throw new Refusal(Code.tooLarge, 'error.tooLarge', { kilobytes: Math.floor(maxSize / 1024) });
    },
  });
  // Measuring opens the body as a stream, which is slow. Node already holds a body to the length that it declares.
  return (context, next) =>
    context.req.method === 'GET' || Number(context.req.header('Content-Length')) <= maxSize
      ? next()
      : measure(context, next);
}

/** Creates the app that serves everything under /api. */
export function createApi(mall: Mall, routes: Route[]): Hono<AppEnv> {
  const api = new Hono<AppEnv>();
  api.use('/api/*', (_, next) => withMall(mall, next));

  function errorResponse(error: unknown, { req, set }: Context<AppEnv>): Response {
    const refusal = refusalIn(error);
    if (refusal) {
      set('refusalCode', refusal.code);
      return apiKeyOf(req.raw) ? failureForKey(req.raw, refusal) : failure(req.raw, refusal);
    }
    mall.reportError(`${req.method} ${loggablePath(req.path)}`, error);
    return failure(req.raw, new Refusal(Code.unexpected, 'error.unexpected'), 500);
  }

  const served = routes.filter(({ demoOnly }) => mall.demo || !demoOnly);
  for (const { endpoint, maxBodyBytes, onlyReads, answer, answerAnyone } of served) {
    api.on(methodsOf(endpoint.method), `/api${endpoint.path}`, limitBody(maxBodyBytes), async (context) => {
      if (answerAnyone) return success(await answerAnyone());
      const request = context.req.raw;
      const { clientAddress } = context.var;
      return withViewer(request, { access: endpoint.access, onlyReads }, async (viewer) => {
        const respond = (onProgress?: OnProgress) =>
          answer({ viewer, request, clientAddress, onProgress })
            .then((data) => success(data, onProgress ? undefined : context.req.header('Accept-Encoding')))
            .catch((error: unknown) => errorResponse(error, context));
        const reply =
          context.req.header('Accept') === WITH_PROGRESS ? withProgress(respond) : await respond();
        reply.headers.set(VIEWER_HEADER, describeViewer(viewer));
        return reply;
      });
    });
  }

  // Few callers want it, so its code and text are loaded for the first.
  let openApi: Promise<string> | undefined;
  api.get('/api/openapi.json', async (context) => {
    openApi ??= import('../openapi/document').then(({ openApiDocument }) =>
      JSON.stringify(openApiDocument(served.map(({ endpoint }) => endpoint))),
    );
    return context.body(await openApi, 200, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-cache',
    });
  });

  api.get(
    `${FILE_PATH}:name{.+}`,
    async ({ req }, next) =>
      (await fileResponse(req.param('name'), req.query('w'), req.header('Range'))) ?? next(),
  );
  api.all('/api/*', ({ req }) => failure(req.raw, new Refusal(Code.notFound, 'error.noSuchCall'), 404));

  api.onError(errorResponse);
  return api;
}
