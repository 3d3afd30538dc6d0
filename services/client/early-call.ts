// The boot scripts send a page's first calls before the application has loaded, and leave the replies here.
declare global {
  var voluteEarlyCalls: Map<string, Promise<Response>> | undefined;
}

/** A market may be sent by its code at first and by its id a moment later, so only its code counts. */
const keyOf = (marketCode: string, url: string, { headers }: RequestInit) =>
  JSON.stringify([marketCode, url.replace(/&marketId=\w*/, ''), headers], (name, value: unknown) =>
    name === 'marketId' ? undefined : value,
  );

export function sendEarly(marketCode: string, url: string, init: RequestInit): Promise<Response> {
  const response = fetch(url, init);
  // Whoever claims the reply deals with its failure.
  response.catch(() => undefined);
  (globalThis.voluteEarlyCalls ??= new Map()).set(keyOf(marketCode, url, init), response);
  return response;
}

/** `fetch`, except that the first call to equal an early one takes its reply. */
export function fetchOrClaim(marketCode: string, url: string, init: RequestInit): Promise<Response> {
  const key = keyOf(marketCode, url, init);
  const early = globalThis.voluteEarlyCalls?.get(key);
  globalThis.voluteEarlyCalls?.delete(key);
  return early ?? fetch(url, init);
}
