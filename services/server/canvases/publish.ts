import { eq } from 'drizzle-orm';
import { Code } from '../../contract/codes';
import { currentMall, db, now } from '../context';
import { onlyRow } from '../database/queries';
import { Refusal } from '../http/refusal';
import { isAt, type Place } from './places';
import { canvases, customPages, earlierVersions, type Canvas } from './tables';

const MOST_NAMED = 5;
const MOST_LISTED = 100;

function refuseUnfit(json: string): void {
  const { error, blocks } = currentMall().checkCanvas(json);
  if (error) throw new Refusal(Code.parameterInvalid, 'publishing.unreadable', { reason: error });

  const problems = blocks.flatMap(({ index, type, problems: own }) =>
    own.map(({ path, message }) => ({ index, type, path, message })),
  );
  if (problems.length === 0) return;
  const details = problems
    .slice(0, MOST_NAMED)
    .map(({ index, type, path, message }) => `#${index + 1} ${type.slice(0, 60)} ${path}: ${message}`)
    .join('; ');
  const values = { count: problems.length, details };
  throw new Refusal(Code.parameterInvalid, 'publishing.problems', values, {
    problems: problems.slice(0, MOST_LISTED),
  });
}

/** The protocol's own clients send no version, and so replace whichever is there. */
export function refuseStale(latest: number, baseVersion: number | undefined): void {
  if (baseVersion === undefined || baseVersion === latest) return;
  throw new Refusal(Code.staleVersion, 'publishing.stale', { latest }, { version: latest });
}

interface Publication {
  name: string;
  json: string;
  baseVersion: number | undefined;
  accountId: number;
}

async function replace(place: Place, content: Partial<Canvas>, baseVersion: number | undefined) {
  // Of two saves at once, the second waits here and then finds itself stale.
  const current = onlyRow(await db().select().from(canvases).where(isAt(place)).for('update'));
  refuseStale(current.version, baseVersion);

  const { id, version, name, json, updatedAt, updatedBy } = current;
  await db().insert(earlierVersions).values({ canvasId: id, version, name, json, updatedAt, updatedBy });
  const next = { ...content, version: version + 1, published: true };
  return onlyRow(await db().update(canvases).set(next).where(eq(canvases.id, id)).returning());
}

/** Makes this the canvas that buyers get, and keeps the one that it replaces. Call it in a transaction. */
export async function publish(
  { type, shopId, customPageId, marketId }: Place,
  { name, json, baseVersion, accountId }: Publication,
): Promise<Canvas> {
  refuseUnfit(json);
  const place = { type, shopId, customPageId, marketId };
  const content = { name, json, updatedAt: now(), updatedBy: accountId };

  const [first] = await db()
    .insert(canvases)
    .values({ ...place, ...content })
    .onConflictDoNothing()
    .returning();
  if (first) refuseStale(0, baseVersion);
  const canvas = first ?? (await replace(place, content, baseVersion));

  if (customPageId && marketId === null) {
    await db().update(customPages).set({ name }).where(eq(customPages.id, customPageId));
  }
  return canvas;
}
