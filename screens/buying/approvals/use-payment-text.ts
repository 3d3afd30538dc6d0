import { useText } from '../../../i18n';

/** Returns a function that names how a purchase is paid, from its days to pay. */
export function usePaymentText(): (termsDays: number) => string {
  const t = useText();
  return (days) => (days > 0 ? t('invoices.onAccount', { days }) : t('invoices.choice.advance'));
}
