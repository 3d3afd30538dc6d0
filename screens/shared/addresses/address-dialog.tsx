import { useSetAtom } from 'jotai';
import { useRef, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useIntl } from 'react-intl';
import { Button } from '../../../blocks/kit/ui/button';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { DialogBody } from '../../../blocks/kit/forms/dialog-body';
import { TextField } from '../../../blocks/kit/forms/field';
import { fieldPair } from '../../../blocks/kit/forms/field.css';
import { useText } from '../../../i18n';
import { persistedAtom, useErrorText, useMarket, useRefresh, useSend } from '../../../services/client';
import { MAX_FIELD_LENGTH } from '../../../services/contract/people/account-rules';
import {
  address,
  getAddresses,
  saveAddress,
  updateAddress,
  type Address,
} from '../../../services/contract/people/addresses';
import { request } from '../../../services/contract/endpoint';
import { PhoneField } from '../forms/phone-field';
import { mergeAddress, requiredText, paramsOf, valuesOf, type AddressValues } from './address-form';
import { countryOfMarket } from '../forms/countries';
import { addressLine } from './place';
import { PlaceFields } from './place-fields';
import { useLatestAddress } from './use-addresses';

const MAX_STREET_LENGTH = 200;
const MAX_SHORT_LENGTH = 20;

interface AddressDialogProps {
  /** The address to edit. Without one, the dialog adds a new address. */
  editing?: Address;
  /** A buyer's first address starts as their default. */
  isFirst?: boolean;
  onSaved?: (receiveId: number) => unknown;
  onClose: () => void;
}

export function AddressDialog({ editing, isFirst, onSaved, onClose }: AddressDialogProps) {
  const t = useText();
  const errorText = useErrorText();
  const { locale } = useIntl();
  const { marketCode } = useMarket();
  const send = useSend();
  const refresh = useRefresh();
  const setPersisted = useSetAtom(persistedAtom);
  const latestOf = useLatestAddress();
  const [opened] = useState(() =>
    valuesOf(editing ?? address.parse({ country: countryOfMarket(marketCode), ifDefault: isFirst })),
  );
  const warnedOf = useRef('');
  const form = useForm<AddressValues>({ mode: 'onTouched', defaultValues: opened });
  const { register, formState } = form;
  const { errors, isSubmitting } = formState;

  /** Gives nothing, and says why, the first time that saving would replace a colleague's edit. */
  async function mergeWithLatest(typed: AddressValues, shown: Address): Promise<AddressValues | undefined> {
    const latest = await latestOf(shown);
    const { values, conflicts } = mergeAddress(opened, typed, valuesOf(latest));
    const theirs = [latest.label, latest.receiveName, addressLine(latest, locale), latest.receivePhone]
      .filter(Boolean)
      .join(' · ');
    if (conflicts.size === 0 || theirs === warnedOf.current) return values;
    warnedOf.current = theirs;
    form.setError('root', { message: t('address.changedMeanwhile', { theirs }) });
    return undefined;
  }

  async function save(typed: AddressValues) {
    // The pickers for China validate themselves, but they may not have loaded yet.
    if (!typed.city) return form.setError('root', { message: t('address.location.missing') });
    try {
      const values = editing ? await mergeWithLatest(typed, editing) : typed;
      if (!values) return;
      const params = paramsOf(values, locale, marketCode);
      if (editing) await send(request(updateAddress, { ...params, receiveId: editing.receiveId }));
      const { receiveId } = editing ?? (await send(request(saveAddress, params)));
      const areaCode = [values.region, values.city, values.district].filter(Boolean);
      setPersisted((state) => ({ ...state, areaCode, newAddress: { ...params, receiveId } }));
      await refresh(getAddresses);
      await onSaved?.(receiveId);
      onClose();
    } catch (error) {
      form.setError('root', { message: errorText(error) });
    }
  }

  const action = (
    <Button type="submit" busy={isSubmitting}>
      {t('address.save')}
    </Button>
  );
  return (
    <Dialog title={t(editing ? 'address.editTitle' : 'address.add')} onClose={onClose}>
      <form noValidate onSubmit={(event) => void form.handleSubmit(save)(event)}>
        <DialogBody action={action} problem={errors.root?.message} onCancel={onClose}>
          <div className={fieldPair}>
            <TextField
              label={t('address.consignee')}
              required
              autoComplete="name"
              maxLength={MAX_FIELD_LENGTH}
              error={errors.consignee?.message}
              {...register('consignee', requiredText(t('address.consignee.missing')))}
            />
            <PhoneField control={form.control} name="phone" label={t('address.phone')} />
          </div>
          <PlaceFields form={form} />
          <TextField
            label={t('address.street')}
            required
            autoComplete="address-line1"
            maxLength={MAX_STREET_LENGTH}
            error={errors.street?.message}
            {...register('street', requiredText(t('address.street.missing')))}
          />
          <div className={fieldPair}>
            <TextField
              label={t('address.postcode')}
              autoComplete="postal-code"
              maxLength={MAX_SHORT_LENGTH}
              {...register('postcode')}
            />
            <TextField
              label={t('address.label')}
              placeholder={t('address.label.example')}
              maxLength={MAX_SHORT_LENGTH}
              {...register('label')}
            />
          </div>
          <Checkbox label={t('address.useAsDefault')} {...register('isDefault')} />
        </DialogBody>
      </form>
    </Dialog>
  );
}
