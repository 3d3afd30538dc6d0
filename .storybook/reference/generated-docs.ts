import { format } from 'oxfmt';
import style from '../../.oxfmtrc.json';
import type { Registry } from '../../engine';
import { canvasJsonSchema } from '../../engine/json-schema';
import { blockReference } from './block-reference';

/** The files that `npm run docs` writes, by their paths. */
export async function generatedDocs(registry: Registry): Promise<Map<string, string>> {
  const drafts = {
    'docs/blocks.md': blockReference(registry),
    'docs/canvas.schema.json': JSON.stringify(canvasJsonSchema(registry)),
  };
  const files = new Map<string, string>();
  for (const [path, draft] of Object.entries(drafts))
    files.set(path, (await format(path, draft, { printWidth: style.printWidth })).code);
  return files;
}
