import { and, eq } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { Code } from '../../../contract/codes';
import { MAX_PUMPS, type PumpValues } from '../../../contract/trade/installed-pumps';
import { db } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { insertRow } from '../../platform/queries/insert-row';
import { fitments } from '../../schema/catalogue/parts';
import type { Account } from '../../schema/people/accounts';
import { installedPumps, type InstalledPump } from '../../schema/trade/installed-pumps';
import { editShared } from '../../people/membership/edit-shared';
import { ownedBy, ownerOf } from '../../people/companies/ownership';
import { fitmentsWhere } from '../../catalogue/parts/fitting-parts';
import { fitmentOfSku, placeOf } from '../../catalogue/pumps/fitted-variants';
import { pumpsOf, tagKey } from './find';

export const sortedIds = (ids: Iterable<number>): number[] => [...new Set(ids)].toSorted((a, b) => a - b);

export function assertRoomForPumps(count: number): void {
  if (count > MAX_PUMPS) throw new Refusal(Code.tooLarge, 'pump.tooMany', { limit: MAX_PUMPS });
}

function assertTagFree(tag: string, others: InstalledPump[]): void {
  if (others.some((other) => tagKey(other.tag) === tagKey(tag))) {
    throw new Refusal(Code.parameterInvalid, 'pump.tagTaken', { tag });
  }
}

type Build = Pick<PumpValues, 'productId' | 'fittedSkuIds'>;

const buildOf = ({ productId, fittedSkuIds }: Build): Build => ({
  productId,
  fittedSkuIds: sortedIds(fittedSkuIds),
});

/** A variant that the pump already had may stay, although the catalogue no longer lists it for the model. */
async function assertBuildExists({ productId, fittedSkuIds }: Build, before?: Build): Promise<void> {
  const ofModel = await fitmentsWhere(eq(fitments.pumpId, productId));
  if (ofModel.length === 0) throw new Refusal(Code.parameterInvalid, 'pump.noPartsList');
  const kept = before?.productId === productId ? before.fittedSkuIds : [];
  const places = fittedSkuIds.flatMap((skuId) => {
    const fitment = fitmentOfSku(ofModel, skuId);
    if (!fitment && !kept.includes(skuId)) throw new Refusal(Code.parameterInvalid, 'pump.doesNotFit');
    return fitment ? placeOf(fitment) : [];
  });
  if (new Set(places).size < places.length) throw new Refusal(Code.parameterInvalid, 'pump.twoVariants');
}

export const addPump = (owner: Account, values: PumpValues): Promise<InstalledPump> =>
  editShared(owner, async (account) => {
    const others = await pumpsOf(account);
    assertTagFree(values.tag, others);
    assertRoomForPumps(others.length + 1);
    const build = buildOf(values);
    await assertBuildExists(build);
    return insertRow(installedPumps, { ...ownerOf(account), ...values, ...build });
  });

/** Takes the edit if only the editor changed the value, and keeps the stored one if only a colleague did. */
function merged<Value>(seen: Value, edited: Value, stored: Value): Value {
  if (isDeepStrictEqual(edited, seen)) return stored;
  if (isDeepStrictEqual(stored, seen) || isDeepStrictEqual(stored, edited)) return edited;
  throw new Refusal(Code.staleVersion, 'pump.changedMeanwhile');
}

export const updatePump = (editor: Account, pumpId: number, seen: PumpValues, edited: PumpValues) =>
  editShared(editor, async (account) => {
    const all = await pumpsOf(account);
    const pump = found(
      all.find(({ id }) => id === pumpId),
      'pump.notFound',
    );
    const text = (name: 'tag' | 'site' | 'serialNumber') => merged(seen[name], edited[name], pump[name]);
    const tag = text('tag');
    const isRenamed = tagKey(tag) !== tagKey(pump.tag);
    if (isRenamed) assertTagFree(tag, all);
    const build = merged(buildOf(seen), buildOf(edited), buildOf(pump));
    if (!isDeepStrictEqual(build, buildOf(pump))) await assertBuildExists(build, pump);

    const formerTags = isRenamed ? [...new Set([...pump.formerTags, pump.tag])] : pump.formerTags;
    await db()
      .update(installedPumps)
      .set({ tag, formerTags, site: text('site'), serialNumber: text('serialNumber'), ...build })
      .where(eq(installedPumps.id, pumpId));
  });

export const deletePumps = (editor: Account, pumpIds: number[]): Promise<void> =>
  editShared(editor, async (account) => {
    await db()
      .delete(installedPumps)
      .where(and(ownedBy(installedPumps, account), inIds(installedPumps.id, pumpIds)));
  });
