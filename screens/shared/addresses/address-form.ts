import type { UseFormReturn } from 'react-hook-form';
import { storedPhone } from '../../../i18n/phones';
import type { Address, saveAddress } from '../../../services/contract/people/addresses';
import type { ParamsOf } from '../../../services/contract/endpoint';
import { threeWayMerge } from '../forms/three-way-merge';
import { joinPlace, placeOf, type Place } from './place';

export interface AddressValues extends Place {
  consignee: string;
  phone: string;
  street: string;
  postcode: string;
  label: string;
  isDefault: boolean;
}

export type AddressForm = UseFormReturn<AddressValues>;

export const requiredText = (message: string) => ({
  validate: (value: string) => value.trim() !== '' || message,
});

export const valuesOf = (address: Address): AddressValues => ({
  ...placeOf(address),
  consignee: address.receiveName,
  phone: address.receivePhone,
  street: address.address,
  postcode: address.postcode,
  label: address.label,
  isDefault: address.ifDefault === 1,
});

/** A street makes no sense in another city, so the location is merged as one value. */
export const mergeAddress = (opened: AddressValues, typed: AddressValues, latest: AddressValues) =>
  threeWayMerge(opened, typed, latest, ['country', 'region', 'city', 'district', 'street', 'postcode']);

export function paramsOf(
  values: AddressValues,
  locale: string,
  marketCode: string,
): ParamsOf<typeof saveAddress> {
  const { country, region, city, district, postcode, label } = values;
  const place = { country, region: region.trim(), city: city.trim(), district };
  return {
    ...place,
    receiveName: values.consignee.trim(),
    receivePhone: storedPhone(values.phone, marketCode),
    receiveAdress: joinPlace(place, locale),
    address: values.street.trim(),
    ifDefault: Number(values.isDefault),
    postcode,
    label,
  };
}
