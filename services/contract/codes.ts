import { ALREADY_IN_FLIGHT, OK, TOKEN_INVALID, TOKEN_MISSING } from './envelope';

/** The `code` of a reply's envelope. */
export const Code = {
  ok: OK,
  alreadyInFlight: ALREADY_IN_FLIGHT,
  emptyFile: '00002',
  parameterMissing: '11001',
  parameterInvalid: '11002',
  wrongVerificationCode: '11005',
  wrongOriginalPassword: '11006',
  tokenInvalid: TOKEN_INVALID,
  tokenMissing: TOKEN_MISSING,
  notRegistered: '21001',
  alreadyRegistered: '21002',
  wrongCredentials: '21003',
  accountDisabled: '21005',
  passwordsDiffer: '21013',
  phoneInUse: '40002',
  trackingUnknown: '60001',
  nothingToPay: '70003',
  notEnoughStock: '80001',
  linesUnavailable: '80002',
  purchaseLimit: '80005',
  unexpected: '99999',
  afterSaleStateForbids: '300001',
  orderStateForbids: '400001',
  alreadyReviewed: '400002',
  groupFull: '600001',
  campaignSoldOut: '600002',
  couponAllTaken: '700001',
  couponClaimLimit: '700003',
  couponAlreadyClaimed: '700004',

  // The bundled server's own codes.
  quotationStateForbids: '90040',
  notFound: '90001',
  forbidden: '90002',
  notApproved: '90003',
  tooManyRequests: '90004',
  tooLarge: '90005',
  priceChanged: '90006',
  staleVersion: '90007',
  /** The order cannot go on account: its company has no terms, or too little credit left. */
  noCredit: '90015',
  /** A key or a reference was sent again with other details. */
  keyReused: '90016',
  /** An earlier attempt of this desk form was saved. */
  alreadySaved: '90017',
  busy: '90020',
  invitationClosed: '90030',
  approvalNeeded: '90031',
  approvalClosed: '90032',
} as const;

export type Code = (typeof Code)[keyof typeof Code];
