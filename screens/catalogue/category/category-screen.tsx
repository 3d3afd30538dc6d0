import type { ReactNode } from 'react';
import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { Column } from '../../../blocks/kit/ui/column';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { paths, type CategoryStep } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useQuery } from '../../../services/client';
import { useCategoryProducts } from '../../../services/client/other-server/category-list';
import type { Category } from '../../../services/contract/catalogue/categories';
import { FilteredList } from '../filtered-list/filtered-list';
import { ListSkeleton } from '../filtered-list/list-skeleton';
import { useFilteredList, useHasFilters, useKeptFilters } from '../filtered-list/use-filtered-list';
import { ChipLinks } from '../listing/chip-links';
import { ProductListing } from '../listing/product-listing';
import { useListingParams } from '../listing/use-listing';
import { MalformedLink, NotFound } from '../../shared/loading/screen-states';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { ShareRow } from '../share/share-row';
import { categoryCrumbs } from './category-crumbs';
import { classifyData } from './category-path';
import { useCategoryPath } from './use-category-path';

/** A link that names no category lists the whole catalogue. */
export default function CategoryScreen() {
  const t = useText();
  const query = useQuery();
  const linked = query.text('classifyData') ? query.json('classifyData', classifyData) : [];
  const classifyId = linked?.at(-1)?.classifyId ?? 0;
  const { tree, path, loading } = useCategoryPath(classifyId);

  if (!linked) return <MalformedLink />;
  if (tree && classifyId && path.length === 0) return <NotFound title={t('category.notFound')} />;
  // The names in the link are shown while the tree loads, or if it fails to load.
  return (
    <CategoryListing steps={tree ? path : linked} isTreeLoading={loading}>
      {tree && <Subcategories tree={tree} path={path} />}
    </CategoryListing>
  );
}

interface CategoryListingProps {
  steps: readonly CategoryStep[];
  /** The products wait for the subcategories above them, to avoid a layout shift. */
  isTreeLoading: boolean;
  children: ReactNode;
}

function CategoryListing({ steps, isTreeLoading, children }: CategoryListingProps) {
  const t = useText();
  const current = steps.at(-1);
  const title = current ? current.classifyName || t('category.title') : t('category.all');
  const hasFilters = useHasFilters();
  const scope = { classifyId: current?.classifyId };
  const params = useListingParams();
  const filtered = useFilteredList(hasFilters ? scope : undefined);
  const { products, filtersByPrice } = useCategoryProducts(
    hasFilters === false ? { ...scope, ...params } : undefined,
  );
  useDocumentTitle(title);

  return (
    <Column>
      <ShareRow page={current && { kind: 'category', id: current.classifyId }}>
        <Breadcrumbs trail={[...categoryCrumbs(steps.slice(0, -1)), { label: title }]} />
      </ShareRow>
      <SectionHeading as="h1" title={title}>
        {children}
      </SectionHeading>
      {isTreeLoading || hasFilters === undefined ? (
        <ListSkeleton />
      ) : hasFilters ? (
        <FilteredList state={filtered} />
      ) : (
        <ProductListing state={products} priceFilter={filtersByPrice} />
      )}
    </Column>
  );
}

/** Links to the current category's children, or to its siblings if it has none. */
function Subcategories({ tree, path }: { tree: readonly Category[]; path: readonly Category[] }) {
  const t = useText();
  const keptFilters = useKeptFilters();
  const current = path.at(-1);
  const above = current?.childs.length === 0 ? path.slice(0, -1) : path;
  const chips = (above.at(-1)?.childs ?? tree).map((category) => ({
    label: category.classifyName,
    image: category.classifyImage,
    href: paths.category([...above, category]) + keptFilters,
    current: category === current,
  }));
  return <ChipLinks inline label={t('category.subcategories')} chips={chips} />;
}
