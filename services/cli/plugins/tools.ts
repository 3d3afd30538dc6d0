// Volute does not depend on its build tools, so that a mall without plugins never installs them.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../../server/platform/errors/setup-error';
import { findPackage, readManifest, updateManifest } from './manifest';

/** The development dependencies that the builds import, by name or by scope. */
const BUILD_TOOLS = [
  'vite',
  '@vitejs/plugin-react',
  '@vanilla-extract',
  'storybook',
  '@storybook',
  '@dnd-kit',
  '@tiptap',
  'diff',
  'colord',
  'oxc-parser',
  'core-js',
  'core-js-compat',
  'broadcastchannel-polyfill',
  'dialog-polyfill',
  'wicg-inert',
];

/** Those that a block's type check and tests need. */
const TEST_TOOLS = [
  'typescript',
  '@types/node',
  '@types/react',
  '@types/react-dom',
  'vitest',
  'happy-dom',
  'fast-check',
  '@testing-library/dom',
  '@testing-library/react',
];

const PROJECT_FILES = {
  'tsconfig.json': `{
  "compilerOptions": {
    "target": "ES2023",
    "module": "preserve",
    "jsx": "react-jsx",
    "types": ["vite/client", "node"],
    "strict": true,
    "skipLibCheck": true,
    "noEmit": true
  },
  "include": ["blocks"]
}
`,
  'vitest.config.mjs': `import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';

export default {
  plugins: [vanillaExtractPlugin()],
  test: { include: ['blocks/**/*.test.{ts,tsx}'], environment: 'happy-dom', globals: true, testTimeout: 30_000 },
};
`,
};

/** The names and version ranges of the tools that this Volute was made with. */
const toolsOf = (volute: string, wanted: string[]) =>
  Object.entries(readManifest(volute).devDependencies ?? {}).filter(([name]) =>
    wanted.some((one) => name === one || name.startsWith(`${one}/`)),
  );

const installCommand = (tools: [string, string][]) =>
  `npm install --save-dev ${tools.map(([name, range]) => `"${name}@${range}"`).join(' ')}`;

/** Adds the tools and their configuration to a mall, keeping whatever it has. Returns the files that changed. */
export function addTools(mall: string, volute: string): string[] {
  // vanilla-extract refuses to run in a package that has no name.
  const { name: packageName = 'mall', dependencies, devDependencies } = readManifest(mall);
  const listed = { ...dependencies, ...devDependencies };
  const missing = toolsOf(volute, [...BUILD_TOOLS, ...TEST_TOOLS]).filter(([name]) => !(name in listed));
  if (missing.length > 0) {
    updateManifest(mall, {
      name: packageName,
      devDependencies: { ...devDependencies, ...Object.fromEntries(missing) },
    });
  }

  const files = Object.entries(PROJECT_FILES).filter(([name]) => !existsSync(join(mall, name)));
  for (const [name, text] of files) writeFileSync(join(mall, name), text);
  return [...(missing.length > 0 ? ['package.json'] : []), ...files.map(([name]) => name)];
}

/** Gives the folder of each build tool, or says how to install those that are missing. */
export function findBuildTools(mall: string, volute: string): Map<string, string> {
  const tools = toolsOf(volute, BUILD_TOOLS);
  const found = new Map(
    tools.flatMap(([name]) => {
      const folder = findPackage(name, mall);
      return folder ? [[name, folder] as const] : [];
    }),
  );
  const missing = tools.filter(([name]) => !found.has(name));
  if (missing.length === 0) return found;

  const { devDependencies = {} } = readManifest(mall);
  const areListed = missing.every(([name]) => name in devDependencies);
  throw new SetupError(
    `Building plugins needs tools that are not installed. Run:\n  ${areListed ? 'npm install --include=dev' : installCommand(missing)}`,
  );
}

/** After an upgrade of Volute, the mall may list other versions of the tools than Volute was made with. */
export function outdatedToolsHint(mall: string, volute: string): string {
  const { devDependencies = {} } = readManifest(mall);
  const other = toolsOf(volute, BUILD_TOOLS).filter(([name, range]) => devDependencies[name] !== range);
  return other.length === 0
    ? ''
    : `\nThis Volute was made with other versions of some tools. To use those, run:\n  ${installCommand(other)}`;
}
