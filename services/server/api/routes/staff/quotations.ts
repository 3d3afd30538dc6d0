import * as api from '../../../../contract/staff/quotations';
import type { Viewer } from '../../../people/accounts/viewer';
import { addressesOf, presentAddress } from '../../../people/addresses/addresses';
import { presentSalesUnit } from '../../../catalogue/products/sales-unit';
import { allShops } from '../../../catalogue/shops/shops';
import { closeQuotation } from '../../../trade/quotations/close';
import { addComment } from '../../../trade/quotations/comments';
import { prepareStart, startForBuyer } from '../../../trade/quotations/create';
import { draftOf, findParts, tariffsTo } from '../../../trade/quotations/draft';
import { buyerOf, findQuotation, lockQuotation } from '../../../trade/quotations/find';
import { pageOfQuotations } from '../../../trade/quotations/lists';
import { presentQuotation, presentTotals } from '../../../trade/quotations/present';
import { readDraft } from '../../../trade/quotations/read-draft';
import { saveDraft, sendRevision } from '../../../trade/quotations/revise';
import { assertSameMarket } from '../../../trade/quotations/states';
import { route } from '../../routing/route';
import { staffAction, withStaffLog } from '../../routing/staff-action';
import { QUOTATION_BODY_LIMIT } from '../trade/quotations';

async function openForEditing(quotationId: number, staff: Viewer) {
  const quotation = await findQuotation(quotationId);
  const buyer = await buyerOf(quotation, staff);
  assertSameMarket(quotation, buyer);
  return { quotation, buyer };
}

/** A sent revision is kept whole with its quotation, so the action log need not repeat hundreds of lines. */
const withoutLines = { ...QUOTATION_BODY_LIMIT, logDetailOf: () => ({ lines: undefined }) };

export const staffQuotationRoutes = [
  route(api.getStaffQuotations, ({ params, viewer }) => pageOfQuotations(undefined, params, viewer)),

  route(api.getStaffQuotation, ({ params, viewer }) => presentQuotation(undefined, params, viewer)),

  route(
    api.startQuotation,
    async (call) => {
      const prepared = await prepareStart(call.params, call.viewer);
      const start = async () => ({
        quotationId: (await startForBuyer(call.params, prepared, call.viewer)).id,
      });
      return withStaffLog(api.startQuotation, call, start, (started) => started);
    },
    QUOTATION_BODY_LIMIT,
  ),

  route(api.getQuotationDraft, async ({ params, viewer }) => {
    const { quotation, buyer } = await openForEditing(params.quotationId, viewer);
    const addresses = await addressesOf(buyer.account);
    return {
      draft: await draftOf(quotation, addresses, buyer),
      addresses: addresses.map(presentAddress),
      shops: (await allShops()).map(({ id, name }) => ({ id, name: viewer.translate(name) })),
    };
  }),

  route(api.findQuotationParts, async ({ params, viewer }) =>
    findParts(params.search, (await openForEditing(params.quotationId, viewer)).buyer),
  ),

  route(
    api.previewQuotationDraft,
    async ({ params, viewer }) => {
      const { buyer } = await openForEditing(params.quotationId, viewer);
      const { terms, offered, problems } = await readDraft(params, buyer);
      const parcels = terms.shops.flatMap(({ shopId, lines }) => lines.map((line) => ({ ...line, shopId })));
      const tariffs = await tariffsTo(terms.address, parcels, buyer.market.id);
      return {
        ...presentTotals(terms, buyer),
        parts: offered.map(({ sku, product, unitPrice }) => ({
          skuId: sku.id,
          price: buyer.major(unitPrice),
          stockNumber: sku.stock,
          leadTimeDays: sku.leadTimeDays,
          isOnSale: product.onSale,
          ...presentSalesUnit(sku, viewer),
        })),
        tariffs: [...tariffs].map(([shopId, freight]) => ({ shopId, freight: buyer.major(freight) })),
        problems: problems.map(({ messageKey, values }) => viewer.formatMessage(messageKey, values)),
      };
    },
    QUOTATION_BODY_LIMIT,
  ),

  staffAction(
    api.saveQuotationDraft,
    async ({ params }) => saveDraft(await lockQuotation(params.quotationId), params.version, params),
    withoutLines,
  ),

  staffAction(api.discardQuotationDraft, async ({ params }) =>
    saveDraft(await lockQuotation(params.quotationId), params.version, null),
  ),

  staffAction(
    api.sendQuotation,
    async ({ params, viewer }) => sendRevision(await lockQuotation(params.quotationId), params, viewer),
    withoutLines,
  ),

  staffAction(api.withdrawQuotation, async ({ params, viewer }) =>
    closeQuotation(await lockQuotation(params.quotationId), 'withdraw', params, viewer.account),
  ),

  staffAction(api.answerQuotation, async ({ params, viewer }) =>
    addComment(await lockQuotation(params.quotationId), viewer.account, params),
  ),
];
