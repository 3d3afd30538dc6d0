import { and, desc, eq, sql } from 'drizzle-orm';
import type { Address as WireAddress } from '../../../contract/people/addresses';
import { found } from '../../platform/errors/refusal';
import { nested, subquery } from '../../platform/queries/nested';
import { readPage, totalOfRows, type Paging } from '../../platform/queries/paging';
import { prepared } from '../../platform/queries/prepared';
import type { Account } from '../../schema/people/accounts';
import { addresses, type Address } from '../../schema/people/addresses';
import { ownedByPlaceholders, ownerOf } from '../companies/ownership';

/** A member sees only the company's addresses, so that the book has one default. Leaving brings their own back. */
const isOwn = sql`${ownedByPlaceholders(addresses)}
  and ${addresses.companyId} is not distinct from ${sql.placeholder('companyId')}`;
const DEFAULT_FIRST = [desc(addresses.isDefault), desc(addresses.id)];

const selectAddresses = prepared((q) =>
  q
    .select()
    .from(addresses)
    .where(isOwn)
    .orderBy(...DEFAULT_FIRST),
);

const selectFirst = prepared((q) =>
  q
    .select()
    .from(addresses)
    .where(and(isOwn, eq(addresses.id, sql`coalesce(${sql.placeholder('addressId')}, ${addresses.id})`)))
    .orderBy(...DEFAULT_FIRST)
    .limit(1),
);

/** Without an id, it finds the default address. */
const findAddress = async (account: Account, addressId: number | null): Promise<Address | undefined> =>
  (await selectFirst({ ...ownerOf(account), addressId }))[0];

/** A field for any select: the default address of the owner in the placeholders, if they have one. */
export const defaultAddressField = nested(
  subquery
    .select()
    .from(addresses)
    .where(isOwn)
    .orderBy(...DEFAULT_FIRST)
    .limit(1),
);

/** Lists an account's addresses: the default one first, then the newest. */
export const addressesOf = (account: Account): Promise<Address[]> => selectAddresses(ownerOf(account));

const selectWindow = prepared((q) =>
  q
    .select({ address: addresses, total: totalOfRows })
    .from(addresses)
    .where(isOwn)
    .orderBy(...DEFAULT_FIRST)
    .limit(sql.placeholder('limit'))
    .offset(sql.placeholder('offset')),
);

export async function pageOfAddresses(account: Account, paging: Paging) {
  const { total, list } = await readPage(
    (window) => selectWindow({ ...ownerOf(account), ...window }),
    paging,
  );
  return { total, list: list.map(({ address }) => presentAddress(address)) };
}

export const ownAddress = async (account: Account, addressId: number): Promise<Address> =>
  found(await findAddress(account, addressId), 'address.notFound');

/** Gives undefined, which stands for the default address, once the address has been deleted. */
export const addressIdIfExists = async (account: Account, addressId: number): Promise<number | undefined> =>
  (await findAddress(account, addressId))?.id;

export const defaultAddress = (account: Account): Promise<Address | undefined> => findAddress(account, null);

/** What an order or a quotation keeps of an address, without its place in the address book. */
export function copyOfAddress<Place extends Partial<Address>>(address: Place) {
  const { id: _id, accountId: _accountId, companyId: _companyId, isDefault: _isDefault, ...copy } = address;
  return copy;
}

export const presentAddress = (address: Omit<Address, 'accountId' | 'companyId'>): WireAddress => ({
  receiveId: address.id,
  receiveName: address.consignee,
  receivePhone: address.phone,
  receiveAdress: address.location,
  address: address.street,
  label: address.label,
  ifDefault: Number(address.isDefault),
  country: address.country,
  region: address.region,
  city: address.city,
  district: address.district,
  postcode: address.postcode,
});

/** Presents what `copyOfAddress` made. */
export const presentAddressCopy = (
  copy: Omit<Address, 'id' | 'accountId' | 'companyId' | 'isDefault'>,
): WireAddress => presentAddress({ id: 0, isDefault: false, ...copy });
