// Counting in SQL reads every variant of a list on every click. So each process keeps what lists are filtered and
// ordered by in memory, and reloads only the segments of products whose revision has changed.
import { sql } from 'drizzle-orm';
import { groupBy, inTurns } from '../../platform/collections';
import { currentMall, db, type Mall } from '../../platform/context';
import { MINUTE } from '../../platform/durations';
import type { Job } from '../../platform/jobs';
import { snapshot } from '../../platform/queries/snapshot';
import { productRevisions, SEGMENT_SIZE } from '../../schema/catalogue/product-revisions';
import { AttributeCatalogue } from './attributes';
import { inheritedPumps, loadVariants } from './load-variants';
import { packSegment, type IndexedVariant, type Segment } from './segment';

const SEGMENTS_AT_ONCE = 4;
/** After a large import, a request waits this long for the index, and then takes it as far as it has got. */
const MAX_WAIT_MS = 3000;

export interface VariantIndex {
  attributes: AttributeCatalogue;
  segments: ReadonlyMap<number, Segment>;
}

const currentRevisions = snapshot([productRevisions], () =>
  db()
    .select({
      segment: productRevisions.segment,
      revision: sql<string>`string_agg(${productRevisions.id}::text, ' ' order by ${productRevisions.id})`,
    })
    .from(productRevisions)
    .groupBy(productRevisions.segment),
);

const productIdsIn = (segment: number) =>
  Array.from({ length: SEGMENT_SIZE }, (_, offset) => segment * SEGMENT_SIZE + offset);

class LiveIndex implements VariantIndex {
  readonly attributes = new AttributeCatalogue();
  readonly segments = new Map<number, Segment>();
  private readonly revisions = new Map<number, string>();
  private inherited: ReadonlyMap<number, number[]> = new Map();
  /** The snapshot of the revisions that the index has caught up with. */
  private loadedFor: unknown;
  private lastUpdate: Promise<unknown> = Promise.resolve();

  get wasComplete(): boolean {
    return this.loadedFor !== undefined;
  }

  /** Updates run one after another, so that an older read never replaces a newer one. */
  async update(signal?: AbortSignal): Promise<void> {
    const [wanted, inherited] = [await currentRevisions(), await inheritedPumps()];
    if (wanted === this.loadedFor && inherited === this.inherited) return;
    const update = this.lastUpdate.then(async () => {
      this.inherit(inherited);
      const stale = wanted.filter(({ segment, revision }) => this.revisions.get(segment) !== revision);
      for await (const batch of inTurns(stale, SEGMENTS_AT_ONCE)) {
        if (signal?.aborted) return;
        await this.load(batch);
      }
      this.loadedFor = wanted;
    });
    this.lastUpdate = Promise.allSettled([update]);
    await update;
  }

  private inherit(inherited: ReadonlyMap<number, number[]>): void {
    const before = this.inherited;
    if (inherited === before) return;
    this.inherited = inherited;
    for (const [segment, { skuIds, variants }] of this.segments)
      if (skuIds.some((id) => before.has(id) || inherited.has(id))) this.store(segment, variants);
  }

  /** The rows are read after their revisions, so they are never older than those. */
  private async load(batch: { segment: number; revision: string }[]): Promise<void> {
    const ids = batch.flatMap(({ segment }) => productIdsIn(segment));
    const variants = await loadVariants(ids, this.attributes);
    const bySegment = groupBy(variants, ({ productId }) => Math.floor(productId / SEGMENT_SIZE));
    for (const { segment, revision } of batch) {
      this.store(segment, bySegment.get(segment) ?? []);
      this.revisions.set(segment, revision);
    }
  }

  private store(segment: number, variants: IndexedVariant[]): void {
    const inheritedValueIds = ({ skuId, listsPumps }: IndexedVariant) =>
      listsPumps
        ? []
        : (this.inherited.get(skuId) ?? []).map((pumpId) => this.attributes.fitsPump(pumpId).id);
    this.segments.set(segment, packSegment(variants, inheritedValueIds));
  }
}

const indexByMall = new WeakMap<Mall, LiveIndex>();

function liveIndex(): LiveIndex {
  const index = indexByMall.get(currentMall()) ?? new LiveIndex();
  indexByMall.set(currentMall(), index);
  return index;
}

/** Call it outside any transaction: all requests share the index, so it must hold only what is committed. */
export async function variantIndex(): Promise<VariantIndex> {
  const index = liveIndex();
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((resolve) => {
    if (index.wasComplete) timer = setTimeout(resolve, MAX_WAIT_MS);
  });
  await Promise.race([index.update(), timeout]).finally(() => clearTimeout(timer));
  return index;
}

/** Loads the index at the start and after an import, so that buyers seldom wait for it. */
export const updateVariantIndex: Job = {
  name: 'update the index of variants',
  everyMs: MINUTE,
  run: (signal) => liveIndex().update(signal),
};
