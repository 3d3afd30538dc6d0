import { and, desc, eq, ne, or } from 'drizzle-orm';
import { toWireDate } from '../../../../../contract/dates';
import * as api from '../../../../../contract/staff/webhooks';
import { currentMall, db, now } from '../../../../platform/context';
import { DAY, later } from '../../../../platform/durations';
import { found, invalid } from '../../../../platform/errors/refusal';
import { containsText, inIds } from '../../../../platform/queries/conditions';
import { insertRow } from '../../../../platform/queries/insert-row';
import { selectPage, totalOfRows } from '../../../../platform/queries/paging';
import { webhookDeliveries, webhooks, type Webhook } from '../../../../schema/people/integrations';
import { route } from '../../../routing/route';
import { staffAction } from '../../../routing/staff-action';
import { literalAddressOf, mayReach } from '../../../webhooks/address-check';
import { queueDelivery, webhookQueue } from '../../../webhooks/deliveries';
import { newSecret } from '../../../webhooks/post-message';
import { crudRoutes } from '../editors/crud-routes';
import { assertUnchanged, revisionOf } from '../revision';

/** A host's name is checked at each delivery instead, because its addresses can change. */
function validUrl(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw invalid('access.webhookUrl');
  }
  const address = literalAddressOf(url);
  if (address && !mayReach(address, currentMall().isWebhookAddressAllowed)) {
    throw invalid('access.webhookPrivate', { address });
  }
  return url.href;
}

async function lockWebhook(id: number): Promise<Webhook> {
  return found((await db().select().from(webhooks).where(eq(webhooks.id, id)).for('no key update'))[0]);
}

function assertEnabled({ enabled }: Webhook): void {
  if (!enabled) throw invalid('access.webhookOff');
}

const receiverRoutes = crudRoutes({
  list: api.getWebhooks,
  save: api.saveWebhook,
  remove: api.deleteWebhook,
  table: webhooks,
  matches: (term) => or(containsText(webhooks.name, term), containsText(webhooks.url, term)),
  read: (ids) => db().select().from(webhooks).where(inIds(webhooks.id, ids)),
  async write({ name, url, topics, enabled }, current) {
    const values = { name, url: validUrl(url), topics: [...new Set(topics)], enabled, timedOutAt: null };
    // Saving a new receiver twice would send it every event twice.
    const isTwin = and(eq(webhooks.url, values.url), ne(webhooks.id, current?.id ?? 0));
    if ((await db().$count(webhooks, isTwin)) > 0) throw invalid('access.webhookTaken');
    if (!current) return (await insertRow(webhooks, { ...values, secret: newSecret() })).id;
    await db().update(webhooks).set(values).where(eq(webhooks.id, current.id));
    return current.id;
  },
});

export const webhookRoutes = [
  ...receiverRoutes,

  staffAction(api.renewWebhookSecret, async ({ params: { id, revision } }) => {
    const webhook = await lockWebhook(id);
    // A second renewal would end the secret that the receiver still has, so a repeat is refused.
    assertUnchanged(revision, revisionOf(api.webhookRecord.parse(webhook)));
    await db()
      .update(webhooks)
      .set({ secret: newSecret(), formerSecret: webhook.secret, formerSecretUntil: later(now(), DAY) })
      .where(eq(webhooks.id, id));
  }),

  staffAction(api.testWebhook, async ({ params: { id } }) => {
    const webhook = await lockWebhook(id);
    assertEnabled(webhook);
    await queueDelivery(webhook, 'webhook.test', {});
  }),

  route(api.getWebhookDeliveries, async ({ params: { search, ...paging } }) => {
    const { body, messageId, outcome, status } = webhookDeliveries;
    const searched = [webhooks.name, body, messageId, outcome, status];
    const { total, list } = await selectPage(
      db()
        .select({ delivery: webhookDeliveries, receiver: webhooks.name, total: totalOfRows })
        .from(webhookDeliveries)
        .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
        .where(search ? or(...searched.map((column) => containsText(column, search))) : undefined)
        .orderBy(desc(webhookDeliveries.id)),
      paging,
    );
    return {
      total,
      list: list.map(({ delivery, receiver }) => ({
        ...delivery,
        deliveryId: delivery.id,
        receiver,
        createTime: toWireDate(delivery.createdAt),
        lastAttemptTime: toWireDate(delivery.lastAttemptAt),
      })),
    };
  }),

  staffAction(api.resendWebhookDelivery, async ({ params: { deliveryId } }) => {
    const [row] = await db()
      .update(webhookDeliveries)
      .set({ status: 'waiting' })
      .where(eq(webhookDeliveries.id, deliveryId))
      .returning();
    const { webhookId, type } = found(row);
    const webhook = await lockWebhook(webhookId);
    assertEnabled(webhook);
    await webhookQueue.add({ deliveryId, receiver: webhook.name, type });
  }),
];
