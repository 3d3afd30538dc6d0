import { useApi, useSend } from '../../../services/client';
import { getAddresses, MAX_ADDRESSES, type Address } from '../../../services/contract/people/addresses';
import { request } from '../../../services/contract/endpoint';

/** One page is enough, because its size is the limit on saved addresses. */
const wholeBook = () => request(getAddresses, { page: 1, pageSize: MAX_ADDRESSES });

export const useAddresses = () => useApi(wholeBook(), { revalidateOnFocus: true });

/** An update replaces the whole address, so it starts from the saved one, which a colleague may have edited. */
export function useLatestAddress(): (shown: Address) => Promise<Address> {
  const send = useSend();
  return async (shown) =>
    (await send(wholeBook())).list.find(({ receiveId }) => receiveId === shown.receiveId) ?? shown;
}
