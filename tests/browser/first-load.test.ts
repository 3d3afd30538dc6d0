import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { paths } from '../../engine';
import { getCapabilities } from '../../services/contract/capabilities';
import { getCart } from '../../services/contract/cart';
import { getClassifyTree, getFirstClassify } from '../../services/contract/categories';
import { getMarkets } from '../../services/contract/markets';
import { getProduct } from '../../services/contract/products';
import { getUser } from '../../services/contract/user';
import { SHOPS } from '../../services/server/demo/shops';
import { setUpBrowser } from '../support/browser';
import { eventually } from '../support/page-checks';
import { watchScripts } from '../support/script-weight';
import { ROOT } from '../support/seed-hash';

const BUDGET_BYTES = 130_000;
const APPLICATION = '**/assets/index-*.js';

const { open } = setUpBrowser();

test('a cold visit to the home page stays within its budget of script and messages', async () => {
  let weigh;
  const page = await open('/index', {
    browserLanguage: 'en-US',
    prepare: (fresh) => (weigh = watchScripts(fresh)),
  });
  await page.locator('[data-block="productList"] a').first().waitFor();
  await page.waitForLoadState('networkidle');
  expect(await weigh()).toBeLessThanOrEqual(BUDGET_BYTES);
});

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

test('a product’s calls and its picture start before the application has run, and none is made twice', async () => {
  const asked = [];
  const page = await open(paths.product({ productId: 31101, skuId: 311012, shopId: 0 }), {
    as: 'buyer',
    language: 'en',
    market: 'en',
    async prepare(fresh) {
      fresh.on('request', (request) => asked.push(new URL(request.url()).pathname));
      await fresh.route(APPLICATION, async (script) => {
        await eventually(() => asked.some((path) => path.startsWith('/api/file/'))).toBe(true);
        asked.push('the application');
        await script.continue();
      });
    },
  });
  const picture = await page
    .getByRole('button', { name: /Enlarge/ })
    .locator('img')
    .getAttribute('src');
  await page.waitForLoadState('networkidle');

  const early = asked.slice(0, asked.indexOf('the application')).filter((path) => path.startsWith('/api/'));
  const calls = [
    getProduct,
    getMarkets,
    getCapabilities,
    getFirstClassify,
    getUser,
    getCart,
    getClassifyTree,
  ];
  expect(new Set(early)).toEqual(new Set([picture, ...calls.map(({ path }) => `/api${path}`)]));
  expect(asked.filter((path) => early.includes(path))).toEqual([...new Set(early)]);
});

test.each(['index', 'busy-screens', 'product-screen'])(
  'the %s script opens with its compile hint',
  (name) => {
    const folder = join(ROOT, 'dist/pc/assets');
    const script = readdirSync(folder).find((file) => file.startsWith(`${name}-`) && file.endsWith('.js'));
    expect(readFileSync(join(folder, script), 'utf8').split('\n', 1)).toEqual([
      '//# allFunctionsCalledOnLoad',
    ]);
  },
);

test('none of the editor’s code is in the storefront’s build', () => {
  // Puck, the workbench and a block's own editor. The staff desk loads the editor's messages, so only a call counts.
  const marks = /data-puck|workbench:draft|\(.mosaic\.tile/;
  const marked = (folder) =>
    readdirSync(join(ROOT, folder)).filter(
      (name) => /\.(js|css)$/.test(name) && marks.test(readFileSync(join(ROOT, folder, name), 'utf8')),
    );
  expect(marked('dist/workbench/assets')).not.toEqual([]);
  expect(marked('dist/pc/assets')).toEqual([]);
});
