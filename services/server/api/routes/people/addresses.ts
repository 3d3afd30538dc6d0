import { eq } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { storedPhone } from '../../../../../i18n/phones';
import * as api from '../../../../contract/people/addresses';
import { Code } from '../../../../contract/codes';
import type { ParamsOf } from '../../../../contract/endpoint';
import { validPhone } from '../../../people/accounts/validation';
import { lockAccount } from '../../../people/accounts/lock-account';
import type { SignedInViewer } from '../../../people/accounts/viewer';
import { db, transaction } from '../../../platform/context';
import { onlyRow } from '../../../platform/queries/only-row';
import { Refusal } from '../../../platform/errors/refusal';
import { route } from '../../routing/route';
import {
  addressesOf,
  ownAddress,
  pageOfAddresses,
  presentAddress,
  defaultAddress,
} from '../../../people/addresses/addresses';
import { findCountry } from '../../../people/addresses/country-names';
import { placeOf, type Place } from '../../../people/addresses/place';
import { addresses, type Address } from '../../../schema/people/addresses';
import { assertRoleAllows } from '../../../people/companies/abilities';
import { lockCompany } from '../../../people/companies/find-company';
import { ownerOf } from '../../../people/companies/ownership';
import type { Account } from '../../../schema/people/accounts';

type Form = ParamsOf<typeof api.saveAddress>;

function placeIn({ country: sent, region = '', city = '', district = '', receiveAdress }: Form): Place {
  if (!sent) return placeOf(receiveAdress);
  const country = findCountry(sent);
  if (!country) throw new Refusal(Code.parameterInvalid, 'error.parameterInvalid', { name: 'country' });
  return { country, region, city, district };
}

/** Colleagues edit one book, so they take turns. */
async function lockAddressBook(account: Account): Promise<void> {
  assertRoleAllows(account, 'order');
  await lockAccount(account.id);
  if (account.companyId) await lockCompany(account.companyId);
}

/** Validates the form. */
function addressRow(form: Form, { account, market }: SignedInViewer, saved?: Address) {
  // An unchanged number is never refused: it may have been saved while the buyer was in another market.
  const phone =
    form.receivePhone === saved?.phone
      ? storedPhone(saved.phone, market.code)
      : validPhone(form.receivePhone, market);
  return {
    ...placeIn(form),
    ...ownerOf(account),
    consignee: form.receiveName,
    phone,
    location: form.receiveAdress,
    postcode: form.postcode ?? '',
    street: form.address,
    label: form.label ?? '',
    isDefault: form.ifDefault === 1,
  };
}

async function clearDefault(account: Account): Promise<void> {
  const replaced = await defaultAddress(account);
  if (replaced) await db().update(addresses).set({ isDefault: false }).where(eq(addresses.id, replaced.id));
}

export const addressRoutes = [
  route(api.getAddresses, ({ params, viewer }) => pageOfAddresses(viewer.account, params)),

  route(api.getAddress, async ({ params, viewer }) =>
    presentAddress(await ownAddress(viewer.account, params.receiveId)),
  ),

  route(api.saveAddress, ({ params, viewer }) =>
    transaction(async () => {
      const address = addressRow(params, viewer);
      await lockAddressBook(viewer.account);
      const book = await addressesOf(viewer.account);
      // A retry after a lost reply finds what the first call saved.
      const earlier = book.find((saved) => isDeepStrictEqual(saved, { ...saved, ...address }));
      if (earlier) return presentAddress(earlier);
      if (book.length >= api.MAX_ADDRESSES) {
        throw new Refusal(Code.tooLarge, 'address.tooMany', { limit: api.MAX_ADDRESSES });
      }
      if (address.isDefault) await clearDefault(viewer.account);
      return presentAddress(onlyRow(await db().insert(addresses).values(address).returning()));
    }),
  ),

  route(api.updateAddress, ({ params, viewer }) =>
    transaction(async () => {
      const saved = await ownAddress(viewer.account, params.receiveId);
      const address = addressRow(params, viewer, saved);
      await lockAddressBook(viewer.account);
      if (address.isDefault) await clearDefault(viewer.account);
      await db().update(addresses).set(address).where(eq(addresses.id, saved.id));
    }),
  ),

  route(api.deleteAddress, ({ params, viewer: { account } }) =>
    transaction(async () => {
      await lockAddressBook(account);
      const { id, isDefault } = await ownAddress(account, params.receiveId);
      await db().delete(addresses).where(eq(addresses.id, id));
      const next = isDefault && (await defaultAddress(account));
      if (next) await db().update(addresses).set({ isDefault: true }).where(eq(addresses.id, next.id));
    }),
  ),
];
