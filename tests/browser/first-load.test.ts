import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { paths } from '../../engine';
import { LANGUAGES } from '../../i18n/languages';
import * as firstCallPaths from '../../services/contract/first-call-paths';
import { SHOPS } from '../../services/demo/shops';
import { setUpBrowser } from '../support/browser';
import { eventually } from '../support/page-checks';
import { watchScripts } from '../support/script-weight';
import { ROOT } from '../support/seed-hash';
import { serveCanvas } from '../support/serve-canvas';

const BUDGET_BYTES = 135_000;
const APPLICATION = '**/assets/index-*.js';

const { open } = setUpBrowser();

test.each(LANGUAGES)(
  'a cold home visit in %s stays within its budget of script and messages',
  async (language) => {
    let weigh;
    const page = await open('/index', { language, prepare: (fresh) => (weigh = watchScripts(fresh)) });
    await page.locator('[data-block="productList"] a').first().waitFor();
    await page.waitForLoadState('networkidle');
    expect(await weigh()).toBeLessThanOrEqual(BUDGET_BYTES);
  },
);

test.each([
  ['a first visit', '', { browserLanguage: 'ru-RU' }],
  ['a returning buyer', '/index', { as: 'buyer-fr', language: 'pt' }],
  ['a custom page', paths.custom({ id: 1 }), { language: 'zh', market: 'esc' }],
  ['a store', paths.store(Object.values(SHOPS)[0].id), { browserLanguage: 'pt-BR' }],
])('%s asks for its canvas once, before the application has run', async (_case, route, visit) => {
  const canvasCalls = [];
  const page = await open(route, {
    ...visit,
    async prepare(fresh) {
      fresh.on('request', (request) => request.url().includes('/getCanvas') && canvasCalls.push(request));
      await fresh.route(APPLICATION, async (script) => {
        await eventually(() => canvasCalls.length).toBe(1);
        await script.continue();
      });
    },
  });
  await page.locator('[data-block] a').first().waitFor();
  await page.waitForLoadState('networkidle');
  expect(canvasCalls.map((call) => call.url())).toHaveLength(1);
});

test('the definitions of a page’s rarer blocks download beside the application, and no others do', async () => {
  const definitions = [];
  const page = await open('/index', {
    async prepare(fresh) {
      fresh.on('request', (request) => request.url().includes('/assets/block-') && definitions.push(request));
      await serveCanvas(fresh, [
        { type: 'shopHeader', componentContent: {} },
        { type: 'text', componentContent: { title: 'Rare' } },
      ]);
      await fresh.route(APPLICATION, async (script) => {
        await eventually(() => definitions.length).toBe(2);
        await script.continue();
      });
    },
  });
  await page.getByText('Rare').waitFor();
  await page.waitForLoadState('networkidle');
  expect(definitions).toHaveLength(2);
});

const { LISTING_PATH, MEMBERSHIP_PATH, PRODUCT_PATH, USER_PATH } = firstCallPaths;
const byText = (a, b) => a.localeCompare(b);
const SCREEN_FILE = /^\/pc\/assets\/(cart|lists|product|screens-en)-\w+\.js$/;

test.each([
  {
    file: 'product',
    route: paths.product({ productId: 31101, skuId: 311012, shopId: 0 }),
    unneeded: [LISTING_PATH],
    pictures: ['/file/impeller-closed-rubber.svg'],
    drawn: 'Buy now',
  },
  {
    file: 'lists',
    route: paths.category([{ classifyId: 3, classifyName: '' }]),
    unneeded: [PRODUCT_PATH, MEMBERSHIP_PATH],
    pictures: [],
    drawn: 'Part number',
  },
])(
  'a visit that begins in the $file file has its data before the application runs, and loads no other screen',
  async ({ file, route, unneeded, pictures, drawn }) => {
    const calls = Object.values(firstCallPaths).filter((path) => !unneeded.includes(path));
    const early = [...calls, ...pictures].toSorted(byText);
    const asked: string[] = [];
    const sent = () => asked.filter((path) => early.includes(path)).toSorted(byText);
    const page = await open(route, {
      as: 'buyer',
      async prepare(fresh) {
        fresh.on('request', (request) => asked.push(new URL(request.url()).pathname.replace('/api', '')));
        await fresh.route(APPLICATION, async (script) => {
          await eventually(sent).toEqual(early);
          await script.continue();
        });
      },
    });
    await page.getByText(drawn, { exact: true }).first().waitFor();
    await page.waitForLoadState('networkidle');
    // Each component that shows the account or its roles may read them again.
    const once = (all) =>
      all.filter((path) => calls.includes(path) && ![USER_PATH, MEMBERSHIP_PATH].includes(path));
    expect(once(sent())).toEqual(once(early));
    expect(asked.flatMap((path) => SCREEN_FILE.exec(path)?.[1] ?? [])).toEqual([file]);
  },
);

test('none of the editor’s code is in the storefront’s build', () => {
  // Dragging, the workbench and a block's own editor. The staff desk loads the editor's messages, so only a call counts.
  const marks = /data-dnd|workbench:draft|\(.mosaic\.tile/;
  const marked = (folder) =>
    readdirSync(join(ROOT, folder)).filter(
      (name) => /\.(js|css)$/.test(name) && marks.test(readFileSync(join(ROOT, folder, name), 'utf8')),
    );
  expect(marked('dist/workbench/assets')).not.toEqual([]);
  expect(marked('dist/pc/assets')).toEqual([]);
});
