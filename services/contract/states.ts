// The numbers that the protocol uses for kinds and states.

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
  /** Only from the bundled server, for a member of a company. */
  contractPrice: 20,
} as const;

export const CouponKind = { amountOff: 1, rate: 2 } as const;
export const CouponState = { held: 0, used: 1, expired: 2, claimable: 3 } as const;
export const ShopCampaignState = { upcoming: 0, running: 1, ended: 2 } as const;
export const PlatformCampaignState = { upcoming: 2, running: 3, ended: 4 } as const;
export const PurchaseLimit = { none: 1, limited: 2 } as const;
