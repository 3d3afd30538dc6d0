import { Anchor } from '../../../../blocks/kit/ui/anchor';
import { useTierText } from '../../../../blocks/kit/offers/bundle-tiers';
import * as bundle from '../../../../blocks/kit/offers/bundle-tiers.css';
import { CampaignBadge } from '../../../../blocks/kit/commerce/campaign-badge';
import { Countdown } from '../../../../blocks/kit/offers/countdown';
import { Price, PriceWithheld, useSeesPrices } from '../../../../blocks/kit/commerce/price';
import { paths } from '../../../../engine/links/paths';
import { useText } from '../../../../i18n';
import { useMoney, useRefresh } from '../../../../services/client';
import { ActivityType } from '../../../../services/contract/states';
import { getProduct, type ProductSku } from '../../../../services/contract/catalogue/products';
import { useTaxNote } from '../../../shared/lines/tax-text';
import { isGroupBuy, isUpcoming, blockerOf } from '../selection/purchase-rules';
import type { ChosenSku } from '../selection/specification';
import * as css from './offer.css';

/** Shows the chosen sku's price and the promotion that applies to it. */
export function Offer({ product, sku }: ChosenSku) {
  const t = useText();
  const seesPrices = useSeesPrices();
  const tax = useTaxNote()(product.tax);
  const blocker = blockerOf(product, sku);
  if (blocker === 'delisted' || blocker === 'notInMarket') return null;

  return (
    <div className={css.offer}>
      {sku.activityType !== ActivityType.none && <Campaign sku={sku} />}
      <div className={css.body}>
        {seesPrices ? (
          <p className={css.price} aria-live="polite">
            <Price amount={sku.price} original={sku.originalPrice} size="lg" />{' '}
            <span className={css.note}>
              {t(isGroupBuy(sku) ? 'product.price.inGroup' : 'product.price.each')}
            </span>
          </p>
        ) : (
          <PriceWithheld />
        )}
        {seesPrices && tax && <p className={css.note}>{tax}</p>}
        <Terms sku={sku} />
        {sku.activityType === ActivityType.bundle && <Bundle product={product} sku={sku} />}
      </div>
    </div>
  );
}

function Campaign({ sku }: { sku: ProductSku }) {
  const refresh = useRefresh();
  const { startTime, endTime } = sku;
  return (
    <div className={css.campaign}>
      <p className={css.campaignName}>
        <CampaignBadge activityType={sku.activityType} /> {sku.activityName}
      </p>
      <Countdown
        schedule={{ startTime, endTime, phase: isUpcoming(sku) ? 'upcoming' : 'running' }}
        onChange={() => void refresh(getProduct)}
      />
    </div>
  );
}

function Terms({ sku }: { sku: ProductSku }) {
  const t = useText();
  const money = useMoney();
  const showsComingPrice = useSeesPrices() && isUpcoming(sku) && sku.upcomingPrice > 0;
  const terms = [
    showsComingPrice && t('product.price.upcoming', { price: money(sku.upcomingPrice) }),
    sku.person > 0 && t('campaign.groupSize', { size: sku.person }),
    sku.surplusNumber > 0 && t('campaign.left', { left: sku.surplusNumber, total: sku.total }),
    sku.limitNumber > 0 && t('product.limit.perBuyer', { max: sku.limitNumber }),
  ].filter(Boolean);
  return terms.length > 0 && <p className={css.note}>{terms.join(' · ')}</p>;
}

function Bundle({ product, sku }: ChosenSku) {
  const t = useText();
  const tierText = useTierText();
  return (
    <div className={css.bundle}>
      {sku.rules.map((rule) => (
        <span key={rule.number} className={bundle.tier}>
          {tierText(rule)}
        </span>
      ))}
      <Anchor href={paths.bundle(product.shopId)} className={css.link}>
        {t('product.bundle.others')}
      </Anchor>
    </div>
  );
}
