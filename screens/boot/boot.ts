// Inlined at the top of the page. It starts what the first screen will wait for, while the application's
// script is still on its way. Everything that it imports is paid for twice, so it imports only small rules.
import type { Language } from '../../i18n/languages';
import { readCookie, readStoredObject } from '../../services/client/browser-storage';
import { sendEarly } from '../../services/client/early-call';
import { httpRequest } from '../../services/client/http-request';
import { firstChoices, marketIdOf } from '../../services/client/market-rules';
import type { ApiBases } from '../../services/contract/bases';
import { CANVAS_PATH } from '../../services/contract/canvas-kinds';
import { SETTINGS_ELEMENT_ID } from '../../services/contract/settings-element';
import { canvasParams, customCanvas, homeCanvas, storeCanvas } from '../canvas/canvas-query';

/** The addresses of built files, filled in by the build. */
export interface BootFiles {
  base: string;
  core: Record<Language, string>;
  screens: Record<Language, string>;
  parts: Record<Language, string>;
  router: string[];
  product: string[];
}
declare const BOOT_FILES: BootFiles;

const [, path = '', search] = /^#?\/?([^?]*)(.*)/s.exec(location.hash) ?? [];
const idInQuery = (name: string) => Number(new URLSearchParams(search).get(name)) || undefined;
const isHome = path === '' || path === 'index';

const { id, marketCode } = readStoredObject('localStorage', 'marketInfo');
const { market, language } = firstChoices(
  typeof marketCode === 'string' ? { id: Number(id), marketCode } : undefined,
);

function wantedCanvas() {
  if (isHome) return homeCanvas;
  if (path === 'custom') return customCanvas(idInQuery);
  const shopId = path === 'store' && idInQuery('shopId');
  return shopId ? storeCanvas(shopId) : undefined;
}

const canvas = wantedCanvas();
// A static deployment has no settings in its page, so the API's address is not known yet.
const settings = document.getElementById(SETTINGS_ELEMENT_ID)?.textContent;
if (canvas && settings) {
  const bases: unknown = JSON.parse(settings);
  const marketId = marketIdOf(market);
  const call = { method: 'GET', path: CANVAS_PATH, params: canvasParams(canvas, marketId) } as const;
  if (hasBases(bases))
    sendEarly(
      market.marketCode,
      ...httpRequest(call, { token: readCookie('token'), marketId, language }, bases),
    );
}

function hasBases(value: unknown): value is ApiBases {
  return value instanceof Object && 'apiBase' in value;
}

const { base, core, screens, parts, router, product } = BOOT_FILES;
const wanted = [core[language]];
if (!isHome && path !== 'custom') wanted.push(screens[language], ...router);
if (path === 'productDetail') wanted.push(parts[language], ...product);
for (const name of wanted) {
  const kind = name.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(
    Object.assign(document.createElement('link'), kind, { crossOrigin: '', href: base + name }),
  );
}

// The browser loads its locale data on first use. That is better done now, while the network is busy.
Intl.DateTimeFormat.supportedLocalesOf('en');
