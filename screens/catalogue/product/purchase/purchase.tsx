import { useState } from 'react';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Checkbox } from '../../../../blocks/kit/forms/choice';
import { useSeesPrices } from '../../../../blocks/kit/commerce/price';
import { SalesUnitNote } from '../../../../blocks/kit/commerce/sales-unit-note';
import { QuantityInput } from '../../../../blocks/kit/forms/quantity-input';
import { useText } from '../../../../i18n';
import { useMoney } from '../../../../services/client';
import { RequestQuotationLink } from '../../../shared/quotations/request-link';
import { quantityLimits } from '../../../../services/contract/catalogue/sales-unit';
import { LabelledRow } from '../layout/labelled-row';
import {
  isGroupBuy,
  limitAtOfferPrice,
  mayDeclineOffer,
  blockerOf,
  quantityLimitOf,
  quantityWithin,
  stockLimit,
} from '../selection/purchase-rules';
import type { ChosenSku } from '../selection/specification';
import { keyOf } from '../selection/use-product';
import { BuyButtons } from './buy-buttons';
import { GroupBuy } from './group-buy';
import { PriceBreaks } from './price-breaks';
import * as css from './purchase.css';

const BLOCKER_MESSAGES = {
  delisted: 'product.delisted',
  notInMarket: 'product.notInMarket',
  soldOut: 'product.soldOut',
};

const LIMITS = {
  stock: 'kit.quantity.most',
  quota: 'product.limit.quota',
  perBuyer: 'product.limit.perBuyer',
};

/** Shows the quantity, the stock and the buttons for buying. */
export function Purchase({ product, sku }: ChosenSku) {
  const t = useText();
  const mayOrder = useSeesPrices();
  const [wanted, setWanted] = useState(1);
  const [declinedSkuId, setDeclinedSkuId] = useState(0);
  const money = useMoney();

  const quotationLink = (number: number) => (
    <RequestQuotationLink
      fullWidth
      variant="soft"
      source={{ productId: product.productId, skuId: sku.skuId, number }}
    />
  );
  const blocker = blockerOf(product, sku);
  if (blocker) {
    return (
      <>
        <Callout tone="warning" role="status">
          {t(BLOCKER_MESSAGES[blocker])}
        </Callout>
        {blocker !== 'delisted' && quotationLink(sku.minNumber || 1)}
      </>
    );
  }

  const atListPrice = mayDeclineOffer(sku) && declinedSkuId === sku.skuId;
  const { max, cause } = atListPrice ? stockLimit(sku) : quantityLimitOf(sku);
  const purchase = {
    ...keyOf({ product, sku }),
    number: quantityWithin(sku, wanted, max),
    ifListPrice: atListPrice ? 1 : undefined,
  };
  const inGroup = limitAtOfferPrice(sku);
  const groupRefusal =
    purchase.number > inGroup.max ? t(LIMITS[inGroup.cause], { max: inGroup.max }) : undefined;

  return (
    <>
      <PriceBreaks {...{ sku, atListPrice, max }} quantity={purchase.number} onChoose={setWanted} />
      <LabelledRow label={t('kit.quantity')}>
        <div className={css.quantity}>
          <QuantityInput
            value={purchase.number}
            {...quantityLimits(sku)}
            max={max}
            maxReason={t(LIMITS[cause], { max })}
            onChange={setWanted}
          />
          {sku.unit && <span>{sku.unit}</span>}
          <SalesUnitNote rule={sku} />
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
      {mayDeclineOffer(sku) && (
        <Checkbox
          label={t('product.listPrice', { price: money(sku.listPrice) })}
          checked={atListPrice}
          onChange={({ target }) => setDeclinedSkuId(target.checked ? sku.skuId : 0)}
        />
      )}
      {isGroupBuy(sku) && (
        <GroupBuy sku={sku} purchase={purchase} disabled={!mayOrder} refusal={groupRefusal} />
      )}
      <BuyButtons sku={sku} purchase={purchase} disabled={!mayOrder} />
      {quotationLink(purchase.number)}
      {!mayOrder && <p className={css.note}>{t('product.approvedOnly')}</p>}
    </>
  );
}
