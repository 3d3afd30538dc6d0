import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { LANGUAGES } from '../../i18n/languages.ts';

const SOURCE = fileURLToPath(new URL('../boot/boot.ts', import.meta.url));

/** The `BootFiles` of this build. */
function bootFiles(bundle: Rolldown.OutputBundle, base: string) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  function chunkOf(moduleEnd: string) {
    const found = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(moduleEnd)));
    if (!found) throw new Error(`The boot script needs a chunk for ${moduleEnd}, and the build made none.`);
    return found;
  }
  const messages = (name: string) =>
    Object.fromEntries(LANGUAGES.map((key) => [key, chunkOf(`catalogues/${name}-${key}`).fileName]));

  const filesOf = (chunk: Rolldown.OutputChunk): string[] => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
    ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(filesOf),
  ];
  const listed = new Set(filesOf(chunkOf('screens/app.tsx')));
  const furtherFilesOf = (moduleEnd: string) =>
    filesOf(chunkOf(moduleEnd)).filter((name) => !listed.has(name) && listed.add(name));

  return {
    base,
    core: messages('core'),
    screens: messages('screens'),
    parts: messages('parts'),
    router: furtherFilesOf('screens/routing/router.tsx'),
    product: furtherFilesOf('screens/product/product-screen.tsx'),
  };
}

async function compile(files: object): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    define: { BOOT_FILES: JSON.stringify(files) },
    build: { write: false, lib: { entry: SOURCE, formats: ['iife'], name: 'boot' } },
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
  let base = '/';
  return {
    name: 'volute:boot-script',
    configResolved: (config) => void (base = config.base),
    async writeBundle({ dir = '' }, bundle) {
      await writeFile(join(dir, 'boot.js'), await compile(bootFiles(bundle, base)));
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
