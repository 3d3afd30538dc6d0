import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { SetupError } from '../../server/platform/errors/setup-error';

const ranges = z.optional(z.record(z.string(), z.string()));

const manifest = z.looseObject({
  name: z.optional(z.string()),
  version: z.catch(z.optional(z.string()), undefined),
  keywords: z.catch(z.array(z.string()), []),
  dependencies: ranges,
  devDependencies: ranges,
});

const manifestFile = (folder: string): string => join(folder, 'package.json');

/** The decoder drops a byte order mark, which npm allows. */
const readJson = (file: string): unknown =>
  existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};

/** Reads a folder's package.json. A folder without one counts as an empty package. */
export function readManifest(folder: string): z.output<typeof manifest> {
  const file = manifestFile(folder);
  try {
    return manifest.parse(readJson(file));
  } catch (error) {
    throw SetupError.because(`Cannot read ${file}`, error);
  }
}

/** Sets fields of a folder's package.json. It does not use the schema, which would reorder the keys and add defaults. */
export function updateManifest(folder: string, fields: Partial<z.output<typeof manifest>>): void {
  const file = manifestFile(folder);
  writeFileSync(file, `${JSON.stringify(Object.assign({}, readJson(file), fields), null, 2)}\n`);
}

/** The folder of a package, as code in `from` would import it. */
export function findPackage(name: string, from: string): string | undefined {
  const places = createRequire(manifestFile(from)).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name)).find((folder) => existsSync(manifestFile(folder)));
  return found && realpathSync(found);
}

/** In a clone, `blocks` holds Volute's own source, and npm's scripts build it. */
export const isClone = (folder: string): boolean => readManifest(folder).name === 'volute';
