import { browsing } from 'virtual:catalogues';
import { useLocation } from 'wouter';
import { ROUTES } from '../../../engine/links/paths';
import { useAtomValue, useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import { comparedAtom } from './selection';

const tray = lazyView(() => import('./compare-tray'), [browsing]);

const ROUTES_WITH_TOGGLES: string[] = [ROUTES.search, ROUTES.category, ROUTES.store, ROUTES.product];

/** Fetches and shows the tray once something is chosen, on the screens where products can be chosen. */
export function CompareLayer() {
  const [path] = useLocation();
  const hasChosen = useAtomValue(comparedAtom).length > 0;
  const isShown = useCapability(Feature.comparison) && hasChosen && ROUTES_WITH_TOGGLES.includes(path);
  return isShown && <Lazy view={tray} props={{}} />;
}
