// By default the bundler gives each shared component a file of its own, and a product page fetches sixty of them.
import type { Plugin, Rolldown } from 'vite';

/** What every screen but a canvas page needs: the router and the signed-in shell. */
const SHELL = /[\\/]screens[\\/](app[\\/]|buying[\\/]cart[\\/]cart-preview\.tsx)/;

/**
 * The commonest screens, by the name of their file. A file also takes what its screens import at once, so dialogs
 * and other lazy parts stay out.
 */
const COMMON_SCREENS = Object.entries({
  cart: /[\\/]screens[\\/]buying[\\/]cart[\\/].*-screen\.tsx/,
  lists: /[\\/]screens[\\/]catalogue[\\/](category|search)[\\/].*-screen\.tsx/,
  product: /[\\/]screens[\\/]catalogue[\\/]product[\\/].*-screen\.tsx/,
}).map(([name, test]) => ({ name, test }));

/** An index or a package re-exports much that its importer does not use. */
const BARREL = /[\\/](index\.ts$|node_modules[\\/])/;

/** Such a module goes with the shell, so that none of the common screens has to fetch another's file. */
function isInSeveralCommonScreens(id: string, graph: Rolldown.ChunkingContext): boolean {
  const users = new Set([id]);
  for (const user of users) {
    if (BARREL.test(user)) continue;
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return COMMON_SCREENS.filter(({ test }) => [...users].some((user) => test.test(user))).length > 1;
}

/** The kit's general components, their icons, and the calls that buyers make. */
const SHARED_FOLDERS =
  /[\\/](blocks[\\/]kit(?![\\/](parts|pumps)[\\/])|icons|services[\\/]contract(?![\\/]staff[\\/]))[\\/]/;

const output: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: 'index', tags: ['$initial'], priority: 3 },
      {
        name: (id, graph) => (SHELL.test(id) || isInSeveralCommonScreens(id, graph) ? 'browsing' : null),
        priority: 2,
      },
      ...COMMON_SCREENS.map(({ name, test }) => ({ name, test, priority: 1 })),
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
