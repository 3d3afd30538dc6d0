// Writes the folder of a new block from block-template/, and changes nothing else.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { runSource } from './run-source.mjs';

const TEMPLATE = '.ci/scripts/block-template';
const USAGE = 'Usage: npm run new-block -- <type>, such as promoStrip';

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** What the template's placeholders stand for. */
function namesOf(type) {
  const words = type.split(/[-_]|(?<=[a-z\d])(?=[A-Z])/).map((word) => word.toLowerCase());
  return {
    type,
    folder: words.join('-'),
    name: words[0] + words.slice(1).map(capitalised).join(''),
    Name: words.map(capitalised).join(''),
    Label: capitalised(words.join(' ')),
  };
}

const [type, ...surplus] = process.argv.slice(2);
if (!type || surplus.length > 0) refuse(USAGE);
if (type.length > 40 || !/^[a-z][a-z\d]*([-_][a-z\d]+)*$/i.test(type))
  refuse(
    `A type is up to 40 letters and digits, starts with a letter, and may have - or _ between words.\n${USAGE}`,
  );

const names = namesOf(type);
const folder = join('blocks', names.folder);
if (existsSync(folder)) refuse(`${folder} exists already. Choose another type.`);
if (/^block$|-editor$/.test(names.folder))
  refuse(
    `The view would be ${names.folder}.tsx, a name that is kept for definitions or field editors. Choose another type.`,
  );

const { registry } = await runSource('blocks/registry.ts');
const owner = registry.find(type);
if (owner) refuse(`The block "${owner.type}" already reads the type "${type}". Choose another type.`);

const filled = (text) => text.replaceAll(/%(\w+)%/g, (_, key) => names[key]);
const style = await resolveConfig('package.json');
const files = await Promise.all(
  readdirSync(TEMPLATE).map(async (name) => {
    const filepath = join(folder, filled(name).replace(/\.template$/, ''));
    return [
      filepath,
      await format(filled(readFileSync(join(TEMPLATE, name), 'utf8')), { ...style, filepath }),
    ];
  }),
);
mkdirSync(folder);
for (const [path, text] of files) writeFileSync(path, text);

console.log(`${files.map(([path]) => path).join('\n')}

See it:       npm run storybook, under Blocks / ${names.Label}
Test it:      npx vitest run ${folder}
Document it:  npm run docs
docs/plugins.md takes it from here.`);
