import { and, eq, isNull, or, sql, type Column } from 'drizzle-orm';
import { CanvasType, getCanvas, PC_TERMINAL } from '../../contract/canvas';
import type { ParamsOf } from '../../contract/endpoint';
import { isStaff } from '../accounts/viewer';
import { db } from '../context';
import { route } from '../http/route';
import type { Market } from '../markets/tables';
import { redactPrices } from './redact';
import { canvases } from './tables';

type Page = Pick<typeof canvases.$inferSelect, 'type' | 'shopId' | 'customPageId'>;

/** An old link names one canvas of a page. It leads to that page, so each market still gets its own. */
async function pageAskedFor({
  type,
  shopId,
  customId,
  canvasId,
}: ParamsOf<typeof getCanvas>): Promise<Page | undefined> {
  if (canvasId) {
    const columns = { type: canvases.type, shopId: canvases.shopId, customPageId: canvases.customPageId };
    return (await db().select(columns).from(canvases).where(eq(canvases.id, canvasId)))[0];
  }
  return {
    type,
    shopId: type === CanvasType.store ? (shopId ?? 0) : null,
    customPageId: type === CanvasType.custom ? customId || shopId || 0 : null,
  };
}

const is = (column: Column, value: number | null) => (value === null ? isNull(column) : eq(column, value));

/** The market's own canvas, or else the default. */
async function canvasOf({ type, shopId, customPageId }: Page, market: Market) {
  const [canvas] = await db()
    .select()
    .from(canvases)
    .where(
      and(
        eq(canvases.type, type),
        is(canvases.shopId, shopId),
        is(canvases.customPageId, customPageId),
        or(eq(canvases.marketId, market.id), isNull(canvases.marketId)),
      ),
    )
    .orderBy(sql`${canvases.marketId} nulls last`)
    .limit(1);
  return canvas;
}

export const canvasRoutes = [
  route(getCanvas, async ({ params, viewer }) => {
    const page = params.terminal === PC_TERMINAL ? await pageAskedFor(params) : undefined;
    const canvas = page && (await canvasOf(page, viewer.market));
    if (!canvas) return null;
    // Staff get it whole even in a preview, since they may go on to edit and save it.
    const whole = viewer.seesPrices || isStaff(viewer.account);
    return { canvasId: canvas.id, name: canvas.name, json: whole ? canvas.json : redactPrices(canvas.json) };
  }),
];
