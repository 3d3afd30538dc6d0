import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { SelectField } from '../../../blocks/kit/forms/field';
import { Button } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { AddressDialog } from '../../shared/addresses/address-dialog';
import { addressLine } from '../../shared/addresses/place';
import { useAddresses } from '../../shared/addresses/use-addresses';

/** Holds the chosen address, which starts as the default one. Spread it on a `DeliveryChoice`. */
export function useDeliveryChoice() {
  const { data, refresh } = useAddresses();
  const [chosenId, choose] = useState<number>();
  const addresses = data?.list ?? [];
  return { addresses, receiveId: chosenId ?? addresses[0]?.receiveId, choose, refresh };
}

export function DeliveryChoice({
  addresses,
  receiveId,
  choose,
  refresh,
}: ReturnType<typeof useDeliveryChoice>) {
  const t = useText();
  const { locale } = useIntl();
  const [adding, setAdding] = useState(false);
  function chooseSaved(savedId: number) {
    choose(savedId);
    refresh();
  }
  return (
    // The address form lies inside another form in React's tree, whose handler must not take its submit.
    <div onSubmit={(event) => event.stopPropagation()}>
      {addresses.length > 0 && (
        <SelectField
          label={t('checkout.address')}
          value={receiveId}
          onChange={({ target }) => choose(Number(target.value))}
        >
          {addresses.map((address) => (
            <option key={address.receiveId} value={address.receiveId}>
              {[address.label, addressLine(address, locale)].filter(Boolean).join(': ')}
            </option>
          ))}
        </SelectField>
      )}
      <Button size="sm" variant="ghost" icon={Plus} onClick={() => setAdding(true)}>
        {t('address.add')}
      </Button>
      {adding && (
        <AddressDialog
          isFirst={addresses.length === 0}
          onSaved={chooseSaved}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}
