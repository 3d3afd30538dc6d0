import { MapPin, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { Radio } from '../../../blocks/kit/forms/choice';
import { Panel } from '../../../blocks/kit/ui/panel';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import type { Address } from '../../../services/contract/people/addresses';
import { AddressDialog } from '../../shared/addresses/address-dialog';
import { AddressText } from '../../shared/addresses/address-text';
import { useRoleAllows } from '../../shared/company/use-membership';
import * as css from './checkout.css';

const SHOWN_AT_FIRST = 4;

interface AddressChoiceProps {
  addresses: readonly Address[];
  chosenId: number | undefined;
  onChoose: (receiveId: number) => void;
  onSaved: (receiveId: number) => unknown;
}

export function AddressChoice({ addresses, chosenId, onChoose, onSaved }: AddressChoiceProps) {
  const t = useText();
  const mayEdit = useRoleAllows('order');
  const [form, setForm] = useState<{ editing?: Address }>();
  const [showsAll, setShowsAll] = useState(false);
  const shown = addresses.filter(
    ({ receiveId }, index) => showsAll || index < SHOWN_AT_FIRST || receiveId === chosenId,
  );
  const add = mayEdit && (
    <Button size="sm" variant="soft" icon={Plus} onClick={() => setForm({})}>
      {t('address.add')}
    </Button>
  );

  return (
    <Panel title={t('checkout.address')} actions={add}>
      {addresses.length === 0 ? (
        <StateMessage compact icon={MapPin} title={t('address.empty')}>
          {t('checkout.address.needed')}
        </StateMessage>
      ) : (
        <div role="radiogroup" aria-label={t('checkout.address')} className={css.options}>
          {shown.map((address) => (
            <div key={address.receiveId} className={css.option}>
              <Radio
                name="address"
                label={<AddressText address={address} />}
                checked={address.receiveId === chosenId}
                onChange={() => onChoose(address.receiveId)}
              />
              {mayEdit && (
                <IconButton
                  icon={Pencil}
                  size="sm"
                  label={t('address.edit', { name: address.receiveName })}
                  onClick={() => setForm({ editing: address })}
                />
              )}
            </div>
          ))}
        </div>
      )}
      {shown.length < addresses.length && (
        <Button size="sm" variant="ghost" className={css.more} onClick={() => setShowsAll(true)}>
          {t('kit.viewAll')}
        </Button>
      )}
      {form && (
        <AddressDialog
          editing={form.editing}
          isFirst={addresses.length === 0}
          onSaved={onSaved}
          onClose={() => setForm(undefined)}
        />
      )}
    </Panel>
  );
}
