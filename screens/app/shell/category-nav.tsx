import { Menu } from 'lucide-react';
import { browsing } from 'virtual:catalogues';
import { useLocation } from 'wouter';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { SkeletonLines } from '../../../blocks/kit/ui/skeleton';
import { ErrorMessage } from '../../../blocks/kit/ui/state-message';
import { useDisclosure } from '../../../blocks/kit/ui/use-disclosure';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useApi, useQuery } from '../../../services/client';
import { getFirstClassify } from '../../../services/contract/catalogue/categories';
import { request } from '../../../services/contract/endpoint';
import { int, list, object } from '../../../services/contract/wire';
import { QuickOrderLink } from '../../buying/quick-order/quick-order-link';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import * as css from './category-nav.css';
import { MenuLinks } from './menu-links';

const categoryTree = lazyView(() => import('./category-tree'), [browsing]);
const categoryPath = list(object({ classifyId: int }));

export function AllCategories() {
  const t = useText();
  const { open, close, root, trigger } = useDisclosure({ onHover: true });
  const pending = (
    <div className={css.waiting}>
      <SkeletonLines count={5} />
    </div>
  );
  return (
    <div {...root} className={css.menu}>
      <button {...trigger} aria-label={t('shell.categories.all')} className={css.trigger}>
        <Menu size={18} />
        <span className={css.triggerText}>{t('shell.categories.all')}</span>
      </button>
      {open && (
        <div className={css.panel}>
          <Lazy
            view={categoryTree}
            props={{ pending, onChoose: close }}
            pending={pending}
            failure={(retry, error) => <ErrorMessage compact error={error} onRetry={retry} />}
          />
        </div>
      )}
    </div>
  );
}

export function NavigationBar() {
  const t = useText();
  const [path] = useLocation();
  const currentRoot = useQuery().json('classifyData', categoryPath)?.[0];
  const { data: roots = [] } = useApi(request(getFirstClassify));
  return (
    <div className={css.bar}>
      <nav aria-label={t('shell.categories')} className={css.links}>
        <Anchor href={paths.home()} aria-current={path === paths.home()} className={css.link}>
          {t('kit.home')}
        </Anchor>
        {roots.map((root) => (
          <Anchor
            key={root.classifyId}
            href={paths.category([root])}
            aria-current={root.classifyId === currentRoot?.classifyId}
            className={css.link}
          >
            {root.classifyName}
          </Anchor>
        ))}
      </nav>
      <MenuLinks menu="header" className={css.addedLink} />
      <QuickOrderLink className={css.quickOrder} />
    </div>
  );
}
