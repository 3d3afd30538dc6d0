// Left alone, the bundler gives each shared component a file of its own, and a page fetches eighty of them.
import type { Plugin } from 'vite';
import { CHECKS } from './zod-checks-plugin.ts';

/** Each of these views is a few lines over the kit. As a file, it would weigh more and cost a round trip. */
const EVERYDAY_VIEWS = [
  'banner',
  'notice',
  'image-text-nav',
  'product-list',
  'category-list',
  'image-text-list',
  'card-grid-block',
];

const ENTRY = new RegExp(`/(main|${EVERYDAY_VIEWS.join('|')})\\.tsx$`);

/** The second file: the router, the signed-in shell and the busiest screens, with what they import. */
const BUSY_SCREENS = /\/(router|account-menu|cart-preview|(category|search|cart)-screen)\.tsx$/;

/** The third: small parts that two files or more would share. */
const SMALL_PARTS =
  /\/((blocks\/kit|services\/contract(?!\/staff)|icons)\/[^/]+|(author|picture-viewer|use-favourite)\.tsx?)$/;

const matching = (pattern: RegExp) => (id: string) => pattern.test(id.replaceAll('\\', '/'));

const groups = [
  { name: 'checks', test: matching(CHECKS), priority: 2, includeDependenciesRecursively: false },
  { name: 'index', test: matching(ENTRY), priority: 1 },
  { name: 'busy-screens', test: matching(BUSY_SCREENS) },
  { name: 'small-parts', test: matching(SMALL_PARTS), minShareCount: 2 },
];

// The entry lists a hundred of these names, and a hash does not compress.
const output = {
  codeSplitting: { groups },
  chunkFileNames: 'assets/[name]-[hash:7].js',
  assetFileNames: 'assets/[name]-[hash:7][extname]',
  hashCharacters: 'base36',
} as const;

export const sharedChunks: Plugin = {
  name: 'volute:shared-chunks',
  config: () => ({ build: { rolldownOptions: { output } } }),
};
