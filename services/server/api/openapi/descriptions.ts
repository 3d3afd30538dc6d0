// An endpoint is described once, by the comment above it in the contract.

const SOURCES = import.meta.glob<string>(['../../../contract/**/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const DOCUMENTED_ENDPOINT =
  /\/\*\*((?:(?!\*\/).)*)\*\/\nexport const \w+ = (?:e|staffE)ndpoint\(\s*'\w+',\s*'?([^',]+)/gs;
const NAMED_PATH = /export const (\w+_PATH) = '([^']+)'/g;

const matchesOf = (pattern: RegExp) =>
  Object.values(SOURCES).flatMap((source) => [...source.replaceAll('\r\n', '\n').matchAll(pattern)]);

/** The calls that the boot script sends give their paths by name. */
const PATHS = new Map(matchesOf(NAMED_PATH).map(([, name, path]) => [name, path]));

/** By path. */
export const DESCRIPTIONS = new Map(
  matchesOf(DOCUMENTED_ENDPOINT).map(([, comment = '', path]) => [
    PATHS.get(path) ?? path,
    comment.replaceAll(/\n\s*\*?/g, '').trim(),
  ]),
);
