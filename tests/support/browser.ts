import type { AxeResults } from 'axe-core';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium } from '../../.ci/scripts/chromium.mjs';
import { LOCALES, type Language } from '../../i18n/languages';
import { getMarkets } from '../../services/contract/people/markets';
import { startMall, type TestMall } from './mall';
import { savings } from './savings';
import { ROOT } from './seed-hash';

export const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Blocks the outside world. Routing every request through the test process would cost a third of its time.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
];
const WAIT_MS = 20_000;
/** Storybook's root reports it when a block throws in a background render, although the block's boundary copes. */
const RECOVERED_RENDER = 'React error #520';
const MESSAGE_FAULT = '[@formatjs/intl Error';
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const AXE_SOURCE = readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8');

type Account = Awaited<ReturnType<TestMall['as']>>;

export interface Visit {
  /** A demo account, by address or by its first part (`buyer`, `pending`, `rejected`, `staff`), or what `mall.newBuyer` gave. */
  as?: string | Account;
  /** `en` unless given. */
  language?: Language;
  /** A code: the account's own market, else `en`, unless given. */
  market?: string;
  width?: number;
  height?: number;
  /** A first visit with this browser language: no language or market is stored. */
  browserLanguage?: string;
  hasMotion?: boolean;
  /** An IANA name. */
  timeZone?: string;
  /** Another server of the storefront than the mall's own. */
  origin?: string;
  /** A page beside the storefront, such as the workbench. The route is then ignored. */
  address?: string;
  /** Runs before the page is opened, to intercept or watch its requests. */
  prepare?: (page: Page) => unknown;
}

export const launchChromium = async (...flags: string[]): Promise<Browser> =>
  chromium.launch({
    executablePath: await findChromium(),
    args: [...FLAGS, ...savings.chromiumFlags, ...flags],
  });

let workersBrowser: Promise<Browser> | undefined;

/** One Chromium serves all the files that a worker runs, and ends with it. Close the contexts that you open. */
export const sharedChromium = (): Promise<Browser> => (workersBrowser ??= launchChromium());

const entries = (values: object) =>
  Object.entries(values).map(([name, value]) => ({ name, value: String(value) }));

export const sessionCookies = ({ token, account }: Account, url: string) =>
  entries({ token, userAuditStatus: account.auditStatus }).map((cookie) => ({ ...cookie, url }));

/** Notes every uncaught error, every message that is missing or lacks a value, and every breach of the security policy. */
export async function guard(context: BrowserContext, faults: string[]): Promise<void> {
  context.setDefaultTimeout(WAIT_MS);
  context.on('weberror', (failure) => {
    const { message, stack } = failure.error();
    if (!message.includes(RECOVERED_RENDER)) faults.push(`Uncaught: ${stack}`);
  });
  context.on('console', (line) => {
    if (line.text().includes(MESSAGE_FAULT)) faults.push(line.text());
  });
  await context.exposeFunction('reportViolation', (text: string) => faults.push(text));
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    reportViolation('CSP: ' + event.violatedDirective + ' refused ' + event.blockedURI))`);
}

async function storedState(mall: TestMall, origin: string, { as, language = 'en', ...visit }: Visit) {
  const viewer = typeof as === 'string' ? await mall.as(as.includes('@') ? as : `${as}@example.com`) : as;
  const markets = await mall.visitor.call(getMarkets);
  const code = visit.market ?? markets.find(({ id }) => id === viewer?.account.marketId)?.marketCode ?? 'en';
  const market = markets.find(({ marketCode }) => marketCode === code);

  const choices = visit.browserLanguage ? {} : { lang: language, marketInfo: JSON.stringify(market) };
  return { cookies: viewer ? sessionCookies(viewer, origin) : [], choices };
}

/**
 * Call it once at the top of a test file, which then has a mall of its own. Pages come from
 * the last `npm run build:storefront`. They are closed after each test, and fail it if they had a fault.
 */
export function setUpBrowser(options?: Parameters<typeof startMall>[0]) {
  let mall: TestMall;
  let browser: Browser;
  let origin: string;
  const faults: string[] = [];

  beforeAll(async () => {
    if (!options?.storefrontFolder && !existsSync(join(ROOT, 'dist/pc/index.html'))) {
      throw new Error('Build the storefront first: npm run build:storefront');
    }
    [mall, browser] = await Promise.all([startMall(options), sharedChromium()]);
    origin = await mall.listen();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => mall?.close());

  /** Opens a route, such as `/index`, in a browser profile of its own, and waits for the shell. */
  async function open(route: string, visit: Visit = {}): Promise<Page> {
    const { cookies, choices } = await storedState(mall, visit.origin ?? origin, visit);
    const context = await browser.newContext({
      viewport: { width: visit.width ?? 1440, height: visit.height ?? 900 },
      locale: visit.browserLanguage ?? LOCALES[visit.language ?? 'en'],
      timezoneId: visit.timeZone,
      // Without a graphics card, animations cost a tenth of the tests' time. A test of one asks for it.
      reducedMotion: visit.hasMotion ? 'no-preference' : 'reduce',
    });
    await context.addCookies(cookies);
    await guard(context, faults);

    const page = await context.newPage();
    // Playwright's `storageState` would start a second page to do this. Later loads keep what the test stored.
    const storing = await page.addInitScript(
      `if (window === top && location.host) Object.assign(localStorage, ${JSON.stringify(choices)})`,
    );
    await visit.prepare?.(page);
    await page.goto(`${visit.origin ?? origin}${visit.address ?? `/pc/#${route}`}`);
    await storing.dispose();
    await page.locator('main').waitFor();
    return page;
  }

  return {
    open,
    get mall() {
      return mall;
    },
    get origin() {
      return origin;
    },
  };
}

/** The route in the address bar, with its query decoded. */
export const routeOf = (page: Page): string => decodeURIComponent(new URL(page.url()).hash.slice(1));

/** Puts axe into the page and its own frames, where an earlier check has not left it. */
async function loadAxe(page: Page) {
  const { origin } = new URL(page.url());
  for (const frame of page.frames()) {
    const isOwn = frame.url() === 'about:srcdoc' || frame.url().startsWith(origin);
    if (isOwn && !(await frame.evaluate(`'axe' in window`))) await frame.evaluate(AXE_SOURCE);
  }
}

/** What axe finds against WCAG 2.2 AA, one line for each element. Expect it to equal `[]`. */
export async function accessibilityProblems(page: Page, selector?: string): Promise<string[]> {
  await loadAxe(page);
  // Describing every element that passes would take longer than the check itself.
  const options = JSON.stringify({ runOnly: WCAG_22_AA, resultTypes: ['violations'] });
  const scope = selector ? JSON.stringify(selector) : 'document';
  const violations = await page.evaluate<AxeResults['violations']>(
    `axe.run(${scope}, ${options}).then((results) => results.violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}

/** How many pixels wider than its window the page is. */
export const sidewaysOverflow = (page: Page): Promise<number> =>
  page.evaluate(() =>
    Math.max(0, document.documentElement.scrollWidth - document.documentElement.clientWidth),
  );
