import { useText } from '../../i18n';

const FULL_PRICE = 10;

/** Words for a rate, which the protocol gives in tenths paid: 8.5 is "15% off". No reduction gives "". */
export function useRateText(): (tenthsPaid: number) => string {
  const t = useText();
  return (tenths) =>
    tenths > 0 && tenths < FULL_PRICE ? t('campaign.rate', { tenths, off: 1 - tenths / FULL_PRICE }) : '';
}
