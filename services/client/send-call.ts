import { TOKEN_INVALID, TOKEN_MISSING } from '../contract/envelope';
import type { Call } from '../contract/endpoint';
import { refusal } from './api-error';
import { languageAtom, marketAtom, sessionAtom, showLoginAtom } from './atoms';
import type { Environment } from './environment';
import { marketIdOf } from './market-rules';

/** Makes a call as the current viewer. A refused token signs the viewer out and opens the login dialog. */
export async function sendCall(
  { transport, store }: Environment,
  call: Call,
  headers?: Record<string, string>,
): Promise<unknown> {
  const currentToken = () => store.get(sessionAtom)?.token ?? '';
  const token = currentToken();
  const marketId = marketIdOf(store.get(marketAtom));
  try {
    return await transport(call, { token, marketId, language: store.get(languageAtom), headers });
  } catch (error) {
    // A late refusal of an old token must not end the session that replaced it.
    if (refusal(error, TOKEN_INVALID, TOKEN_MISSING) && currentToken() === token) {
      store.set(sessionAtom, null);
      store.set(showLoginAtom, true);
    }
    throw error;
  }
}
