import { use, useEffect, useState, type ReactNode } from 'react';
import { ThemeScope } from '../../blocks/kit/theme/theme-scope';
import { Toaster } from '../../blocks/kit/ui/toast';
import { useText } from '../../i18n';
import { useCutPasteWarning } from '../../screens/shared/forms/cut-paste-warning';
import { createEnvironment, EnvironmentProvider, languageAtom, marketAtom } from '../../services/client';
import { mallConnection } from '../environment/connection';
import { editorLanguage, useToolbar } from '../environment/toolbar';
import { staffTransport } from './staff/staff-transport';

function CutPasteWarning() {
  const t = useText();
  useCutPasteWarning((max) => t('editor.pasteCut', { max }));
  return null;
}

/**
 * The environment of the editor's own panels and dialogs, which call the mall as staff. Unlike a preview's, it
 * outlives a change in the toolbar. It is no `KitRoot`, since the preview needs one of its own in its frame.
 */
export function WorkbenchEnvironment({ market, children }: { market?: string; children: ReactNode }) {
  const { transport, clock, settings } = use(mallConnection());
  const toolbar = useToolbar();
  const language = editorLanguage(toolbar.language);
  const marketCode = market || toolbar.market;

  const [environment] = useState(() => {
    const made = createEnvironment({ transport: staffTransport(transport), clock, settings });
    made.store.set(languageAtom, language);
    made.store.set(marketAtom, { marketCode });
    return made;
  });
  useEffect(() => environment.store.set(languageAtom, language), [environment, language]);
  useEffect(() => environment.store.set(marketAtom, { marketCode }), [environment, marketCode]);

  return (
    <EnvironmentProvider environment={environment}>
      <ThemeScope>{children}</ThemeScope>
      <CutPasteWarning />
      <Toaster />
    </EnvironmentProvider>
  );
}
