import { sql } from 'drizzle-orm';
import { LANGUAGES } from '../../../../i18n/languages';
import { Code } from '../../../contract/codes';
import { canonicalEmail, tidyEmail } from '../../../contract/people/email-address';
import * as api from '../../../contract/staff/alerts';
import { db, now } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { staffAlerts } from '../../schema/people/staff-alerts';
import { assertUnchanged, revisionOf } from '../routes/staff/revision';
import { route } from '../routing/route';
import { staffAction } from '../routing/staff-action';

/** Every queue, whether or not it has an alert yet. */
async function allAlerts() {
  const stored = await db().select().from(staffAlerts);
  return api.ALERT_QUEUES.map((queue) => {
    const { addresses = [], language } = stored.find((row) => row.queue === queue) ?? {};
    return { queue, addresses: addresses.join(', '), language, revision: revisionOf([addresses, language]) };
  });
}

function readAddresses(typed: string): string[] {
  const addresses = tidyEmail(typed)
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map((text) => {
      const address = canonicalEmail(text);
      if (!address) throw new Refusal(Code.parameterInvalid, 'alert.notAddress', { text });
      return address;
    });
  const distinct = [...new Set(addresses)];
  if (distinct.length > api.MAX_ALERT_ADDRESSES)
    throw new Refusal(Code.parameterInvalid, 'error.parameterTooMany', {
      name: 'addresses',
      limit: api.MAX_ALERT_ADDRESSES,
    });
  return distinct;
}

export const alertRoutes = [
  route(api.getAlerts, async ({ viewer }) =>
    (await allAlerts()).map((alert) => ({ ...alert, language: alert.language ?? viewer.language })),
  ),

  staffAction(api.saveAlert, async ({ params: { queue, revision, ...sent } }) => {
    const language = LANGUAGES.find((key) => key === sent.language);
    if (!language) throw new Refusal(Code.parameterInvalid, 'error.parameterInvalid', { name: 'language' });
    const alert = { queue, language, addresses: readAddresses(sent.addresses) };
    // A queue that has no alert yet has no row to lock.
    await db().execute(sql`lock table ${staffAlerts} in share row exclusive mode`);
    assertUnchanged(revision, found((await allAlerts()).find((each) => each.queue === queue)).revision);
    await db()
      .insert(staffAlerts)
      .values({ ...alert, checkedAt: now() })
      .onConflictDoUpdate({ target: staffAlerts.queue, set: alert });
  }),
];
