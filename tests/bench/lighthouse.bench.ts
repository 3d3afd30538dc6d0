import lighthouse, { desktopConfig } from 'lighthouse';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../.ci/scripts/chromium.mjs';
import { paths } from '../../engine';
import { login } from '../../services/contract/people/accounts';
import { addCart } from '../../services/contract/trade/cart';
import { DEMO_PASSWORD } from '../../services/demo/accounts';
import { FLAGS, sessionCookies } from '../support/browser';
import { CLI } from '../support/command';
import { scratchFolder } from '../support/scratch-folder';
import { startServer } from '../support/server-process';
import { RELEASE, releasedCli } from './release';
import { interleave, median, report } from './report';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const CART_SKUS = [311011, 311021, 111011, 211011];
const PAGES = [
  { name: 'Home', route: paths.home() },
  { name: 'Category', route: paths.category([{ classifyId: 3, classifyName: '' }]) },
  { name: 'Part', route: paths.product({ productId: 31101, skuId: 311011, shopId: 3 }), signedIn: true },
  { name: 'Pump', route: paths.product({ productId: 11101, skuId: 111011, shopId: 1 }), signedIn: true },
  { name: 'Cart', route: '/shopping-trolley', signedIn: true },
  { name: 'Public home', path: '/en/' },
  { name: 'Public category', path: '/en/categories/3' },
  { name: 'Public pump', path: '/en/products/11101' },
];
const ONLY = new RegExp(process.env.ONLY ?? '');
const CASES = ['desktop', 'mobile']
  .flatMap((device) => PAGES.map((page) => ({ ...page, device })))
  // The release has no public pages.
  .flatMap((page) =>
    (page.path ? ['current'] : [RELEASE, 'current']).map((version) => ({ ...page, version })),
  )
  .filter(({ name, device, version }) => ONLY.test(`${name}, ${device}, ${version}`));

const { newFile } = scratchFolder();
if (process.env.REPORTS) mkdirSync(process.env.REPORTS, { recursive: true });

/** A new profile each time, so nothing is cached. */
async function audit(url: string, device: string, cookies) {
  const profile = newFile();
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: await findChromium(),
    args: [...FLAGS, '--remote-debugging-port=0', '--lang=en-US'],
    viewport: null,
  });
  try {
    await browser.addCookies(cookies);
    const port = Number.parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'));
    const flags = {
      port,
      disableStorageReset: true,
      onlyCategories: ['performance', 'accessibility', 'seo'],
    };
    const { lhr } = await lighthouse(url, flags, device === 'desktop' ? desktopConfig : undefined);
    return lhr;
  } finally {
    await browser.close();
  }
}

async function startDemo(cli: string) {
  const server = await startServer(['--demo', '--data', newFile()], { cli });
  onTestFinished(async () => {
    await server.stop();
  });
  const account = await server
    .caller()
    .call(login, { type: 2, email: 'buyer@example.com', password: DEMO_PASSWORD });
  const buyer = server.caller({ token: account.token });
  for (const skuId of CART_SKUS) await buyer.call(addCart, { skuId, number: 1 });
  return { origin: server.origin, session: sessionCookies({ token: account.token, account }, server.origin) };
}

test('Lighthouse on five screens beside the release, and on three public pages', async () => {
  const demos = { [RELEASE]: await startDemo(releasedCli()), current: await startDemo(CLI) };

  const samples = await interleave(
    CASES,
    ROUNDS,
    async ({ name, route, path, device, version, signedIn }) => {
      const { origin, session } = demos[version];
      // A public page is opened at its full address, as a search result would give it.
      const url = path ? (await fetch(origin + path)).url : `${origin}/pc/#${route}`;
      const result = await audit(url, device, signedIn ? session : []);
      expect(result.runtimeError).toBeUndefined();
      if (process.env.REPORTS)
        writeFileSync(join(process.env.REPORTS, `${name}-${device}-${version}.json`), JSON.stringify(result));
      return result;
    },
  );

  report(
    `Lighthouse, median of ${ROUNDS} cold visits`,
    CASES.map(({ name, path, device, version }, index) => {
      const score = (id) => Math.round(100 * median(samples[index].map((run) => run.categories[id].score)));
      const figure = (id) => median(samples[index].map((run) => run.audits[id].numericValue));
      return {
        Page: `${name}, ${device}`,
        Version: version,
        Performance: score('performance'),
        Accessibility: score('accessibility'),
        SEO: path ? score('seo') : '',
        'Layout shift': figure('cumulative-layout-shift').toFixed(3),
        'First paint, s': (figure('first-contentful-paint') / 1000).toFixed(2),
        'Largest paint, s': (figure('largest-contentful-paint') / 1000).toFixed(2),
        'Blocking, ms': Math.round(figure('total-blocking-time')),
      };
    }),
  );
});
