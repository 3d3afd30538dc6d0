import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import { TaxMode, type TaxLine } from '../../../services/contract/trade/tax';

/** Returns a function that words a tax by the message key of its mode. It gives '' where there is no tax. */
export function useTaxText(keys: Record<number, string>): (tax: TaxLine) => string {
  const t = useText();
  const intl = useIntl();
  return ({ mode, name, percent }) => {
    const rate = intl.formatNumber(percent / 100, { style: 'percent', maximumFractionDigits: 3 });
    const key = keys[mode];
    return key ? t(key, { name, rate }) : '';
  };
}

/** Says beside a price whether it includes the tax. */
export const useTaxNote = () =>
  useTaxText({
    [TaxMode.added]: 'tax.note.added',
    [TaxMode.included]: 'tax.note.included',
    [TaxMode.exempt]: 'tax.note.exempt',
    [TaxMode.deducted]: 'tax.note.deducted',
  });
