import { format } from 'oxfmt';
import type { Registry } from '../../engine';
import { canvasJsonSchema } from '../../engine/json-schema';
import { blockReference } from './block-reference';

/** As in .oxfmtrc.json, which the formatter's API does not read. */
const STYLE = { printWidth: 110 };

/** The files that `npm run docs` writes, by their paths. */
export async function generatedDocs(registry: Registry): Promise<Map<string, string>> {
  const drafts = {
    'docs/blocks.md': blockReference(registry),
    'docs/canvas.schema.json': JSON.stringify(canvasJsonSchema(registry)),
  };
  const files = new Map<string, string>();
  for (const [path, draft] of Object.entries(drafts))
    files.set(path, (await format(path, draft, STYLE)).code);
  return files;
}
