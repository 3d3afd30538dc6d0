import { desc } from 'drizzle-orm';
import { toWireDate } from '../../../../../contract/dates';
import * as api from '../../../../../contract/staff/api-keys';
import { addKey, revokeKey } from '../../../../people/staff/api-keys';
import { db } from '../../../../platform/context';
import { containsText } from '../../../../platform/queries/conditions';
import { selectPage, totalOfRows } from '../../../../platform/queries/paging';
import { apiKeys } from '../../../../schema/people/integrations';
import { route } from '../../../routing/route';
import { staffAction, withStaffLog } from '../../../routing/staff-action';

export const apiKeyRoutes = [
  route(api.getApiKeys, async ({ params: { search, ...paging } }) => {
    const { total, list } = await selectPage(
      db()
        .select({ key: apiKeys, total: totalOfRows })
        .from(apiKeys)
        .where(search ? containsText(apiKeys.name, search) : undefined)
        .orderBy(desc(apiKeys.revokedAt), desc(apiKeys.id)),
      paging,
    );
    return {
      total,
      list: list.map(({ key }) => ({
        keyId: key.id,
        name: key.name,
        ending: key.ending,
        scopes: key.scopes,
        createTime: toWireDate(key.createdAt),
        lastUseTime: toWireDate(key.lastUsedAt),
        revokeTime: toWireDate(key.revokedAt),
      })),
    };
  }),

  staffAction(api.addApiKey, async ({ params: { name, scopes } }) => ({ key: await addKey(name, scopes) })),

  route(api.revokeApiKey, async (call) => {
    const revoke = () => revokeKey(call.params.keyId);
    await withStaffLog(api.revokeApiKey, call, revoke, (name) => ({ name }));
  }),
];
