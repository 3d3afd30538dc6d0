import { useIntl } from 'react-intl';
import { fieldPair } from '../../../../blocks/kit/forms/field.css';
import { useText } from '../../../../i18n';
import { useMoney, type Currency } from '../../../../services/client';
import type { Address } from '../../../../services/contract/people/addresses';
import {
  EX_WORKS,
  type DraftPreview,
  type QuotationDraft,
} from '../../../../services/contract/staff/quotations';
import { addressLine } from '../../../shared/addresses/place';
import { ChoiceInput, FlagInput, NumberInput, TextInput, TimeInput, type Choice } from '../../form/inputs';
import type { Slot } from '../../form/slot';
import * as css from './quotations.css';

interface EditorTermsProps {
  slot: Slot<QuotationDraft>;
  addresses: readonly Address[];
  shops: readonly Choice<number>[];
  tariffs: DraftPreview['tariffs'];
  currency: Currency;
}

/** The address, each shop's freight, the validity and the conditions. */
export function EditorTerms({ slot, addresses, shops, tariffs, currency }: EditorTermsProps) {
  const t = useText();
  const money = useMoney();
  const { locale } = useIntl();
  const places = addresses.map((address) => ({ id: address.receiveId, name: addressLine(address, locale) }));
  const supplying = shops.filter(({ id }) => slot.value.lines.some(({ shopId }) => shopId === id));

  function drawDelivery({ id, name }: Choice<number>) {
    const delivery = slot.at('deliveries').entry(String(id), EX_WORKS);
    const tariff = tariffs.find(({ shopId }) => shopId === id);
    return (
      <div key={id} role="group" aria-label={name} className={css.line}>
        <strong>{name}</strong>
        <FlagInput label={t('staff.quotes.exWorks')} slot={delivery.at('exWorks')} />
        {!delivery.value.exWorks && (
          <div className={css.fields}>
            <NumberInput
              required
              className={css.wide}
              label={t('checkout.freight')}
              hint={tariff && t('staff.quotes.tariff', { freight: money(tariff.freight, { currency }) })}
              slot={delivery.at('freight')}
            />
          </div>
        )}
      </div>
    );
  }
  return (
    <>
      <div className={fieldPair}>
        <ChoiceInput
          label={t('checkout.address')}
          choices={[...places, { id: 0, name: t('staff.quotes.noAddress') }]}
          slot={slot.at('receiveId')}
        />
        <TimeInput required label={t('quotes.validUntil')} slot={slot.at('validUntil')} />
      </div>
      {supplying.map(drawDelivery)}
      <TextInput
        rows={3}
        label={t('quotes.conditions')}
        hint={t('staff.quotes.conditions.hint')}
        slot={slot.at('note')}
      />
    </>
  );
}
