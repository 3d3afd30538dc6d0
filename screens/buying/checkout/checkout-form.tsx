import { useState } from 'react';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Loading } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { ErrorMessage } from '../../../blocks/kit/ui/state-message';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { BEST_COUPONS, withPlatformCoupon, withShopCoupon } from '../../../services/client/coupon-choices';
import type { Address } from '../../../services/contract/people/addresses';
import { PaymentMode } from '../../../services/contract/trade/payment';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { TwoColumnSkeleton } from '../../shared/layout/two-column-skeleton';
import { twoColumns, stack } from '../../shared/layout/layout.css';
import { useAccountPayment } from '../invoices/on-account-choice';
import { usePaymentMethods } from '../payment/payment-methods';
import { AddressChoice } from './address-choice';
import { ShortDeadline } from './deadlines';
import { OrderSummary } from './order-summary';
import { PaymentDetails } from './payment-details';
import { PlatformCoupons } from './platform-coupons';
import { withListPrices, type ListPriceChoices, type OrderDetails, type Purchase } from './purchase';
import { ShopOrder } from './shop-order';
import { UnavailableLines } from './unavailable-lines';
import { useSettlement } from './use-settlement';

const defaultAddressOf = (addresses: readonly Address[]) =>
  addresses.find(({ ifDefault }) => ifDefault) ?? addresses[0];

export function CheckoutForm({ purchase, addresses }: { purchase: Purchase; addresses: readonly Address[] }) {
  const t = useText();
  const [chosenId, setChosenId] = useState<number>();
  const [coupons, setCoupons] = useState(BEST_COUPONS);
  const [listPrices, setListPrices] = useState<ListPriceChoices>({});
  const [paymentMode = PaymentMode.weChat] = usePaymentMethods().wallets;
  const [details, setDetails] = useState<OrderDetails>({ remarks: {}, purchaseOrderNumber: '', paymentMode });
  const address = addresses.find(({ receiveId }) => receiveId === chosenId) ?? defaultAddressOf(addresses);
  const state = useSettlement(withListPrices(purchase, listPrices), address?.receiveId, coupons);
  const { data: settlement, error } = state;
  const account = useAccountPayment(settlement?.breakdown.payable ?? 0, purchase.kind !== 'group');
  const backHref = purchase.kind === 'cart' ? CART_PATH : paths.product(purchase.item);
  const changeDetails = (changes: Partial<OrderDetails>) => setDetails({ ...details, ...changes });
  const chooseListPrice = (skuId: number, chosen: boolean) =>
    setListPrices({ ...listPrices, [skuId]: chosen });

  if (!settlement && error) {
    return (
      <Panel>
        <ErrorMessage title={t('checkout.failed')} error={error} onRetry={state.refresh} />
        <ButtonLink href={backHref} variant="ghost" fullWidth>
          {t('checkout.change')}
        </ButtonLink>
      </Panel>
    );
  }
  if (!settlement) {
    return (
      <Loading>
        <TwoColumnSkeleton />
      </Loading>
    );
  }

  return (
    <div className={twoColumns}>
      <div className={stack}>
        {purchase.kind === 'group' && (
          <Callout>{t(purchase.collageId ? 'checkout.group.join' : 'checkout.group.start')}</Callout>
        )}
        <UnavailableLines
          lines={settlement.invalidShops.flatMap((shop) => shop.skus)}
          backHref={backHref}
          onListPrice={chooseListPrice}
        />
        <AddressChoice
          addresses={addresses}
          chosenId={address?.receiveId}
          onChoose={setChosenId}
          onSaved={(receiveId) => {
            setChosenId(receiveId);
            return state.reload();
          }}
        />
        {settlement.shops.map((shop) => (
          <ShopOrder
            key={shop.shopId}
            shop={shop}
            hasAddress={settlement.receive.receiveId !== 0}
            remark={details.remarks[shop.shopId] ?? ''}
            onRemark={(remark) => changeDetails({ remarks: { ...details.remarks, [shop.shopId]: remark } })}
            onCoupon={(id) => setCoupons(withShopCoupon(coupons, shop.shopId, id))}
            onListPrice={chooseListPrice}
          >
            {!account.onAccount && <ShortDeadline purchase={purchase} shop={shop} settlement={settlement} />}
          </ShopOrder>
        ))}
        <PlatformCoupons
          settlement={settlement}
          onChoose={(id) => setCoupons(withPlatformCoupon(coupons, id, settlement))}
        />
        {state.withholdsCoupons && <Callout>{t('checkout.percentageCoupons')}</Callout>}
        <PaymentDetails account={account} details={details} onChange={changeDetails} />
      </div>
      <OrderSummary
        purchase={purchase}
        settlement={settlement}
        state={{ ...state, pricing: state.pricing || account.loading }}
        details={{ ...details, onAccount: account.onAccount }}
      />
    </div>
  );
}
