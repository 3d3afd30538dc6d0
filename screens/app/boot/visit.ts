// The route, the caller and the helpers that both boot scripts use. Whatever they import is downloaded
// again with the application, so they import only small modules.
import { readCookie, readStoredObject } from '../../../services/client/storage/browser-storage';
import { sendEarly } from '../../../services/client/transport/early-call';
import { getRequest } from '../../../services/client/transport/http-request';
import { initialMarketAndLanguage, marketIdOf } from '../../../services/client/market-rules';
import type { ApiBases } from '../../../services/contract/site/api-bases';
import { SETTINGS_ELEMENT_ID } from '../../../services/contract/site/settings-element';

const [, route = '', search] = /^#?\/?([^?]*)(.*)/s.exec(location.hash) ?? [];
export const path = route || 'index';
export const query = new URLSearchParams(search);

const { id, marketCode } = readStoredObject('localStorage', 'marketInfo');
const chosen = initialMarketAndLanguage(
  typeof marketCode === 'string' ? { id: Number(id), marketCode } : undefined,
);
export const caller = {
  token: readCookie('token'),
  marketId: marketIdOf(chosen.market),
  language: chosen.language,
};

const hasBases = (value: unknown): value is ApiBases => value instanceof Object && 'apiBase' in value;

/** A static deployment has no settings in its page, so there the API's address is not known yet. */
export function apiBases(): ApiBases | undefined {
  const settings: unknown = JSON.parse(document.getElementById(SETTINGS_ELEMENT_ID)?.textContent ?? '0');
  return hasBases(settings) ? settings : undefined;
}

export function callEarly(callPath: string, params: object = {}): Promise<Response> | undefined {
  const bases = apiBases();
  return (
    bases && sendEarly(chosen.market.marketCode, ...getRequest({ path: callPath, params }, caller, bases))
  );
}

export function addToHead<Tag extends 'link' | 'script'>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
) {
  document.head.append(Object.assign(document.createElement(tag), fields));
}
