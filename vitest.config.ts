import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { entries } from './.ci/scripts/entries.ts';
import { catalogues } from './i18n/build/vite-plugin.ts';
import { emptyDatabase } from './services/server/platform/database/pglite/vite-plugin.ts';
import { threads } from './services/server/platform/threads/vite-plugin.ts';
import { TotalsReporter } from './tests/support/totals-reporter.ts';

/** What the source needs in order to run. */
const source = () => ({ plugins: [catalogues(), threads(), emptyDatabase()], resolve: { alias: entries } });

/** The limits are there to end a test that hangs, so they leave room for a machine that is busy. */
const common = {
  globals: true,
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
};

/** A mall keeps its state to itself, so test files can share the loaded server, its compiled database and a browser. */
const sharingModules = { ...common, isolate: false };

const { MODULE_CACHE = '' } = process.env;
const isOnPostgres = Boolean(process.env.TEST_DATABASE_URL);
const triesCanvases = Boolean(process.env.CANVAS_DIR) || process.env.npm_lifecycle_event === 'test:canvases';

/** These make one call at a time, and test formats or sums. Other files run the same SQL on PostgreSQL. */
const SAME_ON_ANY_DATABASE = [
  'tests/server/{catalogue-cells,catalogue-files,contact-details,demo-pages,mail,*-command}.test.ts',
  'tests/server/{conservation,invoice-conservation}.test.ts',
];

export default defineConfig({
  test: {
    // The default spares a core, which on a small machine is half of them.
    maxWorkers: Math.min(availableParallelism(), 8),
    // Vitest cannot tell when a generated module is out of date, so only CI keeps transformed modules, for one run.
    experimental: { fsModuleCache: Boolean(MODULE_CACHE), fsModuleCachePath: MODULE_CACHE },
    reporters: ['default', new TotalsReporter()],
    projects: [
      {
        ...source(),
        test: {
          ...sharingModules,
          name: 'unit',
          include: [
            '{engine,blocks,screens,i18n,.storybook}/**/*.test.ts',
            'services/{contract,client}/**/*.test.ts',
            '.ci/scripts/**/*.test.ts',
          ],
        },
      },
      {
        ...source(),
        plugins: [vanillaExtractPlugin(), catalogues(), threads(), emptyDatabase()],
        test: {
          ...sharingModules,
          name: 'components',
          setupFiles: 'tests/support/component-setup.ts',
          include: ['{engine,blocks,screens,services,i18n,.storybook}/**/*.test.tsx'],
          environment: 'happy-dom',
          css: true,
        },
      },
      {
        ...source(),
        test: {
          ...sharingModules,
          name: 'server',
          include: [
            'services/{server,demo,cli}/**/*.test.ts',
            'tests/server/**/*.test.ts',
            ...(isOnPostgres ? ['tests/postgres/**/*.test.ts'] : []),
          ],
          exclude: isOnPostgres ? SAME_ON_ANY_DATABASE : [],
        },
      },
      {
        ...source(),
        test: {
          ...sharingModules,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts', ...(triesCanvases ? ['tests/canvases/**/*.test.ts'] : [])],
        },
      },
      {
        ...source(),
        test: {
          ...common,
          name: 'bench',
          include: ['tests/bench/*.bench.ts'],
          testTimeout: 0,
          env: { BENCHMARK: '1' },
        },
      },
    ],
  },
});
