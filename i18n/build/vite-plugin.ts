import { parse } from '@formatjs/icu-messageformat-parser';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { BUNDLES, isBundle } from '../bundles.ts';
import { LANGUAGES, languageOf, translate, type Language } from '../languages.ts';
import { readMessages, sourceFiles, type SourceMessage } from './sources.ts';

const INDEX = 'virtual:catalogues';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

function indexModule(): string {
  const bundles = Object.entries(BUNDLES).map(([bundle, { languages }]) => {
    const loaders = LANGUAGES.map((language) => {
      const available = languages.includes(language) ? language : 'en';
      return `${language}: () => import('${INDEX}/${bundle}-${available}')`;
    });
    return `export const ${bundle} = { ${loaders.join(', ')} };`;
  });
  return bundles.join('\n');
}

function compile({ key, file, texts }: SourceMessage, language: Language) {
  try {
    return [key, parse(translate(texts, language))] as const;
  } catch (cause) {
    throw new Error(`${file}: "${key}" is not a valid ICU message in ${language}`, { cause });
  }
}

/** Serves `virtual:catalogues`: for each bundle and language, a lazy module of precompiled messages. */
export function catalogues(): Plugin {
  return {
    name: 'volute:catalogues',
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${INDEX}`) return indexModule();
      if (!id.startsWith(`\0${INDEX}/`)) return null;

      const [bundle = '', languageKey] = id.slice(INDEX.length + 2).split('-');
      const language = languageOf(languageKey);
      if (!isBundle(bundle) || !language) return null;

      const files = sourceFiles(ROOT, bundle);
      for (const file of files) this.addWatchFile(file);
      const compiled = files.flatMap(readMessages).map((message) => compile(message, language));
      return `export default ${JSON.stringify(Object.fromEntries(compiled))};`;
    },
  };
}
