import type * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { int, nothing, object, page, text } from '../wire';

export const MAX_ADDRESSES = 100;

export const placeFields = {
  /** ISO 3166-1 alpha-2, such as `CL`. This and the fields below are empty from other servers. */
  country: text,
  /** In China, the province's Chinese name. */
  region: text,
  city: text,
  district: text,
  postcode: text,
};

export const address = object({
  receiveId: int,
  receiveName: text,
  receivePhone: text,
  /** For display: `province-city-district` in China, `country-region-city` elsewhere. */
  receiveAdress: text,
  /** The street. */
  address: text,
  label: text,
  ifDefault: int,
  ...placeFields,
});
export type Address = z.output<typeof address>;

const place = param.optional(param.text(50));

/** Without `country`, the server reads the place from `receiveAdress`. */
const addressParams = {
  receiveName: param.requiredText(50),
  receivePhone: param.requiredText(50),
  receiveAdress: param.requiredText(200),
  address: param.requiredText(200),
  label: param.optional(param.text(20)),
  ifDefault: param.optional(param.flag),
  country: param.optional(param.text(2)),
  region: place,
  city: place,
  district: place,
  postcode: param.optional(param.text(20)),
};

const byId = { receiveId: param.id };

/** The default address comes first. */
export const getAddresses = endpoint('GET', '/receive/getAll', 'signedIn', param.paged, page(address));

export const getAddress = endpoint('GET', '/receive/getById', 'signedIn', byId, address);

/** A new default clears the old one. Saving the very same address again returns the first. */
export const saveAddress = endpoint('POST', '/receive/save', 'signedIn', addressParams, address);

export const updateAddress = endpoint(
  'PUT',
  '/receive/update',
  'signedIn',
  { ...byId, ...addressParams },
  nothing,
);

/** When the default is deleted, the newest of the other addresses becomes the default. */
export const deleteAddress = endpoint('DELETE', '/receive/delete', 'signedIn', byId, nothing);
