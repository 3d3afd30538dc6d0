import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { SetupError } from '../errors/setup-error';

export type AddressReader = (request: IncomingMessage) => string;

/** Reads a variable that lists addresses, subnets, `loopback` or `uniquelocal`, with commas between them. */
export function addressList(variable: string, list: string): (address: string) => boolean {
  try {
    // A count of proxies would be read as the address 0.0.0.1.
    if (/^\s*\d+\s*$/.test(list)) throw new Error(`${list} is not an address`);
    const isListed = proxyAddress.compile(list.split(/[\s,]+/).filter(Boolean));
    return (address) => isListed(address, 0);
  } catch (cause) {
    throw SetupError.because(`${variable} takes addresses such as 10.0.0.5, 10.0.0.0/8 or loopback`, cause);
  }
}

/** Anyone can write `X-Forwarded-For`, so it is read from its end, and only as far as the listed proxies wrote it. */
export function clientAddressBehind(proxies: string): AddressReader {
  const isTrusted = addressList('TRUST_PROXY', proxies);
  return (request) => proxyAddress(request, isTrusted);
}
