import { useDeferredValue, useRef } from 'react';
import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { Column } from '../../../blocks/kit/ui/column';
import { Loading } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { Skeleton, SkeletonLines } from '../../../blocks/kit/ui/skeleton';
import { useNearViewport } from '../../../engine/render/use-near-viewport';
import { categoryCrumbs } from '../category/category-crumbs';
import { useCategoryPath } from '../category/use-category-path';
import { CompareToggle } from '../compare-tray/compare-toggle';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { ShareRow } from '../share/share-row';
import { Gallery } from './gallery/gallery';
import { picture } from './gallery/gallery.css';
import { Coupons } from './offer/coupons';
import { Offer } from './offer/offer';
import * as css from './product-page.css';
import { ProductTabs } from './product-tabs';
import { Purchase } from './purchase/purchase';
import { Recommended } from './recommended';
import { Documents } from './spares/documents';
import { Fitment } from './spares/fitment';
import { Performance } from './spares/performance';
import { PumpParts, PumpPartsShortcut } from './spares/pump-parts';
import type { ChosenSku } from './selection/specification';
import { SpecificationPicker } from './specification-picker';
import { Summary } from './summary';

/** This margin is smaller than a canvas's, which on a phone would cover most of this page. */
const LOOK_AHEAD = '40% 0px';

export function ProductPage(chosen: ChosenSku) {
  const { product } = chosen;
  const { path } = useCategoryPath(product.classifyId);
  const crumbs = categoryCrumbs(path);
  const partsSection = useRef<HTMLElement>(null);
  // The sections below the purchase controls render at low priority, after the first paint and when near the
  // viewport.
  const [isRestNear, placeholder] = useNearViewport(false, LOOK_AHEAD);
  const showsRest = useDeferredValue(isRestNear);
  useDocumentTitle(product.productName);

  return (
    <Column>
      <div className={css.crumbs}>
        <ShareRow page={product.shelveState ? { kind: 'product', id: product.productId } : undefined}>
          <Breadcrumbs trail={[...crumbs, { label: product.productName }]} />
        </ShareRow>
      </div>
      <div className={css.sections}>
        <Panel className={css.overview}>
          <Gallery key={chosen.sku.image} {...chosen} />
          <div className={css.buying}>
            <Summary
              {...chosen}
              category={crumbs.at(-1)}
              tools={<CompareToggle product={{ ...chosen.sku, productName: product.productName }} />}
            />
            <Offer {...chosen} />
            <Coupons {...chosen} />
            <SpecificationPicker {...chosen} />
            <Purchase {...chosen} />
            {showsRest ? (
              <>
                <Fitment {...chosen} />
                <PumpPartsShortcut productId={product.productId} section={partsSection} />
                <Documents productId={product.productId} />
              </>
            ) : (
              <div ref={placeholder} />
            )}
          </div>
        </Panel>
        {showsRest ? (
          <>
            <ProductTabs {...chosen} />
            <Performance product={product} />
            <PumpParts productId={product.productId} section={partsSection} />
            <Recommended product={product} />
          </>
        ) : (
          <div ref={placeholder}>
            <Loading>
              <Skeleton height={480} />
            </Loading>
          </div>
        )}
      </div>
    </Column>
  );
}

export function ProductSkeleton() {
  return (
    <Column>
      <div className={css.crumbSpace} />
      <Panel className={css.overview}>
        <Skeleton ratio={1} className={picture} />
        <div className={css.buying}>
          <Skeleton width="70%" height={40} />
          <SkeletonLines />
          <SkeletonLines height={72} />
        </div>
      </Panel>
    </Column>
  );
}
