// The storefront's shell, from elements that work without scripts.
import { Languages, Menu, Search, ShoppingCart, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../../blocks/kit/theme/class-names';
import { ThemeScope } from '../../../blocks/kit/theme/theme-scope';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { buttonClass } from '../../../blocks/kit/ui/button';
import * as dropdown from '../../../blocks/kit/ui/dropdown.css';
import { VisuallyHidden } from '../../../blocks/kit/ui/visually-hidden';
import { paths as routes, ROUTES } from '../../../engine/links/paths';
import { LANGUAGE_NAMES, LANGUAGES, LOCALES, useLanguage, useText, type Translations } from '../../../i18n';
import { useSiteText } from '../../../services/client';
import { homePath, searchPath } from '../../../services/contract/site/page-renderer';
import { NavigationBar } from '../../app/shell/category-nav';
import * as nav from '../../app/shell/category-nav.css';
import { Footer } from '../../app/shell/footer';
import { Brand } from '../../app/shell/brand';
import * as header from '../../app/shell/header.css';
import { NarrowMenuLinks } from '../../app/shell/narrow-menu-links';
import * as search from '../../app/shell/search-box.css';
import { skipLink } from '../../app/shell/shell.css';
import { Tips } from '../../app/shell/tips';
import * as topBar from '../../app/shell/top-bar.css';
import { useCategoryTree } from '../../catalogue/category/use-category-path';
import * as frame from '../../shared/layout/app-frame.css';
import { storefrontHref } from '../routes';
import * as css from './public-shell.css';

/** A language that lacks this page offers its home page. */
function LanguageMenu({ paths }: { paths: Translations }) {
  const t = useText();
  const current = useLanguage();
  return (
    <details className={css.languages}>
      <summary className={cx(topBar.control, css.language)}>
        <Languages size={15} />
        <VisuallyHidden>{t('shell.language')} </VisuallyHidden>
        {LANGUAGE_NAMES[current]}
      </summary>
      <div className={dropdown.panel}>
        {LANGUAGES.map((language) => (
          <a
            key={language}
            href={paths[language] ?? homePath(language)}
            lang={LOCALES[language]}
            hrefLang={LOCALES[language]}
            className={dropdown.item}
            aria-current={language === current}
          >
            {LANGUAGE_NAMES[language]}
          </a>
        ))}
      </div>
    </details>
  );
}

function SearchForm() {
  const t = useText();
  return (
    <form data-native role="search" action={searchPath(useLanguage())} className={search.box}>
      <select name="searchVal" aria-label={t('shell.search.scope')} className={search.scope}>
        <option value="product">{t('shell.search.products')}</option>
        <option value="shop">{t('shell.search.shops')}</option>
      </select>
      <input
        name="keyword"
        aria-label={t('shell.search')}
        placeholder={t('shell.search.productHint')}
        enterKeyHint="search"
        className={search.input}
      />
      <button type="submit" aria-label={t('shell.search')} className={search.submit}>
        <Search size={19} />
      </button>
    </form>
  );
}

/** It has two levels. A category's own page links to those below. */
function CategoryMenu() {
  const t = useText();
  const { data: roots = [] } = useCategoryTree();
  return (
    <details className={css.categories}>
      <summary aria-label={t('shell.categories.all')} className={cx(nav.trigger, css.summary)}>
        <Menu size={18} />
        <span className={nav.triggerText}>{t('shell.categories.all')}</span>
      </summary>
      <div className={nav.panel}>
        <NarrowMenuLinks />
        <ul className={css.roots}>
          {roots.map((root) => (
            <li key={root.classifyId}>
              <Anchor href={routes.category([root])} className={css.root}>
                {root.classifyName}
              </Anchor>
              {root.childs.map((child) => (
                <Anchor key={child.classifyId} href={routes.category([child])} className={css.child}>
                  {child.classifyName}
                </Anchor>
              ))}
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}

interface PublicShellProps {
  route: string;
  paths: Translations;
  children: ReactNode;
}

export function PublicShell({ route, paths, children }: PublicShellProps) {
  const t = useText();
  const { tagline } = useSiteText();
  return (
    <ThemeScope>
      <div className={frame.shell}>
        <header>
          <a href="#content" className={cx(buttonClass(), skipLink)}>
            {t('shell.skip')}
          </a>
          <div className={topBar.bar}>
            <div className={topBar.row}>
              <Brand className={header.phoneBrand} />
              <p className={topBar.tagline}>{tagline}</p>
              <LanguageMenu paths={paths} />
              <div className={topBar.account}>
                {/* Any protected screen opens the login dialog. */}
                <Anchor href={ROUTES.profile} className={topBar.strong}>
                  <UserRound size={15} />
                  {t('shell.logIn')}
                </Anchor>
              </div>
            </div>
          </div>
          <div className={header.header}>
            <div className={header.grid}>
              <Brand />
              <SearchForm />
              <div className={header.tools}>
                <a href={storefrontHref(route)} className={buttonClass()}>
                  <ShoppingCart size={18} />
                  {t('public.openStorefront')}
                </a>
              </div>
              <CategoryMenu />
              <NavigationBar />
            </div>
          </div>
          <Tips />
        </header>
        <main id="content" className={frame.main}>
          {children}
        </main>
        <Footer />
      </div>
    </ThemeScope>
  );
}
