// A webhook makes the server send a request wherever an administrator says. Without this check, that would reach
// machines which only the server can see.
import ipaddr from 'ipaddr.js';
import type { LookupAddress } from 'node:dns';
import { isIP } from 'node:net';

/** Tells whether the operator has allowed an address that is not public. */
export type AddressFilter = (address: string) => boolean;

/** `process` reads an IPv4 address that is written as IPv6 as the address that it stands for. */
export function mayReach(address: string, isAllowed?: AddressFilter): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' || Boolean(isAllowed?.(parsed.toString()));
}

/** The address of a host that needs no look-up. `URL` has already rewritten forms such as `0x7f.1`. */
export function literalAddressOf({ hostname }: URL): string | undefined {
  if (/(?:^|\.)localhost\.?$/.test(hostname)) return '127.0.0.1';
  const bare = hostname.replace(/^\[(.*)]$/, '$1');
  return isIP(bare) ? bare : undefined;
}

export class AddressRefused extends Error {
  constructor(address: string) {
    super(`${address} is not a public address, and WEBHOOK_ALLOW does not list it.`);
  }
}

/** One private address among a name's public ones refuses them all, since a connection may use any. */
export function assertReachable(
  addresses: Pick<LookupAddress, 'address'>[],
  isAllowed?: AddressFilter,
): void {
  const refused = addresses.find(({ address }) => !mayReach(address, isAllowed));
  if (refused) throw new AddressRefused(refused.address);
}
