// Volute as others get it: packed, and installed into an empty folder. With FROM_GIT=1, from this repository's
// last commit instead, which builds everything again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { registry } from '../../blocks/registry';
import manifest from '../../package.json';
import { guard, launchChromium } from '../support/browser';
import { eventually } from '../support/page-checks';
import { scratchFolder } from '../support/scratch-folder';
import { ROOT } from '../support/seed-hash';
import { projectIn } from './project';

const { folder } = scratchFolder();
const app = projectIn(folder);
const install = (...packages: string[]) =>
  app.run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);

async function pack(): Promise<string> {
  const name = await projectIn(ROOT).run('npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, name.trim());
}

let mall: Awaited<ReturnType<typeof app.serve>>;
let browser: Browser;

beforeAll(async () => {
  app.write('package.json', '{ "type": "module" }');
  await install(process.env.FROM_GIT ? `git+${pathToFileURL(ROOT).href}` : await pack());
  mall = await app.serve(['volute', 'serve', '--demo', '--port', '0']);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  await mall?.stop();
});

async function open(url: string) {
  const context = await browser.newContext({ locale: 'en-US' });
  const faults: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await guard(context, faults);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

test('npx volute serve --demo runs the mall and the workbench', async () => {
  const page = await open(mall.origin);
  const picture = page.locator('[data-block=banner] img').first();
  await eventually(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await page.goto(`${mall.origin}/workbench/`);
  // Only a workbench that has reached the server names its staff account.
  await page.frameLocator('#storybook-preview-iframe').getByText('staff@example.com').waitFor();
});

test('the schema in the package has every block', () => {
  const schema = JSON.parse(
    readFileSync(join(folder, 'node_modules/volute/docs/canvas.schema.json'), 'utf8'),
  );
  expect(schema.items.properties.type.examples, 'Run: npm run docs').toEqual(
    registry.blocks.map(({ type }) => type),
  );
});

test('the library checks a canvas in Node', async () => {
  app.write(
    'check.js',
    `import { registry } from 'volute/blocks';
    import { checkCanvas } from 'volute/engine';
    const canvas = [{ type: 'assistDiv', componentContent: { height: 'tall' } }];
    console.log(checkCanvas(canvas, registry).blocks[0].status);`,
  );
  expect(await app.run('node', 'check.js')).toBe('repaired\n');
});

test('the tutorial’s plain Vite app has types, and draws a built-in block and its own', async () => {
  const tools = ['vite', 'typescript', '@types/react', '@types/react-dom'];
  await install(...tools.map((name) => `${name}@${manifest.devDependencies[name]}`));
  expect(app.copyFromTutorial(/^src\/|^vite/)).toBe(4);
  app.write(
    'index.html',
    '<!doctype html><html lang="en"><script type="module" src="/src/main.tsx"></script></html>',
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    module: 'preserve',
    types: ['vite/client'],
  };
  app.write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['src'] }));

  // The one error shows that the rest passes, the package's own declarations too, and that content is not `any`.
  app.write(
    'src/mistake.ts',
    `import type { ContentOf } from 'volute/engine';
    import type { stockNote } from './stock-note';
    export const nameOf = (content: ContentOf<typeof stockNote>): string => content.productId;`,
  );
  const { stdout } = await app.attempt('npx', '--no', 'tsc');
  expect(stdout).toMatch(/^src\/mistake.ts.*Type 'number' is not assignable to type 'string'.\n$/);

  await app.npx('vite', 'build');
  const site = await app.serve(['vite', 'preview', '--host', '127.0.0.1', '--port', '0'], {
    MALL: mall.origin,
  });
  onTestFinished(site.stop);
  const page = await open(site.origin);

  const cards = page.locator('[data-block=productList] article');
  await eventually(() => cards.count()).toBe(4);
  expect(await cards.first().evaluate((card) => getComputedStyle(card).backgroundColor)).toBe(
    'rgb(255, 255, 255)',
  );
  await page
    .locator('[data-block=stockNote]')
    .getByText(/NH-100.*: \d+ pumps? in stock/)
    .waitFor();

  await page.getByRole('link', { name: 'Visit the shop' }).click();
  await page.waitForURL(`${site.origin}/pc/#/store?shopId=1`);
  await page.goBack();
  await cards
    .first()
    .getByRole('button', { name: /Log in/ })
    .click();
  await page.getByRole('dialog').waitFor();
});
