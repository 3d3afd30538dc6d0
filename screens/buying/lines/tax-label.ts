import { TaxMode } from '../../../services/contract/trade/tax';
import { useTaxText } from '../../shared/lines/tax-text';

/** Returns a function that names a tax line, such as "VAT 20%". It gives '' where there is no tax. */
export const useTaxLabel = () =>
  useTaxText({
    [TaxMode.added]: 'tax.added',
    [TaxMode.included]: 'tax.included',
    [TaxMode.exempt]: 'tax.exempt',
    [TaxMode.deducted]: 'tax.deducted',
  });
