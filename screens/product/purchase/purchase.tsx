import { useState } from 'react';
import { Callout } from '../../../blocks/kit/callout';
import { useSeesPrices } from '../../../blocks/kit/price';
import { QuantityInput } from '../../../blocks/kit/quantity-input';
import { useText } from '../../../i18n';
import { LabelledRow } from '../labelled-row';
import { isGroupBuy, limitAtOfferPrice, obstacleTo, quantityLimitOf } from '../purchase-rules';
import type { ChosenSku } from '../specification';
import { keyOf } from '../use-product';
import { BuyButtons } from './buy-buttons';
import { GroupBuy } from './group-buy';
import * as css from './purchase.css';

const OBSTACLES = {
  delisted: 'product.delisted',
  notInMarket: 'product.notInMarket',
  soldOut: 'product.soldOut',
};

const LIMITS = {
  stock: 'kit.quantity.most',
  quota: 'product.limit.quota',
  perBuyer: 'product.limit.perBuyer',
};

/** Quantity, stock and the ways to buy. */
export function Purchase({ product, sku }: ChosenSku) {
  const t = useText();
  const mayOrder = useSeesPrices();
  const [wanted, setWanted] = useState(1);

  const obstacle = obstacleTo(product, sku);
  if (obstacle) {
    return (
      <Callout tone="warning" role="status">
        {t(OBSTACLES[obstacle])}
      </Callout>
    );
  }

  const { max, cause } = quantityLimitOf(sku);
  const purchase = { ...keyOf({ product, sku }), number: Math.min(wanted, max) };
  const inGroup = limitAtOfferPrice(sku);
  const groupRefusal =
    purchase.number > inGroup.max ? t(LIMITS[inGroup.cause], { max: inGroup.max }) : undefined;

  return (
    <>
      <LabelledRow label={t('kit.quantity')}>
        <div className={css.quantity}>
          <QuantityInput
            value={purchase.number}
            max={max}
            maxReason={t(LIMITS[cause], { max })}
            onChange={setWanted}
          />
          {sku.stockNumber > 0 && (
            <span className={css.stock}>{t('product.stock', { count: sku.stockNumber })}</span>
          )}
          {sku.leadTimeDays > 0 && (
            <span className={css.leadTime}>
              {t(purchase.number > sku.stockNumber ? 'kit.madeToOrder' : 'product.moreMadeToOrder', {
                days: sku.leadTimeDays,
              })}
            </span>
          )}
        </div>
      </LabelledRow>
      {isGroupBuy(sku) && (
        <GroupBuy sku={sku} purchase={purchase} disabled={!mayOrder} refusal={groupRefusal} />
      )}
      <BuyButtons sku={sku} purchase={purchase} disabled={!mayOrder} />
      {!mayOrder && <p className={css.note}>{t('product.approvedOnly')}</p>}
    </>
  );
}
