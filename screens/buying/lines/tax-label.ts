import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import { TaxMode, type TaxLine } from '../../../services/contract/trade/tax';

const LABELS: Record<number, string> = {
  [TaxMode.added]: 'tax.added',
  [TaxMode.included]: 'tax.included',
  [TaxMode.exempt]: 'tax.exempt',
  [TaxMode.deducted]: 'tax.deducted',
};

/** Returns a function that names a tax line, such as "VAT 20%". It gives '' where there is no tax. */
export function useTaxLabel(): (tax: TaxLine) => string {
  const t = useText();
  const intl = useIntl();
  return ({ mode, name, percent }) => {
    const rate = intl.formatNumber(percent / 100, { style: 'percent', maximumFractionDigits: 3 });
    const key = LABELS[mode];
    return key ? t(key, { name, rate }) : '';
  };
}
