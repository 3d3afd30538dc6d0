// Writes the block reference and the canvas's JSON Schema.
import { writeFileSync } from 'node:fs';
import { generatedDocs } from '../../.storybook/reference/generated-docs';
import { registry } from '../../blocks/registry';

for (const [path, text] of await generatedDocs(registry)) {
  writeFileSync(path, text);
  console.log(path);
}
