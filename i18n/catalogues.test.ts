import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageProblems } from './build/message-problems';
import { scanSource } from './build/scan-source';
import { readMessages, sourceFiles } from './build/sources';
import { BUNDLES, contentsOf, isBundle } from './bundles';
import { LANGUAGES } from './languages';
import { EVENT_DATA } from '../services/contract/staff/events';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
// Demo data carries its own translations.
const EXEMPT = /\.(test|stories|d|css)\.tsx?$|^services.demo/;
const FILE_NAME = /\.(json|svg|csv|xlsx|png|html|ts)$/;

const messages = Object.keys(BUNDLES)
  .filter(isBundle)
  .flatMap((bundle) =>
    sourceFiles(ROOT, bundle)
      .flatMap(readMessages)
      .map((message) => ({ ...message, bundle, place: `${relative(ROOT, message.file)}: ${message.key}` })),
  );
const bundleOf = new Map(messages.map(({ key, bundle }) => [key, bundle]));

const sources = ['blocks', 'screens', 'services', '.storybook']
  .filter((folder) => existsSync(join(ROOT, folder)))
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  .concat('main.tsx', 'cli.ts')
  .filter((file) => /\.tsx?$/.test(file) && !EXEMPT.test(file))
  .map((file) => ({ file, ...scanSource(file, readFileSync(join(ROOT, file), 'utf8')) }));

const found = (kind) =>
  sources.flatMap((source) => source[kind].map((finding) => Object.assign(finding, { file: source.file })));
const placeOf = ({ file, line, text }) => `${file}:${line}: ${text}`;

const sourceAt = new Map(sources.map((source) => [source.file, source]));
const ENDINGS = ['', '.ts', '.tsx', `${sep}index.ts`];

/** The modules that a visit can reach without passing a lazy view that loads the bundle. */
function reachedWithout(bundle) {
  const reached = new Set([sourceAt.get('main.tsx')]);
  for (const { file, imports } of reached) {
    for (const { specifier, bundles } of imports) {
      if (!specifier.startsWith('.') || bundles.filter(isBundle).flatMap(contentsOf).includes(bundle))
        continue;
      const path = join(dirname(file), specifier);
      const source = ENDINGS.map((ending) => sourceAt.get(path + ending)).find(Boolean);
      if (source) reached.add(source);
    }
  }
  return [...reached];
}

describe('the catalogues', () => {
  it('have every message in every language, with the same placeholders and all Russian plurals', () => {
    const problems = messages.flatMap((message) =>
      messageProblems(message, BUNDLES[message.bundle].languages).map(
        (problem) => `${message.place}: ${problem}`,
      ),
    );
    expect(problems).toEqual([]);
  });

  // The server's messages never meet the browser's, so the two may share a key.
  it.each(['server', 'browser'])('define each key once for the %s', (side) => {
    const own = messages.filter(({ bundle }) => (bundle === 'server') === (side === 'server'));
    // Read from the text, because JSON.parse hides a key that one file repeats.
    const keys = [...new Set(own.map(({ file }) => file))].flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/"([^"]+)":\s*\{/g)].map(([, key]) => key),
    );
    expect(
      keys.toSorted((a, b) => a.localeCompare(b)).filter((key, index, sorted) => key === sorted[index - 1]),
    ).toEqual([]);
  });

  it('have every key that the source uses', () => {
    const areas = new Set(messages.map(({ key }) => key.split('.')[0]));
    const looksLikeKey = ({ text }) =>
      /^\w+(\.[\w-]+)+$/.test(text) &&
      areas.has(text.split('.')[0]) &&
      !FILE_NAME.test(text) &&
      !(text in EVENT_DATA);
    const used = [...found('keys'), ...found('strings').filter(looksLikeKey)];
    expect([...new Set(used.filter(({ text }) => !bundleOf.has(text)).map(placeOf))]).toEqual([]);
  });

  it('have no key that the source does not use', () => {
    const strings = new Set(found('strings').map(({ text }) => text));
    // Labels are looked up by the names of blocks and fields; the workbench checks them against the registry.
    const isUsed = ({ key }) => strings.has(key) || key.startsWith('label.');
    expect(messages.filter((message) => !isUsed(message)).map(({ place }) => place)).toEqual([]);
  });

  it('keep what blocks and the shell say in the bundle that every page loads', () => {
    const onEveryPage = found('keys').filter(({ file }) =>
      /^(blocks|screens\/(app|shared\/loading))\/|-suggestions\.tsx?$/.test(file),
    );
    expect(onEveryPage.filter(({ text }) => bundleOf.get(text) === 'screens').map(placeOf)).toEqual([]);
    const inBlocks = found('keys').filter(({ file }) => file.startsWith('blocks/'));
    expect(inBlocks.filter(({ text }) => bundleOf.get(text) === 'browsing').map(placeOf)).toEqual([]);
  });

  it.each([
    ['browsing', 'router.tsx'],
    ['screens', 'product-reviews.tsx'],
  ])('keep out of `%s` whatever can be said before it has loaded', (bundle, sample) => {
    const reached = reachedWithout(bundle);
    expect(reached.map(({ file }) => basename(file))).toContain(sample);
    const said = reached.flatMap(({ file, strings }) =>
      strings.filter(({ text }) => bundleOf.get(text) === bundle).map(({ text }) => `${file}: ${text}`),
    );
    expect(said).toEqual([]);
  });

  it('keep the text of a toast that translates itself in the one bundle that the toaster has', () => {
    const keys = sources.flatMap(({ file }) =>
      [...readFileSync(join(ROOT, file), 'utf8').matchAll(/toast\.\w+\(\s*\(t\) =>\s*t\('([^']+)'/g)].map(
        ([, key]) => key,
      ),
    );
    expect(new Set(keys.map((key) => bundleOf.get(key)))).toEqual(new Set(['core']));
  });

  it('keep a block’s messages, which load only with that block, to its own folder', () => {
    const folderOf = new Map(
      messages
        .filter(({ place }) => /^blocks.[^:]+[\\/]messages\.json/.test(place))
        .map(({ key, file }) => [key, dirname(relative(ROOT, file))]),
    );
    // The workbench has every block's messages.
    const isStray = ({ file, text }) =>
      folderOf.has(text) && !file.startsWith(folderOf.get(text) + sep) && !file.startsWith('.storybook');
    expect(folderOf.size).toBeGreaterThan(0);
    expect(found('strings').filter(isStray).map(placeOf)).toEqual([]);
  });

  it('hold all the words that components show', () => {
    expect(found('literalText').map(placeOf)).toEqual([]);
  });
});

describe('the checks themselves', () => {
  const everywhere = (text) => Object.fromEntries(LANGUAGES.map((language) => [language, text]));

  it.each([
    [{ ...everywhere('Hi'), pt: ' ' }, 'no pt text'],
    [{ ...everywhere('Hi {name}'), fr: 'Salut {nom}' }, 'fr has {nom} where en has {name}'],
    [{ ...everywhere('Hi'), zh: '{' }, 'zh is not valid ICU'],
    [everywhere('{n, plural, one {#} other {#}}'), 'els lacks the plural forms few, many'],
  ])('find a faulty message: %#', (texts, problem) => {
    expect(messageProblems({ texts }, LANGUAGES)).toEqual([problem]);
  });

  it('find words in text, branches and attributes, and let symbols and keys pass', () => {
    const { literalText, keys } = scanSource(
      'sample.tsx',
      `<p title="Tip" className="plain" aria-label={on ? t('a.on') : '关'}>Hello {on && 'there'} × &nbsp;{t('a.b')}</p>`,
    );
    expect(literalText.map(({ text }) => text).toSorted()).toEqual(['Hello', 'Tip', 'there', '关']);
    expect(keys.map(({ text }) => text)).toEqual(['a.on', 'a.b']);
  });
});
