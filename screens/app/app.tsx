import { useLayoutEffect } from 'react';
import type { Registry } from '../../engine/registry';
import { LOCALES, useLanguage } from '../../i18n';
import { useEnvironment } from '../../services/client';
import { RegistryContext } from '../../blocks/kit/registry-context';
import { usePrefetchOnIntent } from './routing/prefetch';
import { Screen } from './routing/screen';
import { useScrollAndFocusReset } from './routing/use-scroll-and-focus-reset';
import { survivePageTranslation } from './shell/page-translation';
import { Shell } from './shell/shell';

function useDocumentLanguage(): void {
  const { portal } = useEnvironment();
  const language = useLanguage();
  // The language decides the fonts, so setting it after the paint would lay out the whole page twice.
  useLayoutEffect(
    () => portal.ownerDocument.documentElement.setAttribute('lang', LOCALES[language]),
    [portal, language],
  );
}

/** The storefront's root component. It needs an `EnvironmentProvider` around it. */
export function App({ registry }: { registry: Registry }) {
  const { portal } = useEnvironment();
  useLayoutEffect(() => survivePageTranslation(portal.ownerDocument), [portal]);
  useDocumentLanguage();
  useScrollAndFocusReset();
  usePrefetchOnIntent();
  return (
    <RegistryContext value={registry}>
      <Shell>
        <Screen />
      </Shell>
    </RegistryContext>
  );
}
