// The life of a quotation. The server enforces this table, and the screens use it to offer only what is allowed.

export const QUOTATION_STATES = [
  'draft',
  'discarded',
  'requested',
  'quoted',
  'expired',
  'accepted',
  'declined',
  'withdrawn',
] as const;
export type QuotationState = (typeof QUOTATION_STATES)[number];

/** Staff send and withdraw. The buyer accepts and declines, which before any revision cancels the request. */
export type QuotationStep = 'send' | 'withdraw' | 'accept' | 'decline';

/** Anything that this table lacks is refused. `expired` is never stored: it is `quoted` past its validity. */
const TRANSITIONS = {
  draft: { send: 'quoted', withdraw: 'discarded' },
  discarded: {},
  requested: { send: 'quoted', withdraw: 'withdrawn', decline: 'declined' },
  quoted: { send: 'quoted', withdraw: 'withdrawn', decline: 'declined', accept: 'accepted' },
  expired: { send: 'quoted', withdraw: 'withdrawn', decline: 'declined' },
  accepted: {},
  declined: { send: 'quoted' },
  withdrawn: { send: 'quoted' },
} as const satisfies Record<QuotationState, Partial<Record<QuotationStep, QuotationState>>>;

export type StoredQuotationState = Exclude<QuotationState, 'expired'>;

export function nextQuotationState(
  state: QuotationState,
  step: QuotationStep,
): StoredQuotationState | undefined {
  const steps: Partial<Record<QuotationStep, StoredQuotationState>> = TRANSITIONS[state];
  return steps[step];
}

/** Staff started these and have sent nothing, so the buyer does not know of them. */
export const UNSENT_STATES: readonly StoredQuotationState[] = ['draft', 'discarded'];

export const isUnsent = (state: QuotationState): boolean => UNSENT_STATES.some((unsent) => unsent === state);
