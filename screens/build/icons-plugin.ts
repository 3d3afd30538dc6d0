import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import * as z from 'zod/mini';

const CREATE_ICON = fileURLToPath(new URL('../../blocks/kit/create-icon.tsx', import.meta.url));

const attributes = z.record(z.string(), z.string());
const iconModule = z.object({ __iconData: z.object({ node: z.array(z.tuple([z.string(), attributes])) }) });

/** Keeps only the shapes of each Lucide icon. Their names, keys and runtime weigh as much again. */
export const slimIcons: Plugin = {
  name: 'volute:slim-icons',
  transform: {
    filter: { id: /\/lucide-react\/.+\/icons\//, code: /const __iconData/ },
    async handler(_source, file) {
      const { node } = iconModule.parse(await import(pathToFileURL(file).href)).__iconData;
      const shapes = JSON.stringify(node, (name, value: unknown) => (name === 'key' ? undefined : value));
      const code = `import create from ${JSON.stringify(CREATE_ICON)}; export default create(${shapes});`;
      return { code, map: null, moduleSideEffects: false };
    },
  },
};
