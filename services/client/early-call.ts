// The boot script sends the page's first call before the application has loaded, and leaves the reply here.
type Fetch = (url: string, init: RequestInit) => Promise<Response>;

declare global {
  var voluteEarlyCall: { key: string; response: Promise<Response> } | undefined;
}

const keyOf = (url: string, init: RequestInit) => JSON.stringify([url, init.headers]);

export function sendEarly(url: string, init: RequestInit): void {
  const response = fetch(url, init);
  // Whoever claims the reply deals with its failure.
  response.catch(() => undefined);
  globalThis.voluteEarlyCall = { key: keyOf(url, init), response };
}

/** `fetch`, except that the first call to equal the early one takes its reply. */
export const fetchOrClaim: Fetch = (url, init) => {
  const early = globalThis.voluteEarlyCall;
  if (early?.key !== keyOf(url, init)) return fetch(url, init);
  globalThis.voluteEarlyCall = undefined;
  return early.response;
};
