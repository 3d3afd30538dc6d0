import { ChoiceGroup } from '../../../blocks/kit/forms/choice';
import { useMarkets } from '../../../services/client';
import * as css from './form.css';
import { NumberInput, type InputProps } from './inputs';

/** Edits one amount for each market, in that market's currency. */
export function AmountsInput({
  slot,
  disabled,
  ...field
}: InputProps<Record<string, number>> & { disabled?: boolean }) {
  const markets = useMarkets();
  return (
    <ChoiceGroup {...field}>
      <div className={css.narrowFields}>
        {markets.map(({ marketCode, currency }) => (
          <NumberInput
            key={marketCode}
            label={currency}
            disabled={disabled}
            slot={slot.entry(marketCode, 0)}
          />
        ))}
      </div>
    </ChoiceGroup>
  );
}
