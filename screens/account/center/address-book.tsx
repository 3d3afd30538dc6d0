import { MapPin, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { SkeletonLines } from '../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useRefresh, useSend } from '../../../services/client';
import {
  deleteAddress,
  getAddresses,
  updateAddress,
  type Address,
} from '../../../services/contract/people/addresses';
import { request } from '../../../services/contract/endpoint';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { AddressDialog } from '../../shared/addresses/address-dialog';
import { AddressText } from '../../shared/addresses/address-text';
import * as css from '../../shared/addresses/addresses.css';
import { useAddresses, useLatestAddress } from '../../shared/addresses/use-addresses';
import { useRoleAllows } from '../../shared/company/use-membership';

function AddressCard({ address }: { address: Address }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  const mayEdit = useRoleAllows('order');
  const latestOf = useLatestAddress();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = () => setDialog(undefined);
  const name = address.receiveName;

  const makeDefault = useAction(async () => {
    await send(request(updateAddress, { ...(await latestOf(address)), ifDefault: 1 }));
    await refresh(getAddresses);
  });
  async function remove() {
    await send(request(deleteAddress, { receiveId: address.receiveId }));
    toast.success(t('address.deleted'));
    await refresh(getAddresses);
  }

  return (
    <li className={css.card}>
      <AddressText address={address} />
      {mayEdit && (
        <div className={css.actions}>
          {address.ifDefault !== 1 && (
            <Button size="sm" variant="soft" className={css.leadingAction} {...makeDefault}>
              {t('address.makeDefault')}
            </Button>
          )}
          <IconButton
            icon={Pencil}
            size="sm"
            label={t('address.edit', { name })}
            onClick={() => setDialog('edit')}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={t('address.deleteOf', { name })}
            onClick={() => setDialog('delete')}
          />
        </div>
      )}
      {dialog === 'edit' && <AddressDialog editing={address} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title={t('address.delete.confirm')}
          confirmLabel={t('address.delete')}
          onConfirm={remove}
          onClose={close}
        >
          <AddressText address={address} />
        </ConfirmDialog>
      )}
    </li>
  );
}

export default function AddressBook() {
  const t = useText();
  const addresses = useAddresses();
  const mayEdit = useRoleAllows('order');
  const [adding, setAdding] = useState(false);

  const tools = mayEdit && (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t('address.add')}
    </Button>
  );
  return (
    <UserCenterPage title={t('address.title')} tools={tools}>
      <Loaded state={addresses} skeleton={<SkeletonLines count={2} height={120} />}>
        {({ list }) =>
          list.length === 0 ? (
            <StateMessage icon={MapPin} title={t('address.empty')}>
              {t('address.empty.detail')}
            </StateMessage>
          ) : (
            <ul className={css.cards}>
              {list.map((address) => (
                <AddressCard key={address.receiveId} address={address} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {adding && <AddressDialog isFirst={addresses.data?.total === 0} onClose={() => setAdding(false)} />}
    </UserCenterPage>
  );
}
