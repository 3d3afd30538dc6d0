// Every screen but the home and custom pages is reached through this module, which is fetched when first needed.
import type { Language } from '../../../i18n';
import { CompareLayer } from '../../catalogue/compare-tray/compare-layer';
import { CutPasteWarning } from '../../shared/forms/cut-paste-warning';
import { routes } from './routes';
import { CurrentScreen } from './current-screen';
import { findRoute } from './route';

export function prefetchScreen(path: string, language: Language): Promise<unknown> {
  const route = findRoute(routes, path);
  return Promise.all([route?.frame?.load(language), route?.view.load(language)]);
}

export default function Router() {
  return (
    <>
      <CurrentScreen routes={routes} />
      <CompareLayer />
      <CutPasteWarning />
    </>
  );
}
