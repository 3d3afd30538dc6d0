import { Trash2 } from 'lucide-react';
import { memo } from 'react';
import { muted, partNumber } from '../../../../blocks/kit/theme/text.css';
import { Badge } from '../../../../blocks/kit/ui/badge';
import { IconButton } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { useMoney, type Currency } from '../../../../services/client';
import { roundUpToOrderable } from '../../../../services/contract/catalogue/sales-unit';
import type { CatalogueFacts, DraftLine } from '../../../../services/contract/staff/quotations';
import { detailsOf, resizeAllocations } from '../../../../services/contract/trade/allocations';
import { Allocations, useDetailsText } from '../../../shared/lines/allocations';
import { CountryInput } from '../../form/country-input';
import { ChoiceInput, FlagInput, NumberInput, TextInput, type Choice } from '../../form/inputs';
import type { Slot } from '../../form/slot';
import { UnitInput } from '../../form/unit-input';
import * as css from './quotations.css';

interface EditorLineProps {
  slot: Slot<DraftLine>;
  /** Undefined for a custom line, and until the preview has arrived. */
  facts: CatalogueFacts | undefined;
  shops: readonly Choice<number>[];
  currency: Currency;
  onRemove: (id: number) => void;
}

function CustomFields({ slot, shops }: Pick<EditorLineProps, 'slot' | 'shops'>) {
  const t = useText();
  return (
    <div className={css.fields}>
      <TextInput required className={css.wide} label={t('quick.name')} slot={slot.at('name')} />
      <TextInput label={t('quick.partNumber')} slot={slot.at('partNumber')} />
      <ChoiceInput label={t('staff.quotes.shop')} choices={shops} slot={slot.at('shopId')} />
    </div>
  );
}

function ShippingFields({ slot }: Pick<EditorLineProps, 'slot'>) {
  const t = useText();
  const hasProblem = slot.at('weight').hasProblem || slot.at('hsCode').hasProblem;
  return (
    <details open={hasProblem || undefined}>
      <summary className={css.more}>{t('staff.quotes.shipping')}</summary>
      <div className={css.fields}>
        <UnitInput slot={slot.at('unit')} />
        <NumberInput label={t('staff.products.weight')} slot={slot.at('weight')} />
        <TextInput label={t('staff.products.hsCode')} slot={slot.at('hsCode')} />
        <CountryInput label={t('staff.products.origin')} slot={slot.at('origin')} />
      </div>
    </details>
  );
}

/** Several allocations cannot follow a lower quantity by themselves, so staff say which of them shrinks. */
function LineAllocations({ slot }: Pick<EditorLineProps, 'slot'>) {
  const detailsText = useDetailsText();
  const { number, allocatedFor, allocations } = slot.value;
  if (allocations.length > 1 && number < allocatedFor) {
    return (
      <div className={css.fields}>
        {slot
          .at('allocations')
          .items()
          .map((share) => (
            <NumberInput
              required
              key={share.path}
              label={detailsText(detailsOf(share.value))}
              slot={share.at('number')}
            />
          ))}
      </div>
    );
  }
  const asked = allocations.map((share) => ({ ...detailsOf(share), number: share.number }));
  return (
    <Allocations
      line={{ number, allocations: resizeAllocations(asked, allocatedFor, number) ?? asked }}
      maxShown={3}
    />
  );
}

function Line({ slot, facts, shops, currency, onRemove }: EditorLineProps) {
  const t = useText();
  const money = useMoney();
  const { id, skuId, name, number, price } = slot.value;
  const title = name || t('staff.quotes.customLine');
  const orderable = facts && roundUpToOrderable(facts, number);
  const total = price * number;
  return (
    <div role="group" aria-label={title} className={css.line}>
      <div className={css.lineHead}>
        {skuId ? (
          <p>
            <strong>{name}</strong> <span className={partNumber}>{slot.value.partNumber}</span>{' '}
            {facts && !facts.isOnSale && <Badge tone="warning">{t('staff.products.offSale')}</Badge>}
          </p>
        ) : (
          <p className={muted}>{t('staff.quotes.customLine')}</p>
        )}
        <IconButton
          icon={Trash2}
          size="sm"
          label={t('staff.rows.remove', { name: title })}
          onClick={() => onRemove(id)}
        />
      </div>
      {!skuId && <CustomFields slot={slot} shops={shops} />}
      <div className={css.fields}>
        <NumberInput
          required
          label={facts?.unit ? `${t('kit.quantity')} (${facts.unit})` : t('kit.quantity')}
          hint={
            orderable !== undefined &&
            orderable > number &&
            t('staff.quotes.usualQuantity', { count: orderable })
          }
          slot={slot.at('number')}
        />
        <NumberInput
          label={t('cart.unitPrice')}
          hint={
            facts?.price
              ? t('staff.quotes.cartPrice', { price: money(facts.price, { currency }) })
              : undefined
          }
          slot={slot.at('price')}
        />
        <NumberInput
          label={t('staff.products.leadTime')}
          hint={
            facts ? t('staff.quotes.stock', { count: facts.stockNumber }) : t('staff.quotes.leadTime.hint')
          }
          slot={slot.at('leadTimeDays')}
        />
        <p className={css.lineTotal}>{Number.isFinite(total) && money(total, { currency })}</p>
      </div>
      {price === 0 && <FlagInput label={t('staff.quotes.free')} slot={slot.at('isFree')} />}
      <LineAllocations slot={slot} />
      {!skuId && <ShippingFields slot={slot} />}
    </div>
  );
}

/** A keystroke in one of 500 lines draws only that line again. An older slot still edits the latest values. */
export const EditorLine = memo(
  Line,
  (before, after) =>
    before.slot.value === after.slot.value &&
    before.slot.path === after.slot.path &&
    !before.slot.hasProblem &&
    !after.slot.hasProblem &&
    JSON.stringify(before.facts) === JSON.stringify(after.facts),
);
