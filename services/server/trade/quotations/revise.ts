// What staff do to a quotation. Each function takes it locked.
import { Code } from '../../../contract/codes';
import type { QuotationDraft } from '../../../contract/staff/quotations';
import { now } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { insertRow } from '../../platform/queries/insert-row';
import { quotationRevisions, type Quotation } from '../../schema/trade/quotations';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { documentParties } from '../documents/content';
import { formatAmount } from '../orders/amounts';
import { isSameOffer } from './changes';
import { recordEvent } from './events';
import { buyerOf, currentRevision, shareWithCompany, updateQuotation } from './find';
import { listedAs } from './items';
import { readDraft } from './read-draft';
import { assertSameMarket, stateAfter, stateOf } from './states';
import { linesIn } from './totals';
import { lapseRequestsFor } from '../approval-queue/lapse';

function assertEditable(quotation: Quotation, version: number): void {
  stateAfter(quotation, 'send');
  if (version !== quotation.draftVersion) throw new Refusal(Code.staleVersion, 'quotation.draftChanged');
}

/** A null draft discards the saved one. The buyer's lists stay as they are, so they do not give the draft away. */
export async function saveDraft(
  quotation: Quotation,
  version: number,
  draft: QuotationDraft | null,
): Promise<void> {
  assertEditable(quotation, version);
  await updateQuotation(quotation, { draft, draftVersion: version + 1 });
}

export async function sendRevision(
  quotation: Quotation,
  draft: QuotationDraft,
  staff: SignedInViewer,
): Promise<void> {
  assertEditable(quotation, draft.version);
  const buyer = await buyerOf(quotation, staff);
  assertSameMarket(quotation, buyer);
  const { terms, validUntil, totals, problems } = await readDraft(draft, buyer);
  if (problems[0]) throw problems[0];
  const current = stateOf(quotation) === 'quoted' ? await currentRevision(quotation) : undefined;
  if (current && isSameOffer(current, { terms, validUntil })) {
    throw new Refusal(Code.parameterInvalid, 'quotation.unchanged', { revision: current.number });
  }

  const { bank: _bank, ...parties } = await documentParties(await shareWithCompany(quotation, buyer.account));
  const { payable } = totals.breakdown;
  const revision = quotation.revision + 1;
  await insertRow(quotationRevisions, {
    quotationId: quotation.id,
    number: revision,
    terms,
    parties,
    validUntil,
    createdAt: now(),
  });
  await lapseRequestsFor(quotation.id);
  const sent = await updateQuotation(quotation, {
    state: stateAfter(quotation, 'send'),
    revision,
    validUntil,
    payable,
    ...listedAs(linesIn(terms)),
    addressId: draft.receiveId,
    draft: null,
    draftVersion: draft.version + 1,
    unanswered: false,
    updatedAt: now(),
  });
  const values = { total: formatAmount(payable, buyer.market), validUntil };
  await recordEvent(sent, staff.account, { kind: 'send', values });
}
