/** The `code` of a reply's envelope. */
export const Code = {
  ok: '200',
  alreadyInFlight: '00001',
  emptyFile: '00002',
  parameterMissing: '11001',
  parameterInvalid: '11002',
  wrongVerificationCode: '11005',
  wrongOriginalPassword: '11006',
  tokenInvalid: '20004',
  tokenMissing: '20005',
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
  notFound: '90001',
  forbidden: '90002',
  notApproved: '90003',
  tooManyRequests: '90004',
  tooLarge: '90005',
  priceChanged: '90006',
  staleVersion: '90007',
} as const;

export type Code = (typeof Code)[keyof typeof Code];

export const AuditStatus = { unaudited: 0, approved: 1, rejected: 2 } as const;

export const ActivityType = {
  none: 0,
  groupBuy: 1,
  shopSeckill: 2,
  shopDiscount: 3,
  platformSeckill: 4,
  platformDiscount: 5,
  bundle: 6,
  memberPrice: 9,
} as const;

export const CouponKind = { amountOff: 1, rate: 2 } as const;
export const CouponState = { held: 0, used: 1, expired: 2, claimable: 3 } as const;
export const ShopCampaignState = { upcoming: 0, running: 1, ended: 2 } as const;
export const PlatformCampaignState = { upcoming: 2, running: 3, ended: 4 } as const;
export const PurchaseLimit = { none: 1, limited: 2 } as const;
export const NoticeType = { system: 1, announcement: 2, message: 3 } as const;
export const NoticeJump = { none: 0, product: 1, order: 2 } as const;
