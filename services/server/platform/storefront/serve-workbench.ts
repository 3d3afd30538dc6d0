import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SiteSettings } from '../../../contract/site/site-settings';
import { contentSecurityPolicy } from './html';

const BASE = '/workbench';
/** `npm start` leaves this page in the folder while it builds the workbench, and if that fails. */
const NOT_READY = 'not-ready.html';

/** The built Storybook. It draws canvases, so it is held to the storefront's security policy. */
export function createWorkbench(folder: string, settings: SiteSettings): Hono {
  const read = (name: string) => readFile(join(folder, name), 'utf8').catch(() => undefined);
  const page = (name: string) => async (context: Context) => {
    const built = await read(name);
    const html = built ?? (await read(NOT_READY));
    if (html === undefined) return context.text('The workbench is not built. Run: npm run build', 503);
    const headers = { 'Content-Security-Policy': contentSecurityPolicy(html, settings) };
    // A 503 would put a warning in the terminal each time that the notice reloads itself.
    return context.html(html, built === undefined ? 202 : 200, headers);
  };
  let files: MiddlewareHandler | undefined;

  return new Hono()
    .get(BASE, (context) => context.redirect(`${BASE}/${new URL(context.req.url).search}`))
    .get(`${BASE}/*`, async (context, next) => {
      await next();
      // Only the names in assets/ carry a hash of their content.
      const isHashed = context.res.ok && context.req.path.startsWith(`${BASE}/assets/`);
      context.header('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    })
    .on('GET', [`${BASE}/`, `${BASE}/index.html`], page('index.html'))
    .get(`${BASE}/iframe.html`, page('iframe.html'))
    .get(`${BASE}/*`, (context, next) => {
      // It is made at its first use, because it warns of a missing folder, and `npm start` builds this one later.
      files ??= serveStatic({ root: folder, rewriteRequestPath: (path) => path.slice(BASE.length) });
      return files(context, next);
    });
}
