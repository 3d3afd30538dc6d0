import type { Translations } from '../../../../i18n/languages';
import { formatInAllLanguages } from '../../platform/messages';
import type { Claim } from '../../schema/trade/after-sale';

export const OFFERED_REASONS = [
  'claim.reason.wrongPart',
  'claim.reason.doesNotFit',
  'claim.reason.damaged',
  'claim.reason.defective',
  'claim.reason.missing',
  'claim.reason.late',
  'claim.reason.notNeeded',
  'claim.reason.other',
].map((key) => formatInAllLanguages(key));

/** The protocol sends a reason as text. An offered one is known in every language, and any other stays as typed. */
export const reasonOf = ({ reason }: Pick<Claim, 'reason'>): string | Translations =>
  OFFERED_REASONS.find((texts) => Object.values(texts).includes(reason)) ?? reason;
