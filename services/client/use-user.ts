import { getUser, type User } from '../contract/people/user';
import { request } from '../contract/endpoint';
import { sessionAtom } from './atoms';
import { useApi, type ApiState } from './use-api';
import { useAtomValue } from './use-atom';

/** The signed-in account; a visitor has none. It is read again when the buyer comes back to the tab. */
export function useUser(): ApiState<User> {
  const signedIn = useAtomValue(sessionAtom) !== null;
  return useApi(signedIn ? request(getUser) : undefined, { revalidateOnFocus: true });
}
