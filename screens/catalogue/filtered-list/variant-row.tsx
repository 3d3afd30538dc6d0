import { useRef, useState } from 'react';
import { CampaignBadge } from '../../../blocks/kit/commerce/campaign-badge';
import { Price } from '../../../blocks/kit/commerce/price';
import { QuantityInput } from '../../../blocks/kit/forms/quantity-input';
import { Picture } from '../../../blocks/kit/media/picture';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Button } from '../../../blocks/kit/ui/button';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { mostOrderable, supplyOf } from '../../../services/contract/catalogue/availability';
import type { Listing, ListingItem } from '../../../services/contract/catalogue/listing';
import { leastOrderable, quantityLimits } from '../../../services/contract/catalogue/sales-unit';
import { ActivityType } from '../../../services/contract/states';
import { ProductName } from '../../shared/details/product-name';
import { CompareToggle } from '../compare-tray/compare-toggle';
import { Availability } from './availability';
import { moveBetweenRows } from './move-between-rows';
import { useAddVariant } from './use-add-variant';
import type { VariantTexts } from './use-variant-texts';
import * as css from './variant-table.css';

interface AddToCartProps {
  item: ListingItem;
  quantity: number;
  onChange: (quantity: number) => void;
}

/** Enter in the quantity adds too. Neither adds a typed number that had to be corrected. */
function AddToCart({ item, quantity, onChange }: AddToCartProps) {
  const t = useText();
  const { add, busy, disabled } = useAddVariant(item);
  const field = useRef<{ enter: () => void }>(null);

  return (
    <div className={css.order}>
      <QuantityInput
        ref={field}
        compact
        {...quantityLimits(item)}
        max={mostOrderable(supplyOf(item))}
        value={quantity}
        disabled={disabled}
        label={t('filters.quantityOf', { number: item.SKU })}
        className={css.quantity}
        onChange={onChange}
        onEnter={add}
      />
      <Button
        size="sm"
        variant="soft"
        aria-label={t('filters.addPart', { number: item.SKU })}
        disabled={disabled}
        className={css.add}
        onKeyDown={moveBetweenRows}
        busy={busy}
        // The field would correct its number on losing the focus, and the click would then add that.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => field.current?.enter()}
      >
        {t('filters.add')}
      </Button>
    </div>
  );
}

/** The table reads what its fifty rows have in common, so that each need not subscribe to it. */
interface VariantRowProps {
  item: ListingItem;
  columns: Listing['columns'];
  texts: VariantTexts;
  seesPrices: boolean;
  compares: boolean;
  showsSales: boolean;
}

export function VariantRow({ item, columns, texts, seesPrices, compares, showsSales }: VariantRowProps) {
  const t = useText();
  const [chosen, setChosen] = useState<number>();
  const quantity = chosen ?? leastOrderable(item);
  const { price } = item.breaks.filter(({ number }) => number <= quantity).at(-1) ?? item;
  const nextBreak = item.breaks.find(({ number }) => number > quantity);
  const notes = [
    ...item.otherOptions,
    ...texts.quantityRules(item),
    showsSales && t('listing.sold', { count: item.number }),
  ].filter(Boolean);

  return (
    <tr className={css.row}>
      <td className={css.cell.number}>
        <div className={css.pictured}>
          <Picture src={item.image} alt="" fit="contain" className={css.picture} />
          <span className={css.partNumber}>{item.SKU}</span>
        </div>
      </td>
      <th scope="row" className={css.cell.name}>
        <Anchor href={paths.product(item)} className={css.name} onKeyDown={moveBetweenRows}>
          <ProductName name={item.productName} />
        </Anchor>{' '}
        <span className={css.note}>
          {notes.length > 0 && <span className={css.unbroken}>{notes.join(' · ')}</span>}{' '}
          <span className={css.campaign}>
            <CampaignBadge
              activityType={price < item.price ? ActivityType.contractPrice : item.activityType}
            />
          </span>
        </span>
      </th>
      {columns.map(({ key, name, isNumber }, place) => (
        <td key={key} data-name={name} className={css.cell[isNumber ? 'measure' : 'text']}>
          {item.cells[place]}
        </td>
      ))}
      <td className={css.cell.availability}>
        <Availability {...texts.availability(item, quantity)} />
      </td>
      {seesPrices && (
        <td className={css.cell.price}>
          {/* A row has two lines, and the next break tells a buyer more than the former price. */}
          <Price
            amount={price}
            original={nextBreak ? 0 : item.originalPrice}
            size="sm"
            className={css.price}
          />
          {item.unit && <span className={css.note}> / {item.unit}</span>}
          {nextBreak && <div className={css.note}>{texts.priceBreak(nextBreak)}</div>}
        </td>
      )}
      <td className={css.cell.order}>
        <AddToCart item={item} quantity={quantity} onChange={setChosen} />
      </td>
      {compares && (
        <td data-name={t('compare.action')} className={css.cell.compare}>
          <CompareToggle product={item} compact />
        </td>
      )}
    </tr>
  );
}
