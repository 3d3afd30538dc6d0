// Sends one message as the Standard Webhooks specification describes: https://www.standardwebhooks.com
import { createHmac, randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { currentMall, now } from '../../platform/context';
import { SECOND } from '../../platform/durations';
import type { StoredDelivery, Webhook } from '../../schema/people/integrations';
import { assertReachable, literalAddressOf } from './address-check';

const SECRET_PREFIX = 'whsec_';
export const TIMEOUT_MS = 15 * SECOND;

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

function signedHeaders(
  { secret, formerSecret, formerSecretUntil }: Webhook,
  { messageId, body }: StoredDelivery,
) {
  const timestamp = Math.floor(now().getTime() / SECOND);
  const sign = (key: string) =>
    createHmac('sha256', Buffer.from(key.slice(SECRET_PREFIX.length), 'base64'))
      .update(`${messageId}.${timestamp}.${body}`)
      .digest('base64');
  const secrets = formerSecretUntil && formerSecretUntil > now() ? [secret, formerSecret] : [secret];
  return {
    'webhook-id': messageId,
    'webhook-timestamp': String(timestamp),
    'webhook-signature': secrets.map((key) => `v1,${sign(key)}`).join(' '),
  };
}

/**
 * Returns the reply's status. The connection goes to the addresses that were checked, so a name cannot resolve to
 * another one meanwhile. For the same reason no redirect is followed.
 */
export async function postMessage(webhook: Webhook, delivery: StoredDelivery): Promise<number> {
  const url = new URL(webhook.url);
  const addresses = await lookup(literalAddressOf(url) ?? url.hostname, { all: true });
  assertReachable(addresses, currentMall().isWebhookAddressAllowed);

  const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
  const options = {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'User-Agent': 'Volute',
      ...signedHeaders(webhook, delivery),
    },
    agent: false,
    autoSelectFamily: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  return new Promise((resolve, reject) => {
    send(url, { ...options, lookup: (_host, _options, done) => done(null, addresses) }, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    })
      .on('error', reject)
      .end(delivery.body);
  });
}
