import { ArrowRight, BadgePercent } from 'lucide-react';
import { paths, type BlockProps } from '../../engine';
import { useText } from '../../i18n';
import { Anchor } from '../kit/anchor';
import { BlockFrame } from '../kit/block-frame';
import { CampaignBanner } from '../kit/campaign-banner';
import { DiscountCard } from '../kit/campaign-cards';
import { Picture } from '../kit/picture';
import { ShelfCards } from '../kit/shelf';
import { useShownCampaign } from '../kit/use-shown-campaign';
import { VoluteMark } from '../kit/volute-mark';
import type block from './block';
import * as css from './discount-list.css';

const LAYOUT = { columns: 3 };

function ViewAllTile({ href, picture, count }: { href: string; picture: string; count: number }) {
  const t = useText();
  return (
    <Anchor href={href} className={css.tile}>
      {picture ? (
        <Picture src={picture} alt="" className={css.picture} />
      ) : (
        <VoluteMark className={css.mark} />
      )}
      <span className={css.caption}>
        <span>
          <span className={css.viewAll}>{t('kit.viewAll')}</span> {t('discountList.count', { count })}
        </span>
        <ArrowRight size={20} />
      </span>
    </Anchor>
  );
}

export default function DiscountList({ content, data, loading, refresh }: BlockProps<typeof block>) {
  const t = useText();
  const offer = useShownCampaign(data, refresh);
  if (!loading && !offer) return null;
  const kind = t('kit.campaign.discount');
  const title = content.heading || offer?.name;

  return (
    <BlockFrame content={content}>
      <CampaignBanner
        tone="accent"
        icon={BadgePercent}
        kind={kind}
        title={title}
        subtitle={content.subheading}
        schedule={offer}
      />
      {offer?.phase !== 'ended' && (
        <div className={css.layout}>
          <ShelfCards
            label={title || kind}
            layout={LAYOUT}
            products={offer?.products}
            card={(product) => <DiscountCard product={product} />}
          />
          {offer && (
            <ViewAllTile
              href={paths.discount(offer.key)}
              picture={content.moreBg}
              count={offer.products.length}
            />
          )}
        </div>
      )}
    </BlockFrame>
  );
}
