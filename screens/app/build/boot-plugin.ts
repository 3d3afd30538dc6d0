import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { ROUTES } from '../../../engine/links/paths.ts';
import { LANGUAGES } from '../../../i18n/languages.ts';
import { CART_PATH } from '../../shared/paths/shell-paths.ts';
import { BUILD_TARGET } from './browser-support-plugin.ts';
import { sortBlocks } from './lazy-blocks.ts';

const APP = 'screens/app/app.tsx';
const ROUTER = 'screens/app/routing/router.tsx';

/** Finds the built files that the boot scripts preload. */
function addressesIn(bundle: Rolldown.OutputBundle, base: string) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  function chunkOf(moduleEnd: string) {
    const found = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(moduleEnd)));
    if (!found) throw new Error(`The boot script needs a chunk for ${moduleEnd}, and the build made none.`);
    return found;
  }
  const filesOf = (chunk: Rolldown.OutputChunk): string[] => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
    ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(filesOf),
  ];

  return {
    messages: (name: string) =>
      Object.fromEntries(LANGUAGES.map((key) => [key, base + chunkOf(`catalogues/${name}-${key}`).fileName])),
    /** The file of each lazy definition, by its block's type and aliases. */
    blocks: (root: string) =>
      Object.fromEntries(
        sortBlocks(root).lazy.flatMap(({ file, types }) =>
          types.map((type) => [type, base + chunkOf(file).fileName]),
        ),
      ),
    /** The files that a module needs, apart from those of the module that loads it. */
    extraFiles: (moduleEnd: string, loaderEnd: string) => {
      const loaded = new Set(filesOf(chunkOf(loaderEnd)));
      return [...new Set(filesOf(chunkOf(moduleEnd)))]
        .filter((name) => !loaded.has(name))
        .map((name) => base + name);
    },
  };
}

async function compile(script: string, files: object = {}): Promise<string> {
  const entry = fileURLToPath(new URL(`../boot/${script}.ts`, import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    define: { BOOT_FILES: JSON.stringify(files) },
    build: { write: false, target: BUILD_TARGET, lib: { entry, formats: ['iife'], name: 'boot' } },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error('The boot script was not built.');
  return result.output[0].code.trim();
}

/**
 * Adds the boot script ahead of the application's. `volute serve` inlines it. It is a file of its own so that
 * a static host's security policy needs no hash, which would change with every build.
 */
export function bootScript(): Plugin {
  let [base, root] = ['/', ''];
  return {
    name: 'volute:boot-script',
    configResolved: (config) => void ({ base, root } = config),
    async writeBundle({ dir = '' }, bundle) {
      const { messages, blocks, extraFiles } = addressesIn(bundle, base);
      const second = await compile('screen-calls');
      const secondName = `assets/boot-${createHash('sha256').update(second).digest('hex').slice(0, 8)}.js`;
      const first = await compile('boot', {
        messages: { core: messages('core'), browsing: messages('browsing'), screens: messages('screens') },
        blocks: blocks(root),
        router: extraFiles(ROUTER, APP),
        screens: {
          [ROUTES.category]: extraFiles('category/category-screen.tsx', ROUTER),
          [ROUTES.search]: extraFiles('search/search-screen.tsx', ROUTER),
          [ROUTES.product]: extraFiles('product/product-screen.tsx', ROUTER),
          [CART_PATH]: extraFiles('cart/cart-screen.tsx', ROUTER),
        },
        screenCalls: base + secondName,
      });
      await writeFile(join(dir, secondName), second);
      await writeFile(join(dir, 'boot.js'), first);
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replace(
          '<script type="module"',
          (next) => `<script async src="${base}boot.js"></script>\n    ${next}`,
        ),
    },
  };
}
