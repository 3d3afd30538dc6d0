import { useSWRConfig } from 'swr';
import { useSend } from '../../services/client';
import { request, type Endpoint } from '../../services/contract/endpoint';

/** Sends a change, then reloads the desk's lists. A refusal reloads them too: it often means that they are out of date. */
export function useChange(): (endpoint: Endpoint<object>, params: object) => Promise<unknown> {
  const send = useSend();
  const { mutate } = useSWRConfig();
  const reload = () => void mutate((key) => Array.isArray(key) && String(key[0]).startsWith('/staff/'));
  return (endpoint, params) => send(request(endpoint, params)).finally(reload);
}
