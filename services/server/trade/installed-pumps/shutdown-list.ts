import { Code } from '../../../contract/codes';
import { MAX_LINES } from '../../../contract/trade/lines';
import { MAX_DESCRIPTION_LENGTH, type Entry } from '../../../contract/trade/quick-order';
import { groupBy } from '../../platform/collections';
import { found, Refusal } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { truncate } from '../../platform/shorten-text';
import { installedPumps, type InstalledPump } from '../../schema/trade/installed-pumps';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { fitmentOfSku } from '../../catalogue/pumps/fitted-variants';
import { loadPartsLists } from '../../catalogue/pumps/parts-list';
import { pumpsOf } from './find';

type Gap = { tag: string; messageKey: string; parts?: string };

/** Pumps that lack the same thing share a note. */
const notesOn = (gaps: Gap[], { formatMessage }: SignedInViewer) =>
  [...groupBy(gaps, ({ messageKey, parts }) => `${messageKey} ${parts}`).values()].map((same) => {
    const { messageKey, parts = '' } = found(same[0]);
    return formatMessage(messageKey, { tags: same.map(({ tag }) => tag).join(', '), parts });
  });

/** Each pump's wear kit in the materials that it has. Whatever a kit lacks is in the notes. */
export async function shutdownList(pumpIds: number[], viewer: SignedInViewer) {
  const pumps = await pumpsOf(viewer.account, inIds(installedPumps.id, pumpIds));
  found(pumps[0], 'pump.notFound');
  const partsListOf = await loadPartsLists([...new Set(pumps.map(({ productId }) => productId))], viewer);

  function kitOf({ tag, productId, fittedSkuIds }: InstalledPump) {
    const { kit, missingFromKit, ofModel } = partsListOf(productId, fittedSkuIds);
    const rows = [...kit].map(({ fitment, listing: { sku, product } }) => ({
      partNumber: sku.partNumber,
      chosenSkuId: sku.id,
      quantity: String(fitment.quantity),
      description: truncate(viewer.translate(product.name), MAX_DESCRIPTION_LENGTH),
      pumpTag: tag,
    }));
    const gaps: Gap[] = [];
    if (missingFromKit.length > 0)
      gaps.push({ tag, messageKey: 'shutdown.missing', parts: missingFromKit.join(', ') });
    else if (rows.length === 0) gaps.push({ tag, messageKey: 'shutdown.noKit' });
    if (fittedSkuIds.some((skuId) => !fitmentOfSku(ofModel, skuId)))
      gaps.push({ tag, messageKey: 'shutdown.unlisted' });
    return { rows, gaps };
  }

  const kits = pumps.map(kitOf);
  const rows = kits.flatMap((kit) => kit.rows).map((row, index): Entry => ({ ...row, row: index + 1 }));
  if (rows.length > MAX_LINES) throw new Refusal(Code.tooLarge, 'shutdown.tooLong', { limit: MAX_LINES });
  const notes = notesOn(
    kits.flatMap((kit) => kit.gaps),
    viewer,
  );
  const gone = new Set(pumpIds).size - pumps.length;
  if (gone > 0) notes.push(viewer.formatMessage('shutdown.pumpsGone', { count: gone }));
  return { tags: pumps.map(({ tag }) => tag), rows, notes };
}
