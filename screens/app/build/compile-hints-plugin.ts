import type { Plugin } from 'vite';

/** The chunks whose functions mostly run as soon as they have loaded. */
const EAGER_CHUNKS = new Set(['index', 'browsing', 'cart', 'lists', 'product']);

/** Chromium then compiles the file as it downloads, and not each function on the main thread at its first call. */
const HINT = '//# allFunctionsCalledOnLoad\n';

export const compileHints: Plugin = {
  name: 'volute:compile-hints',
  generateBundle: {
    // The hint must come before any code, and Vite puts its list of preloads above a banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && EAGER_CHUNKS.has(file.name)) file.code = HINT + file.code;
      }
    },
  },
};
