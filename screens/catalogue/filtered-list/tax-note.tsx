import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import type { TaxLine } from '../../../services/contract/trade/tax';
import { useTaxNote } from '../../shared/lines/tax-text';

/** Says once for a whole list whether its prices include the tax. */
export function TaxNote({ tax, className }: { tax: TaxLine; className: string }) {
  const note = useTaxNote()(tax);
  return useSeesPrices() && note ? <p className={className}>{note}</p> : null;
}
