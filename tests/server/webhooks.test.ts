import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { Code } from '../../services/contract/codes';
import { EVENT_DATA } from '../../services/contract/staff/events';
import { getFailedJobs } from '../../services/contract/staff/failed-jobs';
import { approveBuyer } from '../../services/contract/staff/trade';
import * as api from '../../services/contract/staff/webhooks';
import { currentMall, transaction } from '../../services/server/platform/context';
import { DAY, MINUTE } from '../../services/server/platform/durations';
import { announce } from '../../services/server/platform/events';
import { addressList } from '../../services/server/platform/http/client-address';
import { startMall } from '../support/mall';
import { tradeIn } from '../support/trade';

const mall = await startMall();
const trade = await tradeIn(mall);
const { staff } = trade;

let received = [];
let status = 204;
const receiver = createServer(async (request, response) => {
  received.push({ path: request.url, headers: request.headers, body: await text(request) });
  response.writeHead(status, { Location: '/elsewhere' }).end();
}).listen(0, '127.0.0.1');
await once(receiver, 'listening');
const url = `http://127.0.0.1:${receiver.address().port}/hook`;

const allow = (list) =>
  mall.run(async () => (currentMall().isWebhookAddressAllowed = addressList('WEBHOOK_ALLOW', list)));
const stored = async () => (await staff.call(api.getWebhooks)).list[0];
const lastDelivery = async () => (await staff.call(api.getWebhookDeliveries)).list[0];
const verified = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

async function subscribe(...topics) {
  await staff.call(api.saveWebhook, { name: 'ERP', url, topics, enabled: true });
  return stored();
}

async function after(milliseconds) {
  mall.clock.advance(milliseconds);
  await mall.runJobs();
}

beforeEach(async () => {
  [received, status] = [[], 204];
  // The library refuses a timestamp that is far from the real time.
  mall.clock.set(Date.now());
  await allow('loopback');
  await mall.run(async () => (currentMall().reportError = () => undefined));
});
afterEach(async () => {
  const webhook = await stored();
  if (webhook) await staff.call(api.deleteWebhook, webhook);
  await after(2 * MINUTE);
});
afterAll(() => Promise.all([mall.close(), once(receiver.close(), 'close')]));

test('every event belongs to a topic, and every topic has events', () => {
  const topics = new Set(Object.keys(EVENT_DATA).map((type) => type.split('.')[0]));
  expect([...topics].toSorted()).toEqual(api.WEBHOOK_TOPICS.toSorted());
});

test('an order’s events arrive signed, as the specification’s library verifies them', async () => {
  const { secret } = await subscribe('order', 'payment', 'shipment');
  const buyer = await trade.newBuyer();
  const order = await trade.order(buyer, [await trade.newItem()], 'shipped');

  const events = received.map((message) => verified(secret, message));
  expect(events.map(({ type }) => type).toSorted((a, b) => a.localeCompare(b))).toEqual([
    'order.paid',
    'order.placed',
    'order.readyToShip',
    'order.shipped',
    'payment.received',
    'shipment.created',
  ]);
  for (const { type, data } of events) expect(EVENT_DATA[type].parse(data)).toEqual(data);
  expect(events[0]).toMatchObject({ type: 'order.placed', data: { orderId: order.orderId } });
  expect(() => verified(secret, { ...received[0], body: `${received[0].body} ` })).toThrow('signature');
});

test('a receiver gets only its topics, and nothing of a change that was rolled back', async () => {
  await subscribe('registration');
  const { account } = await mall.newBuyer({ auditStatus: 0 });
  const rolledBack = () =>
    transaction(async () => {
      await announce({ type: 'registration.created', data: { buyerUserId: account.id } });
      throw new Error('undone');
    });
  await expect(mall.run(rolledBack)).rejects.toThrow('undone');
  await mall.run(() => announce({ type: 'question.asked', data: { problemId: 1 } }));
  await staff.call(approveBuyer, { buyerUserId: account.id, marketId: account.marketId });
  expect(received.map(({ body }) => JSON.parse(body).type)).toEqual(['registration.approved']);
});

test('a failure is logged and retried under the same id, a redirect is not followed, and staff can resend', async () => {
  const webhook = await subscribe('order');
  status = 302;
  await staff.call(api.testWebhook, webhook);
  expect(await lastDelivery()).toMatchObject({ status: 'failed', outcome: 'HTTP 302', attempts: 1 });
  expect((await staff.call(getFailedJobs)).list[0].summary).toBe('ERP: webhook.test');

  status = 200;
  await after(MINUTE);
  expect(await lastDelivery()).toMatchObject({ status: 'delivered', attempts: 2 });
  await staff.call(api.resendWebhookDelivery, await lastDelivery());
  expect(received.map(({ path }) => path)).toEqual(['/hook', '/hook', '/hook']);
  expect(new Set(received.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
  expect(verified(webhook.secret, received[2]).type).toBe('webhook.test');
});

test('a resend that succeeds ends the retries', async () => {
  const webhook = await subscribe('order');
  status = 500;
  await staff.call(api.testWebhook, webhook);
  status = 200;
  await staff.call(api.resendWebhookDelivery, await lastDelivery());
  await after(MINUTE);
  expect([received.length, (await staff.call(getFailedJobs)).total]).toEqual([2, 0]);
});

test('a renewed secret leaves the old one valid for a day, and a repeat does not end it', async () => {
  const old = await subscribe('order');
  await staff.call(api.renewWebhookSecret, old);
  expect((await staff.attempt(api.renewWebhookSecret, old)).code).toBe(Code.staleVersion);
  await staff.call(api.testWebhook, old);
  const { secret } = await stored();
  expect(secret).not.toBe(old.secret);
  expect(verified(old.secret, received[0])).toEqual(verified(secret, received[0]));

  mall.clock.advance(DAY);
  await staff.call(api.testWebhook, old);
  expect(received[1].headers['webhook-signature'].split(' ')).toHaveLength(1);
});

test('410 turns the receiver off', async () => {
  const webhook = await subscribe('order');
  status = 410;
  await staff.call(api.testWebhook, webhook);
  await after(MINUTE);
  expect([received.length, (await stored()).enabled]).toEqual([1, false]);
  expect((await staff.attempt(api.testWebhook, webhook)).message).toContain('turned off');
});

test('loopback needs the operator’s leave, when a receiver is saved and again at each delivery', async () => {
  const webhook = await subscribe('order');
  expect((await staff.attempt(api.saveWebhook, { ...webhook, id: 0 })).message).toContain('has this address');
  await allow('');
  expect((await staff.attempt(api.saveWebhook, webhook)).message).toContain('WEBHOOK_ALLOW');
  await staff.call(api.testWebhook, webhook);
  expect([received, (await lastDelivery()).outcome]).toEqual([
    [],
    expect.stringContaining('not a public address'),
  ]);
  expect((await staff.attempt(api.saveWebhook, { ...webhook, url: 'erp/hook' })).message).toContain(
    'https://',
  );
});
