import { Code } from '../../../contract/codes';
import {
  nextQuotationState,
  type QuotationState,
  type QuotationStep,
  type StoredQuotationState,
} from '../../../contract/trade/quotation-states';
import { now } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import type { Quotation } from '../../schema/trade/quotations';
import type { Viewer } from '../../people/accounts/viewer';
import { quotationCode } from '../orders/codes';

const STATE_REFUSALS: Record<QuotationState, string> = {
  draft: 'quotation.refused.unsent',
  discarded: 'quotation.refused.withdrawn',
  requested: 'quotation.refused.unsent',
  quoted: 'quotation.refused.revised',
  expired: 'quotation.refused.expired',
  accepted: 'quotation.refused.accepted',
  declined: 'quotation.refused.declined',
  withdrawn: 'quotation.refused.withdrawn',
};

export const stateOf = ({ state, validUntil }: Pick<Quotation, 'state' | 'validUntil'>): QuotationState =>
  state === 'quoted' && validUntil && validUntil <= now() ? 'expired' : state;

/** A refusal that names the quotation's current state. */
export const stateRefusal = (quotation: Quotation): Refusal =>
  new Refusal(Code.quotationStateForbids, STATE_REFUSALS[stateOf(quotation)], {
    code: quotationCode(quotation.id),
    revision: quotation.revision,
  });

/** Refuses a step that the state forbids, or that was decided on another revision than the current one. */
export function stateAfter(
  quotation: Quotation,
  step: QuotationStep,
  seenRevision = quotation.revision,
): StoredQuotationState {
  const next = nextQuotationState(stateOf(quotation), step);
  if (!next || seenRevision !== quotation.revision) throw stateRefusal(quotation);
  return next;
}

/** Its amounts would be read in the wrong currency after staff have moved the buyer to another market. */
export function assertSameMarket({ marketId }: Quotation, { market }: Viewer): void {
  if (marketId !== market.id) throw new Refusal(Code.quotationStateForbids, 'quotation.otherMarket');
}
