import { createContext, use, useMemo, type ReactNode } from 'react';
import { createIntl, createIntlCache, RawIntlProvider } from 'react-intl';
import type { Catalogue, CatalogueSource } from './catalogue';
import { DEFAULT_LANGUAGE, LOCALES, type Language } from './languages';

const formatterCache = createIntlCache();
const loading = new Map<CatalogueSource[Language], Promise<Catalogue>>();

/** Starts loading a bundle, once. */
export function loadCatalogue(source: CatalogueSource, language: Language): Promise<Catalogue> {
  const load = source[language];
  const catalogue = loading.get(load) ?? load().then((module) => module.default);
  loading.set(load, catalogue);
  return catalogue;
}

const Loaded = createContext<{ language: Language; messages: Catalogue }>({
  language: DEFAULT_LANGUAGE,
  messages: {},
});

export const useLanguage = (): Language => use(Loaded).language;

interface MessagesProps {
  source: CatalogueSource;
  /** Needed on the outermost one; those inside inherit it. */
  language?: Language;
  children: ReactNode;
}

/** Adds a bundle to the messages that its children can use, and suspends until it has loaded. */
export function Messages({ source, language: chosen, children }: MessagesProps) {
  const outer = use(Loaded);
  const language = chosen ?? outer.language;
  const added = use(loadCatalogue(source, language));

  const loaded = useMemo(() => {
    const messages = { ...outer.messages, ...added };
    return { language, messages, intl: createIntl({ locale: LOCALES[language], messages }, formatterCache) };
  }, [language, outer.messages, added]);

  return (
    <Loaded value={loaded}>
      <RawIntlProvider value={loaded.intl}>{children}</RawIntlProvider>
    </Loaded>
  );
}
