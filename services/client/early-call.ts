// The boot script sends the page's first call before the application has loaded, and leaves the reply here.
declare global {
  var voluteEarlyCall: { key: string; response: Promise<Response> } | undefined;
}

/** A market may be sent by its code at first and by its id a moment later, so only its code counts. */
const keyOf = (marketCode: string, url: string, { headers }: RequestInit) =>
  JSON.stringify([marketCode, url.replace(/&marketId=\w*/, ''), headers], (name, value: unknown) =>
    name === 'marketId' ? undefined : value,
  );

export function sendEarly(marketCode: string, url: string, init: RequestInit): void {
  const response = fetch(url, init);
  // Whoever claims the reply deals with its failure.
  response.catch(() => undefined);
  globalThis.voluteEarlyCall = { key: keyOf(marketCode, url, init), response };
}

/** `fetch`, except that the first call to equal the early one takes its reply. */
export function fetchOrClaim(marketCode: string, url: string, init: RequestInit): Promise<Response> {
  const early = globalThis.voluteEarlyCall;
  if (early?.key !== keyOf(marketCode, url, init)) return fetch(url, init);
  globalThis.voluteEarlyCall = undefined;
  return early.response;
}
