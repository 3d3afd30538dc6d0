// `npm run new-block` and the tutorial, in a copy of the sources.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setUpBrowser } from '../support/browser';
import { scratchFolder } from '../support/scratch-folder';
import { serveCanvas } from '../support/serve-canvas';
import { copySourcesTo, projectIn } from './project';

const { folder } = scratchFolder();
const copy = projectIn(folder);
const site = setUpBrowser({ storefrontFolder: join(folder, 'dist/pc') });

const FOLDERS = ['blocks/featured-product/', 'blocks/promo-strip/'];
const CANVAS = [
  { type: 'promoStrip', componentContent: {} },
  { type: 'featuredProduct', componentContent: { productId: 11103 } },
];

// Not through npm, whose first step may install into the packages that the copy only borrows.
const newBlock = (...args: string[]) => copy.attempt('node', '.ci/scripts/new-block.mjs', ...args);
const changes = () =>
  copy.run('git', 'ls-files', '--modified', '--others', '--directory', '--exclude-standard');

beforeAll(async () => {
  copySourcesTo(folder);
  await copy.run('git', 'init');
  await copy.run('git', 'add', '.');

  await newBlock('promoStrip');
  await newBlock('featuredProduct');
  copy.copyFromTutorial(/^blocks\//);
});

test('each is one new folder, and a type that cannot be used changes nothing', async () => {
  const refusals = {
    promoStrip: 'exists already',
    shopHeader: '"header" already reads',
    '../up': 'letters and digits',
    textEditor: 'field editors',
  };
  for (const [type, reason] of Object.entries(refusals))
    expect(await newBlock(type)).toMatchObject({ failed: true, stderr: expect.stringContaining(reason) });
  expect((await changes()).trim().split('\n')).toEqual(FOLDERS);
});

test('they pass lint, types and tests', async () => {
  await copy.npx('oxfmt', '--check', ...FOLDERS);
  await copy.npx('oxlint', '--type-aware', '--deny-warnings', ...FOLDERS);
  const include = [...FOLDERS, '**/*.d.ts'];
  copy.write('new.tsconfig.json', JSON.stringify({ extends: './tsconfig.json', include }));
  await copy.npx('tsc', '--project', 'new.tsconfig.json', '--incremental', 'false');
  const suites = [
    'i18n/catalogues',
    '.storybook/workbench/ui/labels',
    '.storybook/gallery',
    '.storybook/reference',
  ];
  const report = await copy.npx('vitest', 'run', '--reporter', 'verbose', ...FOLDERS, ...suites);
  expect(report).toContain("the stories of 'promoStrip'");
  const conformance = await copy.npx(
    'vitest',
    'run',
    'blocks/conformance',
    '-t',
    'promoStrip|featuredProduct',
  );
  expect(conformance).toMatch(/\b6 passed/);
});

test('they are in the gallery, volute check and the storefront', async () => {
  await copy.npx('storybook', 'index', '--output-file', 'stories.json');
  const { entries } = JSON.parse(readFileSync(join(folder, 'stories.json'), 'utf8'));
  expect(Object.keys(entries)).toEqual(
    expect.arrayContaining(['blocks-promo-strip--example', 'blocks-featured-product--failed']),
  );

  await copy.run('npm', 'run', 'build:cli');
  copy.write('canvas.json', JSON.stringify(CANVAS));
  expect(await copy.run('node', 'dist/cli/cli.js', 'check', 'canvas.json')).toContain('2 ok');

  await copy.run('npm', 'run', 'build:storefront');
  const page = await site.open('/index', { as: 'buyer', prepare: (blank) => serveCanvas(blank, CANVAS) });
  await page.locator('[data-block=promoStrip]').getByRole('heading', { name: 'New block' }).waitFor();
  await page
    .locator('[data-block=featuredProduct]')
    .getByText(/^\$[\d,.]+$/)
    .first()
    .waitFor();
});
