import { createContext, use, useMemo, type ReactNode } from 'react';
import { createIntl, createIntlCache, RawIntlProvider } from 'react-intl';
import type { Catalogue, CatalogueSource } from './catalogue';
import { DEFAULT_LANGUAGE, LOCALES, type Language } from './languages';

const formatterCache = createIntlCache();
type Import = CatalogueSource[Language];

const loading = new Map<Import, Promise<Catalogue>>();

function track(imported: ReturnType<Import>): Promise<Catalogue> {
  const catalogue: Promise<Catalogue> = imported.then(({ default: value }) => {
    // React reads these two, and then draws at once instead of suspending for a tick.
    void Object.assign(catalogue, { status: 'fulfilled', value });
    return value;
  });
  return catalogue;
}

/** Starts loading a bundle, once. If an earlier attempt failed, `retry` makes the next one. */
export function loadCatalogue(
  source: CatalogueSource,
  language: Language,
  retry?: (load: Import, lastError: unknown) => ReturnType<Import>,
): Promise<Catalogue> {
  const load = source[language];
  const earlier = loading.get(load);
  const catalogue = earlier ?? track(load());
  loading.set(load, catalogue);
  if (!earlier || !retry) return catalogue;

  return earlier.catch((error: unknown) => {
    const retried = track(retry(load, error));
    loading.set(load, retried);
    return retried;
  });
}

const MessagesContext = createContext<{ language: Language; messages: Catalogue }>({
  language: DEFAULT_LANGUAGE,
  messages: {},
});

export const useLanguage = (): Language => use(MessagesContext).language;

interface MessagesProps {
  source: CatalogueSource;
  /** The outermost provider needs this, and nested ones inherit it. */
  language?: Language;
  children: ReactNode;
}

/** Adds a bundle to the messages that its children can use, and suspends until it has loaded. */
export function Messages({ source, language: chosen, children }: MessagesProps) {
  const inherited = useLanguage();
  const language = chosen ?? inherited;
  return (
    <AddedMessages added={use(loadCatalogue(source, language))} language={language}>
      {children}
    </AddedMessages>
  );
}

/** Like `Messages`, for messages that are loaded already. */
export function AddedMessages({
  added,
  language,
  children,
}: {
  added: Catalogue;
  language: Language;
  children: ReactNode;
}) {
  const outer = use(MessagesContext);
  const loaded = useMemo(() => {
    const messages = { ...outer.messages, ...added };
    // By default, a production build shows a missing message's key and reports nothing.
    const intl = createIntl({ locale: LOCALES[language], messages, onError: console.error }, formatterCache);
    return { language, messages, intl };
  }, [language, outer.messages, added]);

  return (
    <MessagesContext value={loaded}>
      <RawIntlProvider value={loaded.intl}>{children}</RawIntlProvider>
    </MessagesContext>
  );
}
