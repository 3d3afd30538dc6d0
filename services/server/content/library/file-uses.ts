import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { CanvasType } from '../../../contract/content/canvas';
import type { FileUse } from '../../../contract/content/library';
import type { Viewer } from '../../people/accounts/viewer';
import { rowsMentioning, type Mention } from '../../people/uploads/mentions';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { products } from '../../schema/catalogue/products';
import { markets } from '../../schema/people/markets';

const PAST_VERSIONS = 'earlier_canvas_versions';

/** What a row of each table is to staff. Any other table, such as a plugin's, goes by its own name. */
const PLACES: Record<string, string> = {
  canvases: 'library.place.page',
  [PAST_VERSIONS]: 'library.place.earlierVersion',
  page_drafts: 'library.place.draft',
  page_schedules: 'library.place.schedule',
  products: 'library.place.product',
  skus: 'library.place.product',
  product_documents: 'library.place.product',
  pump_drawings: 'library.place.product',
  categories: 'library.place.category',
  shops: 'library.place.shop',
  articles: 'library.place.article',
  notices: 'library.place.notice',
  menus: 'library.place.menu',
  order_lines: 'library.place.orders',
};

const placeOf = ({ table, type }: Mention) =>
  table === 'canvases' && type === CanvasType.section
    ? 'library.place.section'
    : (PLACES[table] ?? 'library.place.other');

/** Logs of imports, exports and uploads repeat what products once had, and nothing is drawn from them. */
const isLog = (table: string) => /^(library_files|media_uploads|import_|imported_|exported_)/.test(table);

const MAX_PLACES_IN_REFUSAL = 5;

async function nameOf({ label, productId, marketId }: Mention, viewer: Viewer): Promise<string> {
  const [product] = productId
    ? await db().select({ name: products.name }).from(products).where(eq(products.id, productId))
    : [];
  const [market] = marketId
    ? await db().select({ name: markets.name }).from(markets).where(eq(markets.id, marketId))
    : [];
  const text = product?.name ?? label ?? '';
  const name = typeof text === 'string' ? text : viewer.translate(text);
  return market ? `${name} · ${viewer.translate(market.name)}` : name;
}

export async function usesOf(fileName: string, viewer: Viewer): Promise<FileUse[]> {
  const uses = new Map<string, FileUse>();
  for (const mention of await rowsMentioning(fileName, (table) => !isLog(table))) {
    const { table } = mention;
    const values = { table, name: await nameOf(mention, viewer) };
    const place = viewer.formatMessage(placeOf(mention), values).trim();
    uses.set(place, { place, isPast: table === PAST_VERSIONS });
  }
  return [...uses.values()].toSorted(
    (a, b) => Number(a.isPast) - Number(b.isPast) || a.place.localeCompare(b.place),
  );
}

export async function assertUnused(name: string, viewer: Viewer): Promise<void> {
  const places = (await usesOf(name, viewer)).filter(({ isPast }) => !isPast).map(({ place }) => place);
  if (places.length > 0) {
    const listed = places.slice(0, MAX_PLACES_IN_REFUSAL).join('; ');
    const more = places.length > MAX_PLACES_IN_REFUSAL ? '…' : '';
    throw new Refusal(Code.parameterInvalid, 'library.inUse', { places: listed + more });
  }
}
