import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { paths } from '../../engine/links/paths';
import { DEMO_PASSWORD } from '../../services/demo/accounts';
import { goTo, ordersOf, press, secondTab, setUpShopping, shown } from '../support/buying';
import { productCards, screenTitled, settled } from '../support/page-checks';
import { ROOT } from '../support/seed-hash';

const shop = setUpShopping();
const { site } = shop;
const ASSETS = join(ROOT, 'dist/pc/assets');

/** What Chrome 90, Safari 15 or Firefox 100 lacks, by the object that holds it. */
const NEWER_BUILT_INS = {
  'Array.prototype': 'at findLast findLastIndex toReversed toSorted toSpliced with',
  Array: 'fromAsync',
  'Uint8Array.prototype.__proto__': 'at findLast findLastIndex toReversed toSorted with',
  'Uint8Array.prototype': 'toBase64 toHex',
  'String.prototype': 'at isWellFormed toWellFormed',
  Object: 'groupBy hasOwn',
  Map: 'groupBy',
  'Set.prototype': 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom',
  'Iterator.prototype': 'map filter take drop flatMap reduce toArray forEach some every find',
  Promise: 'try withResolvers',
  RegExp: 'escape',
  URL: 'canParse parse',
  'URLSearchParams.prototype': 'size',
  Response: 'json',
  AbortSignal: 'abort any timeout',
  'AbortSignal.prototype': 'reason throwIfAborted',
  'Crypto.prototype': 'randomUUID',
  Intl: 'DurationFormat Segmenter supportedValuesOf',
  'Intl.NumberFormat.prototype': 'formatRange formatRangeToParts',
  'Element.prototype': 'checkVisibility',
  'HTMLElement.prototype': 'inert popover showPopover hidePopover togglePopover onscrollend',
  'HTMLFormElement.prototype': 'requestSubmit',
  'HTMLInputElement.prototype': 'showPicker',
  'HTMLDialogElement.prototype': 'show showModal close',
  globalThis: `BroadcastChannel CompressionStream DecompressionStream HTMLDialogElement Iterator TextDecoderStream
    reportError requestIdleCallback scheduler structuredClone`,
};

function removeBuiltIns(builtIns: Record<string, string>) {
  for (const [path, names] of Object.entries(builtIns)) {
    const holder = path.split('.').reduce((object, key) => object[key], globalThis);
    for (const name of names.split(/\s+/)) delete holder[name];
  }
}

const without = (builtIns: Record<string, string>) => (page: Page) =>
  page.context().addInitScript(removeBuiltIns, builtIns);

test('a buyer logs in and buys in a browser that has only the oldest supported built-ins', async () => {
  const buyer = await shop.trade.newBuyer({ password: DEMO_PASSWORD });
  const page = await site.open('/index', { height: 12_000, prepare: without(NEWER_BUILT_INS) });
  await productCards(page).first().waitFor();
  await settled(page);
  expect(await page.getByRole('button', { name: 'Try again' }).count()).toBe(0);
  await page.setViewportSize({ width: 1440, height: 900 });

  await goTo(page, '/shopping-trolley');
  const otherTab = await secondTab(page);
  await page.getByRole('dialog').getByLabel('Email', { exact: true }).fill(buyer.account.email);
  await page.getByRole('dialog').getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await shown(otherTab, 'Browse the catalogue');

  await goTo(page, paths.product({ shopId: 3, productId: 31101, skuId: 311011 }));
  await page.getByRole('main').getByRole('button', { name: 'Add to cart' }).first().click();
  await page.getByRole('button', { name: 'Cart, 1 item' }).waitFor();
  await goTo(page, '/shopping-trolley');
  await page.getByRole('main').getByText('Check out', { exact: true }).click();
  await press(page, 'Place order');
  await screenTitled(page, 'Order placed, awaiting payment');
  expect(await ordersOf(buyer)).toHaveLength(1);

  await goTo(page, '/myOrder');
  await press(page, 'Cancel order');
  await page.getByRole('dialog').getByRole('button', { name: 'Confirm' }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await shown(page, 'Closed');
});

test('a current browser fetches no polyfill, and one that is too old is told so in every language', async () => {
  const addresses: string[] = [];
  const page = await site.open('/index', {
    prepare: (fresh) => fresh.on('request', (request) => addresses.push(request.url())),
  });
  expect(addresses.filter((address) => /polyfills|outdated|browser-check/.test(address))).toEqual([]);

  await without({ 'RegExp.prototype': 'hasIndices' })(page);
  await page.reload();
  const notice = page.getByRole('alert');
  expect(await notice.locator('p[lang]').count()).toBe(6);
  expect(await notice.innerText()).toContain('This browser is too old');
  expect(await page.locator('#root').isVisible()).toBe(false);
});

test('a fault in the code is not blamed on the connection, and a failed download is', async () => {
  const screen = '**/assets/coupon-centre-screen-*.js*';
  const broken = await site.open('/activity/coupon', {
    prepare: (page) =>
      page.route(screen, (route) => route.fulfill({ contentType: 'text/javascript', body: '[].missing()' })),
  });
  await shown(broken, 'Something went wrong');
  expect(await broken.getByRole('main').innerText()).not.toMatch(/connection|network/);

  const offline = await site.open('/activity/coupon', {
    prepare: (page) => page.route(screen, (route) => route.abort()),
  });
  await shown(offline, 'Check your connection');
});

test.each([
  ['look-behind, which Safari 15 cannot compile', '.js', /\(\?<[=!]/],
  [
    'an API that has no polyfill here',
    '.js',
    // The form library calls `randomUUID` only after testing for it.
    /(?<!randomUUID\?crypto)\.randomUUID\(|Intl\.(Segmenter|supportedValuesOf)|AbortSignal\.any|ompressionStream/,
  ],
  ['a range query, which Safari 15 skips', '.css', /@media[^{]*[<>]/],
  [
    'a unit without its fallback from css-fallbacks.ts',
    '.css',
    /(?<!fallback-\w+, ?|not \(height: ?)\b[\d.]+([dsl]v[hw]|cq[wi])\b/,
  ],
  [
    'a see-through mix without its fallback',
    '.css',
    /(?<!fallback-\w+, ?)color-mix\([^;{}]*?%, ?(transparent|#0000)\)/,
  ],
])('no built file has %s', (_, extension, pattern) => {
  const files = readdirSync(ASSETS).filter(
    (name) => name.endsWith(extension) && !name.startsWith('polyfills'),
  );
  const found = files.flatMap((name) => {
    const [match] = pattern.exec(readFileSync(join(ASSETS, name), 'utf8')) ?? [];
    return match ? [`${name}: ${match}`] : [];
  });
  expect(found).toEqual([]);
});
