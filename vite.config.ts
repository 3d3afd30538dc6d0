import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { catalogues } from './i18n/build/vite-plugin.ts';

const storefront: UserConfig = {
  base: '/pc/',
  plugins: [react(), vanillaExtractPlugin(), catalogues()],
  resolve: {
    // Messages are compiled at build time, so buyers need no ICU parser.
    alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
  },
  build: { outDir: 'dist/pc', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
};

/** The command line reads block definitions but never draws, so their lazy imports are left out. */
const withoutViews: Plugin = {
  name: 'volute:without-views',
  enforce: 'pre',
  resolveDynamicImport: (source, importer) =>
    typeof source === 'string' && /\/blocks\/[^/]+\/block\.ts$/.test(importer ?? '')
      ? { id: source, external: true }
      : null,
};

const commandLine: UserConfig = {
  plugins: [withoutViews, catalogues()],
  build: { outDir: 'dist/cli', target: 'node20' },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : storefront));
