import { Truck, Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Callout } from '../../../blocks/kit/ui/callout';
import { CampaignBadge } from '../../../blocks/kit/commerce/campaign-badge';
import { TextField } from '../../../blocks/kit/forms/field';
import { field, label } from '../../../blocks/kit/forms/field.css';
import { Panel } from '../../../blocks/kit/ui/panel';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useMoney } from '../../../services/client';
import type { SettlementShop } from '../../../services/contract/trade/checkout';
import type { Line } from '../../../services/contract/trade/lines';
import { stack } from '../../shared/layout/layout.css';
import { lineTotal } from '../cart/cart-rules';
import { LineItem } from '../lines/line-item';
import { LongLines } from '../lines/long-lines';
import { ListPriceChoice } from '../cart/list-price-choice';
import { usePrecision } from '../lines/use-precision';
import * as css from './checkout.css';
import { CouponOptions } from './coupon-options';

const MAX_REMARK_LENGTH = 200;

interface OrderLineProps {
  line: Line;
  dense: boolean;
  promotions?: string[];
  onListPrice: (skuId: number, chosen: boolean) => void;
}

function OrderLine({ line, dense, promotions = [], onListPrice }: OrderLineProps) {
  const money = useMoney();
  const precision = usePrecision();
  return (
    <li className={css.line}>
      <LineItem line={line} dense={dense}>
        {promotions.length === 0 && <CampaignBadge activityType={line.activityType} />}
        {promotions.map((caption) => (
          <Badge key={caption} tone="sale" className={css.promotion}>
            {caption}
          </Badge>
        ))}
        <ListPriceChoice line={line} onChange={(chosen) => onListPrice(line.skuId, chosen)} />
      </LineItem>
      <p className={css.amounts}>
        <span className={muted}>{`${money(line.price)} × ${line.number} ${line.unit}`.trim()}</span>{' '}
        <strong>{money(lineTotal(line, precision))}</strong>
      </p>
    </li>
  );
}

function Freight({ shop, hasAddress }: { shop: SettlementShop; hasAddress: boolean }) {
  const t = useText();
  const money = useMoney();
  const { distributionName, distributionPrice } = shop.distribution;
  if (shop.regionNeeded) return <Callout tone="danger">{t('checkout.regionNeeded')}</Callout>;
  if (shop.receiveNotMatch) return <Callout tone="danger">{t('checkout.undeliverable')}</Callout>;
  if (shop.exWorks) {
    return (
      <p className={css.freight}>
        <Warehouse size={18} />
        {t('checkout.exWorks.detail')}
      </p>
    );
  }
  return (
    <p className={css.freight}>
      <Truck size={18} />
      {hasAddress ? distributionName || t('checkout.freight') : t('checkout.freight.needsAddress')}{' '}
      {hasAddress && <strong className={css.freightPrice}>{money(distributionPrice)}</strong>}
    </p>
  );
}

interface ShopOrderProps extends Pick<OrderLineProps, 'onListPrice'> {
  shop: SettlementShop;
  hasAddress: boolean;
  remark: string;
  onRemark: (remark: string) => void;
  onCoupon: (id: number) => void;
  /** These notes appear below the order's lines. */
  children: ReactNode;
}

/** Draws one shop's part of the checkout, which becomes a separate order. */
export function ShopOrder(props: ShopOrderProps) {
  const { shop, hasAddress, remark, onRemark, onCoupon, onListPrice, children } = props;
  const t = useText();
  return (
    <Panel title={shop.shopName} aria-label={shop.shopName}>
      <div className={stack}>
        <LongLines lines={shop.skus} pageName={`page${shop.shopId}`}>
          {(line, dense) => (
            <OrderLine
              key={line.skuId}
              line={line}
              dense={dense}
              promotions={shop.skuDiscountInfoMap[line.skuId]}
              onListPrice={onListPrice}
            />
          )}
        </LongLines>
        {children}
        <Freight shop={shop} hasAddress={hasAddress} />
        {shop.shopCoupons.length > 0 && (
          <div className={field}>
            <h3 className={label}>{t('checkout.shopCoupon')}</h3>
            <CouponOptions
              label={t('checkout.shopCoupon')}
              coupons={shop.shopCoupons}
              idOf={({ id }) => id}
              appliedId={shop.breakdown.id}
              onChoose={onCoupon}
            />
          </div>
        )}
        <TextField
          label={t('checkout.remark')}
          placeholder={t('checkout.remark.example')}
          maxLength={MAX_REMARK_LENGTH}
          value={remark}
          onChange={({ target }) => onRemark(target.value)}
        />
      </div>
    </Panel>
  );
}
