// By default the bundler gives each shared component a file of its own, and a product page fetches sixty of them.
import type { Plugin, Rolldown } from 'vite';

/**
 * What most visits go on to need: the router, the signed-in shell, and the screens of lists, products and the cart.
 * The file also takes whatever they import at once, but not their dialogs and other lazy parts.
 */
const BROWSING =
  /[\\/]screens[\\/](app[\\/]|(catalogue[\\/](category|search|product)|buying[\\/]cart)[\\/].*-(screen|preview)\.tsx)/;

/** The kit's general components, their icons, and the calls that buyers make. */
const SHARED_FOLDERS =
  /[\\/](blocks[\\/]kit(?![\\/](parts|pumps)[\\/])|icons|services[\\/]contract(?![\\/]staff[\\/]))[\\/]/;

const output: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: 'index', tags: ['$initial'], priority: 2 },
      { name: 'browsing', test: BROWSING, priority: 1 },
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
