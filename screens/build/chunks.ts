// Left alone, the bundler gives each shared component a file of its own, and a page fetches eighty of them.
import type { Plugin } from 'vite';

/** These kit parts draw nearly every canvas and product list, so they and what they import ship with the entry. */
const EVERYDAY_KIT = [
  'banner-slides',
  'campaign-cards',
  'campaign-banner',
  'category-tree',
  'even-columns',
  'picture-card',
  'shelf',
  'use-shown-campaign',
];
const EVERYDAY_ICONS = ['megaphone', 'zap'];

const ENTRY = new RegExp(
  `/(main|blocks/kit/(${EVERYDAY_KIT.join('|')})|icons/(${EVERYDAY_ICONS.join('|')}))\\.(tsx?|m?js)$`,
);

/** The second file: the router, the signed-in shell and the busiest screens, with what they import. */
const BUSY_SCREENS = /\/(router|account-menu|cart-preview|(category|search|cart)-screen)\.tsx$/;

/** The third: small parts that two files or more would share. The card grid stays out, as two blocks' view. */
const SMALL_PARTS = /\/(blocks\/kit\/(?!card-grid-block)|services\/contract\/(?!staff)|icons\/)[^/]+$/;

const matching = (pattern: RegExp) => (id: string) => pattern.test(id.replaceAll('\\', '/'));

const groups = [
  { name: 'index', test: matching(ENTRY), priority: 1 },
  { name: 'busy-screens', test: matching(BUSY_SCREENS) },
  { name: 'small-parts', test: matching(SMALL_PARTS), minShareCount: 2 },
];

export const sharedChunks: Plugin = {
  name: 'volute:shared-chunks',
  config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
};
