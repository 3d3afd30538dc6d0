import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import type { PumpPart } from '../../../services/contract/catalogue/pump-parts';
import { Anchor } from '../ui/anchor';
import { Badge } from '../ui/badge';
import { Checkbox } from '../forms/choice';
import { Price, useSeesPrices } from '../commerce/price';
import { SalesUnitNote } from '../commerce/sales-unit-note';
import { muted, partNumber } from '../theme/text.css';
import { VisuallyHidden } from '../ui/visually-hidden';
import { AddPartsButton } from './add-parts-button';
import { balloon } from './drawing.css';
import type { Highlight } from './use-highlight';
import { PartStock } from './part-stock';
import * as css from './parts-table.css';
import type { Position } from './positions';

interface Controls {
  highlight: Highlight;
  selected: ReadonlySet<string>;
  onSelect: (position: Position, isSelected: boolean) => void;
  onChoose: (position: Position, skuId: number) => void;
}

const materialOf = (part: PumpPart) => part.values.join(' · ');

function Material({ position, onChoose }: Pick<Controls, 'onChoose'> & { position: Position }) {
  const t = useText();
  const { part, alternatives } = position;
  if (alternatives.length === 1) return materialOf(part);
  return (
    <select
      aria-label={t('diagram.materialOf', { name: part.productName })}
      className={css.materialChoice}
      value={part.skuId}
      onChange={({ target }) => onChoose(position, Number(target.value))}
    >
      {alternatives.map((alternative) => (
        <option key={alternative.skuId} value={alternative.skuId}>
          {materialOf(alternative) || alternative.SKU}
        </option>
      ))}
    </select>
  );
}

type RowProps = Controls & { position: Position; isCurrent: boolean };

function Row({ position, isCurrent, highlight, selected, onSelect, onChoose }: RowProps) {
  const t = useText();
  const seesPrices = useSeesPrices();
  const { key, number, part } = position;
  const name = part.productName;
  return (
    <tr className={css.row} aria-current={isCurrent} {...highlight.handlersFor(key)}>
      <td className={css.cell.select}>
        <Checkbox
          label={t('diagram.select', { name })}
          hideLabel
          checked={selected.has(key)}
          onChange={({ target }) => onSelect(position, target.checked)}
        />
      </td>
      <td className={css.cell.position}>{number > 0 && <span className={balloon}>{number}</span>}</td>
      <th scope="row" className={css.cell.part}>
        <Anchor href={paths.product(part)} className={css.name}>
          {name}
        </Anchor>{' '}
        {position.inWearKit && <Badge>{t('diagram.wearKit')}</Badge>}
      </th>
      <td className={css.cell.number}>
        <span className={partNumber}>{part.SKU}</span>
        {part.replaces && <div className={muted}>{t('diagram.replaces', { old: part.replaces })}</div>}
        <div>
          <SalesUnitNote rule={part} />
        </div>
      </td>
      <td className={css.cell.material}>
        <Material position={position} onChoose={onChoose} />
      </td>
      <td className={css.cell.quantity}>{part.perPump}</td>
      <td className={css.cell.stock}>
        <PartStock position={position} />
      </td>
      {seesPrices && (
        <td className={css.cell.price}>
          <Price amount={part.price} size="sm" />
          {part.unit && <span className={muted}> / {part.unit}</span>}
        </td>
      )}
      <td className={css.cell.add}>
        <AddPartsButton
          positions={[position]}
          label={t('diagram.addPart', { name })}
          iconOnly
          variant="soft"
          size="sm"
        />
      </td>
    </tr>
  );
}

/** The parts as a table. It offers everything that the drawing does, so it is the accessible alternative. */
export function PartsTable({
  pumpName,
  positions,
  ...controls
}: Controls & { pumpName: string; positions: readonly Position[] }) {
  const t = useText();
  const seesPrices = useSeesPrices();
  const current = positions.find(({ key }) => key === controls.highlight.key);
  const isCurrent = (row: Position) => row === current || (row.number > 0 && row.number === current?.number);
  return (
    <table aria-label={t('diagram.partsOf', { pump: pumpName })} className={css.table}>
      <thead className={css.head}>
        <tr>
          <th scope="col" className={css.heading.start}>
            <VisuallyHidden>{t('diagram.column.select')}</VisuallyHidden>
          </th>
          <th scope="col" className={css.heading.start}>
            {t('diagram.column.position')}
          </th>
          <th scope="col" className={css.heading.start}>
            {t('diagram.column.part')}
          </th>
          <th scope="col" className={css.heading.start}>
            {t('diagram.column.number')}
          </th>
          <th scope="col" className={css.heading.start}>
            {t('diagram.column.material')}
          </th>
          <th scope="col" className={css.heading.end}>
            {t('diagram.column.quantity')}
          </th>
          <th scope="col" className={css.heading.start}>
            {t('diagram.column.stock')}
          </th>
          {seesPrices && (
            <th scope="col" className={css.heading.end}>
              {t('diagram.column.price')}
            </th>
          )}
          <th scope="col" className={css.heading.end}>
            <VisuallyHidden>{t('diagram.add')}</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>
        {positions.map((position) => (
          <Row key={position.key} position={position} isCurrent={isCurrent(position)} {...controls} />
        ))}
      </tbody>
    </table>
  );
}
