import { defineConfig } from 'vitest/config';
import { entries } from '../../.ci/scripts/entries.ts';
import { catalogues } from '../../i18n/build/vite-plugin.ts';
import { emptyDatabase } from '../../services/server/platform/database/pglite/vite-plugin.ts';
import { threads } from '../../services/server/platform/threads/vite-plugin.ts';

export default defineConfig({
  plugins: [catalogues(), threads(), emptyDatabase()],
  resolve: { alias: entries },
  test: {
    globals: true,
    include: ['tests/package/*.test.ts'],
    maxWorkers: 2,
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
});
