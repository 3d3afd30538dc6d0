import { and, eq, ne } from 'drizzle-orm';
import * as api from '../../../../../contract/staff/offers';
import { db } from '../../../../platform/context';
import { invalid } from '../../../../platform/errors/refusal';
import { inIds, containsTranslation } from '../../../../platform/queries/conditions';
import { memberLevels, memberPrices } from '../../../../schema/catalogue/member-levels';
import { priceGroups } from '../../../../schema/people/price-groups';
import { crudRoutes } from './crud-routes';
import { hasAmount, loadAmountConverters, percentOffOf, rateOf } from './conversions';
import { upsert } from './upsert';
import { variantLookup } from './variant-lookup';

export const priceGroupEditorRoutes = crudRoutes({
  list: api.getPriceGroupRecords,
  save: api.savePriceGroup,
  remove: api.deletePriceGroup,
  table: priceGroups,
  matches: (term) => containsTranslation(priceGroups.name, term),
  async read(ids) {
    const groups = await db().select().from(priceGroups).where(inIds(priceGroups.id, ids));
    return groups.map((group) => ({ ...group, percentOff: percentOffOf(group.rate) }));
  },
  write: ({ name, percentOff }, current) => upsert(priceGroups, current, { name, rate: rateOf(percentOff) }),
});

export const memberLevelEditorRoutes = crudRoutes({
  list: api.getMemberLevelRecords,
  save: api.saveMemberLevel,
  remove: api.deleteMemberLevel,
  table: memberLevels,
  order: memberLevels.minGrowth,
  matches: (term) => containsTranslation(memberLevels.name, term),
  async read(ids) {
    const { major } = await loadAmountConverters();
    const items = await db()
      .select()
      .from(memberPrices)
      .where(inIds(memberPrices.levelId, ids))
      .orderBy(memberPrices.skuId);
    const variantOf = await variantLookup(items.map(({ skuId }) => skuId));
    return (await db().select().from(memberLevels).where(inIds(memberLevels.id, ids))).map((level) => ({
      ...level,
      items: items
        .filter(({ levelId }) => levelId === level.id)
        .map(({ skuId, rate, prices }) => ({
          ...variantOf(skuId),
          percentOff: percentOffOf(rate),
          prices: major(prices),
        })),
    }));
  },
  async write({ name, minGrowth, items }, current) {
    const rivals = and(eq(memberLevels.minGrowth, minGrowth), ne(memberLevels.id, current?.id ?? 0));
    if (await db().$count(memberLevels, rivals)) throw invalid('desk.levelTwice', { minGrowth });

    const { minor } = await loadAmountConverters();
    const variantOf = await variantLookup(items.map(({ id }) => id));
    const levelId = await upsert(memberLevels, current, { name, minGrowth });
    const rows = items.map(({ id, percentOff, prices }) => {
      const { partNumber } = variantOf(id);
      if (percentOff > 0 === hasAmount(prices)) throw invalid('desk.percentOrPrices', { partNumber });
      return { levelId, skuId: id, rate: percentOff ? rateOf(percentOff) : null, prices: minor(prices) };
    });
    await db().delete(memberPrices).where(eq(memberPrices.levelId, levelId));
    if (rows.length > 0) await db().insert(memberPrices).values(rows);
    return levelId;
  },
});
