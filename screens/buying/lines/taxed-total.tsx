import type { ComponentProps } from 'react';
import { TaxMode, type TaxLine } from '../../../services/contract/trade/tax';
import { AmountRow } from './summary';
import { useTaxLabel } from './tax-label';

type RowProps = Omit<ComponentProps<typeof AmountRow>, 'kind'>;

/** Draws a total inside a `<dl>`, with its tax: above it if that is added or taken off, below it if included. */
export function TaxedTotal({ tax, ...total }: RowProps & { tax: TaxLine }) {
  const label = useTaxLabel()(tax);
  const isIncluded = tax.mode === TaxMode.included;
  const taxRow = label && (
    <AmountRow
      label={label}
      amount={Math.abs(tax.amount)}
      kind={tax.amount < 0 ? 'saving' : 'charge'}
      currency={total.currency}
    />
  );
  return (
    <>
      {!isIncluded && taxRow}
      <AmountRow kind="total" {...total} />
      {isIncluded && taxRow}
    </>
  );
}
