// These components state the payment deadline before the order is placed. They show nothing on servers that do not
// send it.
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Callout } from '../../../blocks/kit/ui/callout';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useDateText, useEnvironment } from '../../../services/client';
import type { Settlement, SettlementShop } from '../../../services/contract/trade/checkout';
import { shortensDeadline } from '../../../services/contract/trade/lines';
import { toWireDate } from '../../../services/contract/dates';
import { checkoutPath } from '../../shared/paths/buying-paths';
import type { Purchase } from './purchase';

const DAY_MS = 24 * 60 * 60 * 1000;

export function PayWithin({ settlement }: { settlement: Settlement }) {
  const { shops, daysToPay: usual, payDeadline } = settlement;
  const t = useText();
  const dateText = useDateText();
  const { clock } = useEnvironment();
  if (!usual || shops.length === 0) return null;
  if (payDeadline) {
    return (
      <Callout tone="warning">
        {t('checkout.deadline.groupEnd', { date: dateText(payDeadline, 'minute') })}
      </Callout>
    );
  }

  const days = Math.min(...shops.map((shop) => shop.daysToPay));
  const date = dateText(toWireDate(clock.now() + days * DAY_MS), 'minute');
  const differ = shops.some((shop) => shop.daysToPay !== days);
  const message = t(differ ? 'checkout.deadline.some' : 'checkout.deadline', { days, date, usual });
  return days < usual ? <Callout tone="warning">{message}</Callout> : <p className={muted}>{message}</p>;
}

interface ShortDeadlineProps {
  purchase: Purchase;
  shop: SettlementShop;
  settlement: Settlement;
}

/** Explains why a shop's order has a shorter deadline than usual, and how to avoid it. */
export function ShortDeadline({ purchase, shop, settlement }: ShortDeadlineProps) {
  const { daysToPay: usual, payDeadline } = settlement;
  const t = useText();
  const days = shop.daysToPay;
  if (days >= usual && !payDeadline) return null;
  if (purchase.kind === 'group') {
    return (
      <Callout tone="warning">
        {payDeadline ? t('checkout.deadline.groupEndsSoon') : t('checkout.deadline.group', { days, usual })}{' '}
        <Anchor href={checkoutPath.buyAlone(purchase.item)} className={textLink}>
          {t('product.buyAlone')}
        </Anchor>
      </Callout>
    );
  }
  return (
    <Callout tone="warning">
      {t('checkout.deadline.seckill', { days, usual })}{' '}
      {!shop.skus.every(shortensDeadline) && t('checkout.deadline.mixed')}
    </Callout>
  );
}
