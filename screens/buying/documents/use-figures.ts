import { useIntl } from 'react-intl';
import type { PrintedDocument } from '../../../services/contract/trade/documents';

/** Amounts carry no symbol: the headings name the currency by its code. */
export function useFigures({ currencyDecimals }: PrintedDocument) {
  const intl = useIntl();
  const digits = { minimumFractionDigits: currencyDecimals, maximumFractionDigits: currencyDecimals };
  return {
    amount: (value: number) => intl.formatNumber(value, digits),
    count: (value: number) => intl.formatNumber(value),
    kilograms: (value: number) => intl.formatNumber(value, { minimumFractionDigits: 1 }),
  };
}
