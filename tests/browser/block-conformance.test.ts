// What must hold in a browser for every story of every block. blocks/conformance.test.tsx has the rest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { storyNameFromExport, toId } from 'storybook/internal/csf';
import { blockStories } from '../../.storybook/gallery/block-stories';
import { registry } from '../../blocks/registry';
import { guard, launchChromium, sidewaysOverflow } from '../support/browser';
import { hostWithoutServer, setToolbar, showStory } from '../support/gallery';
import { ROOT } from '../support/seed-hash';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const FAILURE = 'main [role=alert]';
const PRICED_BLOCKS = [
  'productList',
  'newProduct',
  'vip',
  'groupList',
  'spikeList',
  'priceList',
  'discountList',
  'partsDiagram',
  'pumpSelector',
];

// The snapshot sends prices to everyone, as other servers do. Here they are all one figure that is easy to spot.
const markPrices = (key: string, value: unknown) =>
  /price$/i.test(key) && typeof value === 'number' ? 7654 : value;
const MARKED_PRICE = /7,?654/;

let host: Awaited<ReturnType<typeof hostWithoutServer>>;
let browser: Browser;
let page: Page;
const faults: string[] = [];

beforeAll(async () => {
  [host, browser] = await Promise.all([hostWithoutServer(markPrices), launchChromium()]);
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    locale: 'en-US',
    reducedMotion: 'reduce',
  });
  await guard(context, faults);
  page = await context.newPage();
  await page.goto(`${host.origin}/iframe.html?id=guide--guide`);
  await page.locator('main').waitFor();
  // Loaded once: `accessibilityProblems` loads axe, and opens a second page, for every check.
  await page.addScriptTag({ content: readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8') });
});
afterAll(async () => {
  await browser?.close();
  await host?.close();
});

const axeFindings = () =>
  page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run('#storybook-root', { runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
  }, WCAG_22_AA);

/** Waits until the block has come as far as its story lets it. */
const settled = ({ block, data }) =>
  page.waitForFunction(
    ([type, staysLoading]) => {
      const wrapper = document.querySelector(`[data-block="${type}"]`);
      const isCodeLoading = wrapper?.querySelector(':scope > [aria-busy]:empty');
      return wrapper && !isCodeLoading && (staysLoading || !wrapper.querySelector('[aria-busy=true]'));
    },
    [block.type, data === 'loading'],
  );

async function show(story) {
  await showStory(page, toId(story.title, storyNameFromExport(story.name)));
  await settled(story);
  return page.evaluate(() => document.querySelector('[data-block]').innerHTML);
}

const textShown = () => page.evaluate(() => document.querySelector('[data-block]').textContent);

test.each(registry.blocks)(
  '$type draws each story accessibly, and its prices for approved buyers only',
  async ({ type }) => {
    const priced = [];
    for (const story of blockStories.filter(({ block }) => block.type === type)) {
      const html = await show(story);
      const found = {
        isBlank: !story.data && html === '',
        hasFailed: (await page.locator(FAILURE).count()) > 0,
        overflow: await sidewaysOverflow(page),
        axe: await axeFindings(),
      };
      expect
        .soft(found, `${story.name}`)
        .toEqual({ isBlank: false, hasFailed: story.data === 'error', overflow: 0, axe: [] });
      if (MARKED_PRICE.test(await textShown())) priced.push(story);
    }
    // Or else the marked price was never drawn, and not finding it below would prove nothing.
    expect(priced.length > 0 || !PRICED_BLOCKS.includes(type)).toBe(true);

    for (const viewer of priced.length > 0 ? ['unaudited', 'visitor'] : []) {
      await setToolbar(page, { viewer });
      for (const story of priced) {
        await show(story);
        // A total or a saving is not the marked figure, but has the currency's sign.
        expect.soft(await textShown(), `${story.name} for ${viewer}`).not.toMatch(/7,?654|\$\s?\d/);
      }
      expect.soft(await axeFindings(), `for ${viewer}`).toEqual([]);
    }
    await setToolbar(page, { viewer: 'approved' });
    expect(faults.splice(0)).toEqual([]);
  },
);
