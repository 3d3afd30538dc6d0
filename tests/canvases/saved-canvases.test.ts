// Runs a folder of canvases that other malls saved: CANVAS_DIR=… npm run test:canvases
// Files named foreign-… come from unrelated editors, so their unknown block types are expected.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setUpBrowser, sidewaysOverflow } from '../support/browser';
import { canvasFiles, canvasFolder } from '../support/canvas-folder';
import { volute } from '../support/command';
import { loadAllBlocks, serveCanvas } from '../support/serve-canvas';

const { open } = setUpBrowser();

/** An amount that no live product has, so that it shows if a snapshot's price is ever drawn. */
const MARKED_PRICE = 7_654_321;
const withMarkedPrices = (json) =>
  JSON.stringify(JSON.parse(json), (key, value) => (/^(originalP|p)rice$/.test(key) ? MARKED_PRICE : value));

describe.each(canvasFiles)('%s', (name) => {
  const path = join(canvasFolder, name);
  const { status, stdout } = volute('check', '--json', path);
  const [{ blocks }] = JSON.parse(stdout);
  const foreign = name.startsWith('foreign-');

  test('passes volute check, but for foreign block types', () => {
    const complaints = blocks.flatMap(({ problems }) => problems.filter(({ grade }) => grade !== 'note'));
    expect(
      complaints.filter(({ message }) => !(foreign && message.startsWith('unknown block type'))),
    ).toEqual([]);
    expect(status).toBe(foreign ? 1 : 0);
  });

  test('draws every known block, with no failure and no price from a snapshot', async () => {
    const page = await open(name.startsWith('store-') ? '/store?shopId=1' : '/index', {
      as: 'buyer',
      prepare: (fresh) => serveCanvas(fresh, withMarkedPrices(readFileSync(path, 'utf8'))),
    });
    await loadAllBlocks(page);

    expect(await page.locator('[data-block]').count()).toBe(
      blocks.filter((block) => block.status !== 'skipped').length,
    );
    expect(await page.locator('[data-block] [role="alert"]').allInnerTexts()).toEqual([]);
    expect(await page.content()).not.toMatch(/7\D?654\D?321/);
    expect(await sidewaysOverflow(page)).toBe(0);
  });
});
