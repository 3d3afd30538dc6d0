import { getStaffChoices } from '../../../../../contract/staff/catalogue';
import type { Translations } from '../../../../../../i18n/languages';
import { articleCategories } from '../../../../schema/content/articles';
import { db } from '../../../../platform/context';
import { priceGroups } from '../../../../schema/people/price-groups';
import { route } from '../../../routing/route';
import { shops } from '../../../../schema/catalogue/shops';
import { campaignEditorRoutes } from './campaigns';
import { articleCategoryEditorRoutes, articleEditorRoutes, noticeEditorRoutes } from './content';
import { couponEditorRoutes } from './coupons';
import { freightEditorRoutes } from './freight';
import { memberLevelEditorRoutes, priceGroupEditorRoutes } from './price-groups-and-levels';
import { categoryEditorRoutes } from './categories';
import { newProductRoute } from './new-product';
import { productEditorRoutes } from './products';
import { shopEditorRoutes } from './shops';

export const editorRoutes = [
  route(getStaffChoices, async ({ viewer }) => {
    const named = (rows: { id: number; name: Translations }[]) =>
      rows.map(({ id, name }) => ({ id, name: viewer.translate(name) }));
    return {
      shops: named(await db().select().from(shops).orderBy(shops.id)),
      priceGroups: named(await db().select().from(priceGroups).orderBy(priceGroups.id)),
      articleCategories: named(
        await db().select().from(articleCategories).orderBy(articleCategories.position),
      ),
    };
  }),
  productEditorRoutes,
  newProductRoute,
  categoryEditorRoutes,
  shopEditorRoutes,
  freightEditorRoutes,
  priceGroupEditorRoutes,
  memberLevelEditorRoutes,
  couponEditorRoutes,
  campaignEditorRoutes,
  noticeEditorRoutes,
  articleEditorRoutes,
  articleCategoryEditorRoutes,
].flat();
