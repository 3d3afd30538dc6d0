import { useText } from '../../../i18n';
import { ActivityType } from '../../../services/contract/states';
import { Badge } from '../ui/badge';

const CAMPAIGN_NAMES: Record<number, string> = {
  [ActivityType.groupBuy]: 'kit.campaign.groupBuy',
  [ActivityType.shopSeckill]: 'kit.campaign.seckill',
  [ActivityType.platformSeckill]: 'kit.campaign.seckill',
  [ActivityType.shopDiscount]: 'kit.campaign.discount',
  [ActivityType.platformDiscount]: 'kit.campaign.discount',
  [ActivityType.bundle]: 'kit.campaign.bundle',
  [ActivityType.memberPrice]: 'kit.campaign.member',
  [ActivityType.contractPrice]: 'kit.campaign.contract',
};

/** Names the campaign that a product is in, if any. */
export function CampaignBadge({ activityType }: { activityType: number | undefined }) {
  const t = useText();
  const name = CAMPAIGN_NAMES[activityType ?? ActivityType.none];
  if (!name) return null;
  const isPersonal = activityType === ActivityType.memberPrice || activityType === ActivityType.contractPrice;
  return <Badge tone={isPersonal ? 'dark' : 'solid'}>{t(name)}</Badge>;
}
