import { paths, type BlockProps } from '../../engine';
import { useText } from '../../i18n';
import { BundleCard } from '../kit/bundle-card';
import { BundleTiers } from '../kit/bundle-tiers';
import { Shelf } from '../kit/shelf';
import { layoutOf } from '../kit/shelf-fields';
import { useShownCampaign } from '../kit/use-shown-campaign';
import type block from './block';

export default function PriceList({ content, page, data, loading, refresh }: BlockProps<typeof block>) {
  const t = useText();
  const bundles = data?.map((bundle) => ({ ...bundle, products: bundle.composeProducts }));
  const bundle = useShownCampaign(bundles, refresh);
  return (
    <Shelf
      heading={content.heading || bundle?.composeName || t('kit.campaign.bundle')}
      subheading={content.subheading}
      moreHref={content.showMore && page.kind === 'store' && paths.bundle(page.shopId)}
      schedule={bundle}
      layout={layoutOf(content)}
      products={bundle?.products}
      loading={loading}
      card={(product) => <BundleCard product={product} rule={bundle?.rules[0]} />}
    >
      {bundle && <BundleTiers rules={bundle.rules} />}
    </Shelf>
  );
}
