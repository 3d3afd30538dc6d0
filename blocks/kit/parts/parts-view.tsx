import { useState } from 'react';
import { useText } from '../../../i18n';
import type { PumpParts } from '../../../services/contract/catalogue/pump-parts';
import { Callout } from '../ui/callout';
import { PriceWithheld, useSeesPrices } from '../commerce/price';
import { QuantityInput } from '../forms/quantity-input';
import { AddPartsButton } from './add-parts-button';
import { Drawing } from './drawing';
import { useHighlight } from './use-highlight';
import { PartPreview } from './part-preview';
import { PartsTable } from './parts-table';
import * as css from './parts-view.css';
import { positionsOf, type Choices, type Position } from './positions';

const MAX_PUMPS = 99;

interface PartsViewProps {
  pump: PumpParts;
  /** The view is of this one installed pump, and what it adds to the cart carries the tag. */
  pumpTag?: string;
}

/** A pump's exploded view, if it has one, tied to its parts table. It needs the `parts` messages. */
export default function PartsView({ pump, pumpTag }: PartsViewProps) {
  const { productName, drawing, parts, missingFromKit } = pump;
  const t = useText();
  const seesPrices = useSeesPrices();
  const highlight = useHighlight();
  const [pumps, setPumps] = useState(1);
  const [choices, setChoices] = useState<Choices>({});
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());

  const positions = positionsOf(parts, choices, pumps, pumpTag);
  const selection = positions.filter(({ key }) => selected.has(key));
  const wearKit = positions.filter(({ inWearKit }) => inWearKit);

  const unselect = (gone: readonly Position[]) =>
    setSelected((keys) => new Set([...keys].filter((key) => gone.every((position) => position.key !== key))));
  const select = (position: Position, isSelected: boolean) =>
    isSelected ? setSelected(new Set(selected).add(position.key)) : unselect([position]);

  return (
    <div className={css.view}>
      {drawing.image && (
        <div className={css.stage}>
          <Drawing drawing={drawing} pumpName={productName} positions={positions} highlight={highlight} />
          <PartPreview position={positions.find(({ key }) => key === highlight.key)} />
        </div>
      )}
      <PartsTable
        pumpName={productName}
        positions={positions}
        highlight={highlight}
        selected={selected}
        onSelect={select}
        onChoose={({ key }, skuId) => setChoices({ ...choices, [key]: skuId })}
      />
      {missingFromKit.length > 0 && (
        <Callout tone="warning" className={css.missing}>
          {t('diagram.missingFromKit', { parts: missingFromKit.join(', ') })}
        </Callout>
      )}
      <div className={css.toolbar}>
        <div className={css.pumps}>
          {pumpTag ? (
            t('diagram.forPump', { pumpTag })
          ) : (
            <>
              <span aria-hidden className={css.pumpsLabel}>
                {t('diagram.pumps')}
              </span>
              <QuantityInput
                label={t('diagram.pumps')}
                value={pumps}
                max={MAX_PUMPS}
                maxReason={t('diagram.pumps.most', { max: MAX_PUMPS })}
                onChange={setPumps}
              />
            </>
          )}
        </div>
        {!seesPrices && <PriceWithheld />}
        {wearKit.length > 0 && (
          <AddPartsButton
            positions={wearKit}
            label={t('diagram.addKit', { count: wearKit.length })}
            missing={missingFromKit}
            variant="secondary"
          />
        )}
        <AddPartsButton
          positions={selection}
          label={t('diagram.addSelected', { count: selection.length })}
          onAdded={unselect}
        />
      </div>
    </div>
  );
}
