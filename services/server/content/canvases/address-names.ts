// A custom page keeps every address name that it was ever published with, so that an old link still finds it.
import { eq, inArray } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import {
  isAddressName,
  isSharePicture,
  valuesOfDetail,
  type PageDetails,
} from '../../../contract/content/page-details';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import { addressNames, canvases } from '../../schema/content/canvases';

export function assertValidDetails(details: PageDetails): void {
  const name = valuesOfDetail(details, 'addressName').find((each) => !isAddressName(each));
  if (name) throw new Refusal(Code.parameterInvalid, 'publishing.badAddressName', { name });
  const address = valuesOfDetail(details, 'picture').find((each) => !isSharePicture(each));
  if (address) {
    throw new Refusal(Code.parameterInvalid, 'publishing.badSharePicture', { address: address.slice(0, 80) });
  }
}

/** Refuses an address name that another page has now. One that it merely used to have may be taken over. */
async function assertAddressFree(details: PageDetails, customPageId: number | null): Promise<void> {
  const wanted = valuesOfDetail(details, 'addressName');
  if (wanted.length === 0) return;
  const holders = await db()
    .select({
      name: addressNames.name,
      id: canvases.customPageId,
      page: canvases.name,
      now: canvases.details,
    })
    .from(addressNames)
    .innerJoin(canvases, eq(canvases.customPageId, addressNames.customPageId))
    .where(inArray(addressNames.name, wanted));
  const rival = holders.find(
    ({ id, name, now }) => id !== customPageId && valuesOfDetail(now, 'addressName').includes(name),
  );
  if (rival) {
    const { name, page } = rival;
    throw new Refusal(Code.parameterInvalid, 'publishing.addressTaken', { name, page });
  }
}

/** Call it in the transaction that publishes the page. */
export async function claimAddressNames(details: PageDetails, customPageId: number): Promise<void> {
  const names = valuesOfDetail(details, 'addressName');
  if (names.length === 0) return;
  // Of two pages that want one name at once, the second waits here and then finds it taken.
  await advisoryLock('address names');
  await assertAddressFree(details, customPageId);
  await db()
    .insert(addressNames)
    .values(names.map((name) => ({ name, customPageId })))
    .onConflictDoUpdate({ target: addressNames.name, set: { customPageId } });
}
