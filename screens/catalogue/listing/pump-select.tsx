import { useIntl } from 'react-intl';
import { SelectField } from '../../../blocks/kit/forms/field';
import { useText } from '../../../i18n';

interface PumpSelectProps {
  /** A `count` says how many of the list's items fit that pump. */
  pumps: readonly { productId: number; productName: string; classifyName: string; count?: number }[];
  pumpId: number | undefined;
  className: string;
  /** An empty id stands for any pump. */
  onChange: (pumpId: string) => void;
}

/** Chooses the pump that a list's parts must fit. Pumps are grouped by their range. */
export function PumpSelect({ pumps, pumpId, className, onChange }: PumpSelectProps) {
  const t = useText();
  const intl = useIntl();
  const ranges = [...new Set(pumps.map(({ classifyName }) => classifyName))];
  const isUnknown = pumpId !== undefined && pumps.every(({ productId }) => productId !== pumpId);
  return (
    <SelectField
      label={t('results.fitsPump')}
      className={className}
      value={pumpId ?? ''}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{t('results.anyPump')}</option>
      {isUnknown && <option value={pumpId}>{t('results.unknownPump')}</option>}
      {ranges.map((range) => (
        <optgroup key={range} label={range}>
          {pumps
            .filter(({ classifyName }) => classifyName === range)
            .map(({ productId, productName, count }) => (
              <option key={productId} value={productId}>
                {count === undefined ? productName : `${productName} (${intl.formatNumber(count)})`}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
