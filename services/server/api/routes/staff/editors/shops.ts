import { or } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { storedPhone } from '../../../../../../i18n/phones';
import { getShopRecords, saveShop } from '../../../../../contract/staff/catalogue';
import { db } from '../../../../platform/context';
import { inIds, containsText, containsTranslation } from '../../../../platform/queries/conditions';
import { shops } from '../../../../schema/catalogue/shops';
import { crudRoutes } from './crud-routes';
import { upsert } from './upsert';

/** A shop serves every market, so its number is read as an international one. A local hotline stays as typed. */
const shopPhone = (typed: string) => storedPhone(typed, 'en');

export const shopEditorRoutes = crudRoutes({
  list: getShopRecords,
  save: saveShop,
  table: shops,
  order: shops.code,
  matches: (term) => or(containsText(shops.code, term), containsTranslation(shops.name, term)),
  read: async (ids) => db().select().from(shops).where(inIds(shops.id, ids)),
  write: (sent, current) =>
    upsert(shops, current, { ...sent, phone: shopPhone(sent.phone) }, { code: randomUUID() }),
});
