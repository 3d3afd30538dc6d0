// An endpoint is described once, by the comment above it in the contract.

const SOURCES = import.meta.glob<string>(['../../../contract/**/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const DOCUMENTED_ENDPOINT =
  /\/\*\*((?:(?!\*\/).)*)\*\/\nexport const \w+ = (?:e|staffE)ndpoint\(\s*'\w+',\s*'([^']+)'/gs;

/** By path. */
export const DESCRIPTIONS = new Map(
  Object.values(SOURCES)
    .flatMap((source) => [...source.replaceAll('\r\n', '\n').matchAll(DOCUMENTED_ENDPOINT)])
    .map(([, comment = '', path]) => [path, comment.replaceAll(/\n\s*\*?/g, '').trim()]),
);
