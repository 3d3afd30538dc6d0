import { paths, type BlockProps } from '../../engine';
import { useText } from '../../i18n';
import { GroupBuyCard } from '../kit/campaign-cards';
import { Shelf } from '../kit/shelf';
import { layoutOf } from '../kit/shelf-fields';
import { useShownCampaign } from '../kit/use-shown-campaign';
import type block from './block';

export default function GroupList({ content, data, loading, refresh }: BlockProps<typeof block>) {
  const t = useText();
  const campaign = useShownCampaign(data, refresh);
  return (
    <Shelf
      heading={content.heading || campaign?.name || t('kit.campaign.groupBuy')}
      subheading={content.subheading}
      moreHref={content.showMore && campaign && paths.groupBuy(campaign.key)}
      schedule={campaign}
      layout={layoutOf(content)}
      products={campaign?.products}
      loading={loading}
      card={(product) => <GroupBuyCard product={product} />}
    />
  );
}
