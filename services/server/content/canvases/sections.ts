// A section is a canvas that pages and other sections embed through a `section` block.
import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { CanvasType } from '../../../contract/content/canvas';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import { canvases, type Canvas } from '../../schema/content/canvases';
import type { CanvasKey } from './keys';
import { referencesIn } from './references';

/** Sections inside sections multiply, so a canvas may embed this many in all. */
const MAX_EMBEDDED_SECTIONS = 100;

const isPublishedSection = and(eq(canvases.type, CanvasType.section), eq(canvases.published, true));

/** The sections that a market's buyers get inside a canvas, those inside other sections included. */
export async function sectionsUsedBy(json: string, marketId: number): Promise<Canvas[]> {
  const used = new Map<number | null, Canvas>();
  for (let ids = referencesIn(json).sectionIds; ids.length > 0;) {
    const rows = await db()
      .selectDistinctOn([canvases.customPageId])
      .from(canvases)
      .where(
        and(
          isPublishedSection,
          inArray(canvases.customPageId, ids),
          or(eq(canvases.marketId, marketId), isNull(canvases.marketId)),
        ),
      )
      .orderBy(canvases.customPageId, sql`${canvases.marketId} nulls last`);
    for (const row of rows) used.set(row.customPageId, row);
    ids = rows.flatMap((row) => referencesIn(row.json).sectionIds).filter((id) => !used.has(id));
  }
  return [...used.values()];
}

type Embedder = Pick<Canvas, 'name' | 'customPageId' | 'marketId'> & { sectionIds: number[] };

/** Refuses if one of `embedders` leads into a loop or embeds too much. It goes by a section's canvases in all markets. */
function assertFinite(embedders: Embedder[], sections: Embedder[]): void {
  const counts = new Map<Embedder, number>();

  function countIn(embedder: Embedder, above: Embedder[]): number {
    const known = counts.get(embedder);
    if (known !== undefined) return known;
    const path = [...above, embedder];
    if (above.includes(embedder)) {
      const loop = path.slice(above.indexOf(embedder)).map(({ name }) => name);
      throw new Refusal(Code.parameterInvalid, 'sections.loop', { loop: loop.join(' → ') });
    }

    let count = 0;
    for (const id of embedder.sectionIds) {
      const versions = sections.filter(({ customPageId }) => customPageId === id);
      count += 1 + Math.max(0, ...versions.map((section) => countIn(section, path)));
      if (count > MAX_EMBEDDED_SECTIONS) {
        const values = { name: embedder.name, limit: MAX_EMBEDDED_SECTIONS };
        throw new Refusal(Code.parameterInvalid, 'sections.tooMany', values);
      }
    }
    counts.set(embedder, count);
    return count;
  }
  for (const embedder of embedders) countIn(embedder, []);
}

/** Checks the sections in a canvas that is about to be published. Call it in a transaction. */
export async function assertEmbeddable(key: CanvasKey, { name, json }: Pick<Canvas, 'name' | 'json'>) {
  const next = { ...key, name, sectionIds: referencesIn(json).sectionIds };
  if (next.sectionIds.length === 0) return;
  // Two sections that are published at once could otherwise each close half of a loop.
  await advisoryLock('sections');

  const others = (await db().select().from(canvases).where(isPublishedSection))
    .filter(({ customPageId, marketId }) => customPageId !== key.customPageId || marketId !== key.marketId)
    .map((section) => ({ ...section, sectionIds: referencesIn(section.json).sectionIds }));
  const sections = [next, ...others];
  if (key.type === CanvasType.section) assertFinite(sections, sections);
  else assertFinite([next], others);
}
