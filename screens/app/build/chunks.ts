// By default the bundler gives each shared component a file of its own, and a product page fetches sixty of them.
import type { Plugin, Rolldown } from 'vite';

// Each of these three files also takes what its modules import at once, unless a file above it has that already.
// Dialogs and other lazy parts stay out.

/** What every screen but a canvas page needs: the router and the signed-in shell, and with its preview the cart. */
const BROWSING = /[\\/]screens[\\/](app[\\/]|buying[\\/]cart[\\/].*-(screen|preview)\.tsx)/;
const LISTS = /[\\/]screens[\\/]catalogue[\\/](category|search)[\\/].*-screen\.tsx/;
const PRODUCT = /[\\/]screens[\\/]catalogue[\\/]product[\\/].*-screen\.tsx/;

/** The kit's general components, their icons, and the calls that buyers make. */
const SHARED_FOLDERS =
  /[\\/](blocks[\\/]kit(?![\\/](parts|pumps)[\\/])|icons|services[\\/]contract(?![\\/]staff[\\/]))[\\/]/;

const output: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: 'index', tags: ['$initial'], priority: 4 },
      { name: 'browsing', test: BROWSING, priority: 3 },
      { name: 'lists', test: LISTS, priority: 2 },
      { name: 'product', test: PRODUCT, priority: 1 },
      { name: 'shared', test: SHARED_FOLDERS, minShareCount: 2 },
    ],
  },
  // The entry lists a hundred of these names, and a hash does not compress.
  chunkFileNames: 'assets/[name]-[hash:7].js',
  assetFileNames: 'assets/[name]-[hash:7][extname]',
  hashCharacters: 'base36',
};

export const sharedChunks: Plugin = {
  name: 'volute:shared-chunks',
  config: () => ({ build: { rolldownOptions: { output } } }),
};
