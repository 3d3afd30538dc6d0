import { eq } from 'drizzle-orm';
import { getDocuments } from '../../../../contract/catalogue/documents';
import { getFitment, getPumpModels, getReplacement } from '../../../../contract/catalogue/fitment';
import { getPumpParts } from '../../../../contract/catalogue/pump-parts';
import { getCurve } from '../../../../contract/catalogue/pumps';
import { db } from '../../../platform/context';
import { route } from '../../routing/route';
import { listDocuments } from '../../../catalogue/parts/documents';
import { fitmentOf, pumpModels } from '../../../catalogue/parts/fitment';
import { pumpParts } from '../../../catalogue/pumps/parts-list';
import { replacementFor } from '../../../catalogue/parts/replacement';
import { pumpCurves } from '../../../schema/catalogue/parts';

export const partsRoutes = [
  route(getPumpParts, ({ params, viewer }) => pumpParts(params.productId, viewer)),
  route(getFitment, ({ params, viewer }) => fitmentOf(params.productId, viewer)),
  route(getPumpModels, ({ viewer }) => pumpModels(viewer)),

  route(
    getReplacement,
    async ({ params: { partNumber = '' }, viewer }) => (await replacementFor(partNumber, viewer)) ?? null,
  ),

  route(getCurve, async ({ params }) => {
    const [curve] = await db().select().from(pumpCurves).where(eq(pumpCurves.pumpId, params.productId));
    return curve?.points ?? [];
  }),

  route(getDocuments, ({ params, viewer }) => listDocuments(params.productId, viewer)),
];
