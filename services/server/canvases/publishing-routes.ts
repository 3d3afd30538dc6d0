import { desc, eq } from 'drizzle-orm';
import { CanvasType, PC_TERMINAL } from '../../contract/canvas';
import { Code } from '../../contract/codes';
import { toWireDate } from '../../contract/dates';
import type { ParamsOf } from '../../contract/endpoint';
import * as publishing from '../../contract/publishing';
import { db, now } from '../context';
import { onlyRow, pageOf } from '../database/queries';
import { containsText } from '../database/text-match';
import { found, Refusal } from '../http/refusal';
import { route } from '../http/route';
import { allMarkets } from '../markets/markets';
import { findShop, presentShop, shopsMatching } from '../shops/shops';
import { staffAction } from '../staff/staff-action';
import { pageNamedBy, type Place } from './places';
import { publish, refuseStale } from './publish';
import { canvases, customPages } from './tables';
import { canvasById, contentOf, summariesWhere, summaryOf, versionsOf } from './versions';

/** A canvas of 5 MiB, with room for the escapes that it gains as a string in the body. */
const MAX_SAVE_BYTES = 16 * 1024 * 1024;

/** Unlike a read, a write never falls back to another market. */
async function marketIdOf(idOrCode: string | number | undefined): Promise<number | null> {
  if (idOrCode === undefined) return null;
  const isNamed = ({ id, code }: { id: number; code: string }) =>
    String(id) === String(idOrCode) || code === idOrCode;
  return found((await allMarkets()).find(isNamed), 'publishing.noMarket').id;
}

async function customPageIdOf(id: number | null, name: string): Promise<number> {
  const rows = id
    ? await db().select().from(customPages).where(eq(customPages.id, id))
    : await db().insert(customPages).values({ name, createdAt: now() }).returning();
  return found(rows[0], 'publishing.noCustomPage').id;
}

async function placeOf(params: ParamsOf<typeof publishing.saveCanvas>): Promise<Place> {
  if (params.terminal !== PC_TERMINAL) throw new Refusal(Code.parameterInvalid, 'publishing.onlyPc');
  if (params.canvasId) return canvasById(params.canvasId);

  const place = { ...pageNamedBy(params), marketId: await marketIdOf(params.marketId) };
  if (place.shopId !== null) found(await findShop(place.shopId), 'publishing.noShop');
  if (place.type !== CanvasType.custom) return place;
  return { ...place, customPageId: await customPageIdOf(place.customPageId, params.name) };
}

export const publishingRoutes = [
  staffAction(
    publishing.saveCanvas,
    async ({ params, viewer }) => {
      const { name, json, baseVersion } = params;
      const publication = { name, json, baseVersion, accountId: viewer.account.id };
      return summaryOf(await publish(await placeOf(params), publication));
    },
    { maxBodyBytes: MAX_SAVE_BYTES },
  ),

  staffAction(publishing.restoreVersion, async ({ params: { canvasId, version, baseVersion }, viewer }) => {
    const canvas = await canvasById(canvasId);
    const { name, json } = await contentOf(canvas, version);
    return summaryOf(await publish(canvas, { name, json, baseVersion, accountId: viewer.account.id }));
  }),

  staffAction(publishing.copyCanvas, async ({ params: { canvasId, marketId, baseVersion }, viewer }) => {
    const { name, json, ...source } = await canvasById(canvasId);
    const place = { ...source, marketId: await marketIdOf(marketId) };
    return summaryOf(await publish(place, { name, json, baseVersion, accountId: viewer.account.id }));
  }),

  staffAction(publishing.unpublishCanvas, async ({ params: { canvasId, baseVersion } }) => {
    const { id } = await canvasById(canvasId);
    const withdrawn = db().update(canvases).set({ published: false }).where(eq(canvases.id, id));
    refuseStale(onlyRow(await withdrawn.returning({ version: canvases.version })).version, baseVersion);
    return summaryOf({ id });
  }),

  route(publishing.listCanvases, async () => summariesWhere()),
  route(publishing.getVersions, ({ params }) => versionsOf(params.canvasId, params)),
  route(publishing.getVersion, async ({ params }) =>
    contentOf(await canvasById(params.canvasId), params.version || undefined),
  ),

  route(publishing.getCanvasShops, async ({ params, viewer }) => {
    const shops = await shopsMatching(params.search);
    return pageOf(
      shops.map((shop) => ({ ...presentShop(shop, viewer), phone: shop.phone })),
      params,
    );
  }),

  route(publishing.getCustomPages, async ({ params }) => {
    const pages = await db()
      .select()
      .from(customPages)
      .where(containsText(customPages.name, params.search ?? ''))
      .orderBy(desc(customPages.id));
    return pageOf(
      pages.map(({ id, name, createdAt }) => ({ id, name, createTime: toWireDate(createdAt) })),
      params,
    );
  }),
];
