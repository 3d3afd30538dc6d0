import { ArrowRight, Zap } from 'lucide-react';
import { paths, type BlockProps } from '../../engine';
import { useText } from '../../i18n';
import { ButtonLink } from '../kit/button';
import { CampaignBanner } from '../kit/campaign-banner';
import { SeckillCard } from '../kit/campaign-cards';
import { Column } from '../kit/column';
import { ShelfCards } from '../kit/shelf';
import { shelf } from '../kit/shelf.css';
import { useShownCampaign } from '../kit/use-shown-campaign';
import type block from './block';
import * as css from './spike-list.css';

const LAYOUT = { columns: 3 };

export default function SpikeList({ content, data, loading, refresh }: BlockProps<typeof block>) {
  const t = useText();
  const sale = useShownCampaign(data, refresh);
  if (!loading && !sale) return null;
  const isOpen = sale?.phase !== 'ended';

  return (
    <Column className={shelf}>
      <div className={isOpen ? css.layout : undefined}>
        <CampaignBanner
          icon={Zap}
          kind={t('kit.campaign.seckill')}
          title={content.heading || sale?.name}
          subtitle={content.subheading}
          schedule={sale}
          upright={isOpen}
        >
          {sale && isOpen && (
            <ButtonLink
              variant="secondary"
              icon={ArrowRight}
              href={paths.seckill(sale.key)}
              className={css.more}
            >
              {t('kit.viewAll')}
            </ButtonLink>
          )}
        </CampaignBanner>
        {isOpen && (
          <ShelfCards
            layout={LAYOUT}
            products={sale?.products}
            card={(product) => <SeckillCard product={product} />}
          />
        )}
      </div>
    </Column>
  );
}
