// This script is inlined at the top of the page. It starts the first screen's requests while the application's
// script is still downloading.
import type { Language } from '../../../i18n/languages';
import { CANVAS_PATH } from '../../../services/contract/content/canvas-kinds';
import { canvasParams, customCanvas, homeCanvas, storeCanvas } from '../../catalogue/canvas/canvas-query';
import { typesInCanvas } from '../../catalogue/canvas/types-in-canvas';
import { addToHead, callEarly, caller, path, query } from './visit';

/** The addresses of built files, filled in by the build. */
declare const BOOT_FILES: {
  messages: Record<'core' | 'browsing' | 'screens', Record<Language, string>>;
  blocks: Record<string, string>;
  router: string[];
  /** The further files of the commonest screens, by route. */
  screens: Record<string, string[]>;
  screenCalls: string;
};

const idInQuery = (name: string) => Number(query.get(name)) || undefined;

function wantedCanvas() {
  if (path === 'index') return homeCanvas;
  if (path === 'custom') return customCanvas(idInQuery);
  const shopId = path === 'store' && idInQuery('shopId');
  return shopId ? storeCanvas(shopId) : undefined;
}

const { messages, blocks, router, screens, screenCalls } = BOOT_FILES;

function preload(href: string): void {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  addToHead('link', { ...kind, crossOrigin: '', href });
}

/** The application cannot draw the canvas without its blocks' definitions, so they download beside it. */
async function preloadDefinitions(response: Response): Promise<void> {
  const types = typesInCanvas(await response.clone().text());
  for (const [type, href] of Object.entries(blocks)) if (types.has(type)) preload(href);
}

const canvas = wantedCanvas();
// The application reports a failure of this call.
if (canvas)
  callEarly(CANVAS_PATH, canvasParams(canvas, caller.marketId))
    ?.then(preloadDefinitions)
    .catch(() => undefined);

preload(messages.core[caller.language]);

if (path !== 'index' && path !== 'custom') {
  addToHead('script', { src: screenCalls, fetchPriority: 'high' });
  const ownFiles = screens[`/${path}`];
  const bundle = ownFiles ? messages.browsing : messages.screens;
  [...router, ...(ownFiles ?? []), bundle[caller.language]].forEach(preload);
}

// The browser loads its locale data on first use. That is better done while the network is busy, but it takes long,
// and the rest of the page should be read first.
setTimeout(() => Intl.DateTimeFormat.supportedLocalesOf('en'));
