import type { Plugin } from 'vite';

/**
 * Left alone, the bundler gives each shared component a file of its own, and a home page fetches sixty of them.
 * These kit parts draw nearly every canvas and product list, so they and what they import ship with the entry.
 */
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

const ENTRY = new RegExp(`[\\\\/](main|blocks[\\\\/]kit[\\\\/](${EVERYDAY_KIT.join('|')}))\\.tsx?$`);

export const everydayKitInEntry: Plugin = {
  name: 'volute:everyday-kit-in-entry',
  config: () => ({
    build: { rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'index', test: ENTRY }] } } } },
  }),
};
