import { SelectField } from '../../../blocks/kit/forms/field';
import { positionsOf } from '../../../blocks/kit/parts/positions';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { useText } from '../../../i18n';
import { useApi } from '../../../services/client';
import { getPumpParts, type PumpPart } from '../../../services/contract/catalogue/pump-parts';
import { request } from '../../../services/contract/endpoint';
import type { FittedPart } from '../../../services/contract/trade/installed-pumps';
import * as css from './installed-pumps.css';

export const materialOf = ({ values, SKU }: Pick<FittedPart, 'values' | 'SKU'>): string =>
  values.join(' · ') || SKU;

interface MaterialFieldsProps {
  productId: number;
  /** What the pump had when the form opened. A variant that is no longer sold is still offered. */
  had: FittedPart[];
  skuIds: number[];
  onChange: (skuIds: number[]) => void;
}

/** Draws a select for each of the model's parts that comes in several variants. */
export function MaterialFields({ productId, had, skuIds, onChange }: MaterialFieldsProps) {
  const t = useText();
  const state = useApi(request(getPumpParts, { productId }));

  function field(key: string, choices: FittedPart[], standard?: PumpPart) {
    const isChoice = (id: number) => choices.some(({ skuId }) => skuId === id);
    const choose = (id: number) =>
      onChange([...skuIds.filter((other) => !isChoice(other)), ...(id ? [id] : [])]);
    return (
      <SelectField
        key={key}
        label={choices[0]?.productName}
        value={skuIds.find(isChoice) ?? 0}
        onChange={({ target }) => choose(Number(target.value))}
      >
        <option value={0}>
          {standard
            ? t('myPumps.material.standard', { material: materialOf(standard) })
            : t('myPumps.material.unknown')}
        </option>
        {choices.map((choice) => (
          <option key={choice.skuId} value={choice.skuId}>
            {materialOf(choice)}
          </option>
        ))}
      </SelectField>
    );
  }

  function fields(parts: PumpPart[]) {
    const unsold = had.filter(({ skuId }) => !parts.some((part) => part.skuId === skuId));
    const ofSold = positionsOf(parts, {}, 1).flatMap(({ key, alternatives, part, inWearKit }) => {
      const choices = [...alternatives, ...unsold.filter((own) => own.productId === part.productId)];
      return choices.length > 1 ? field(key, choices, inWearKit ? part : undefined) : [];
    });
    const ofUnsold = unsold.filter((own) => !parts.some((part) => part.productId === own.productId));
    return [...ofSold, ...ofUnsold.map((own) => field(String(own.skuId), [own]))];
  }

  return (
    <Loaded state={state} compact>
      {({ parts }) => (
        <fieldset>
          <legend className={css.legend}>{t('myPumps.materials')}</legend>
          <div className={css.materials}>{fields(parts)}</div>
        </fieldset>
      )}
    </Loaded>
  );
}
